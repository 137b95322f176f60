#pragma once

#include "resources/art/snake/snake_art.h"

#include <vector>

namespace serpentine {

namespace snake {
struct Snake;
class World;
} // namespace snake

/// Animates one snake's face and the bulges of its meals. It does not affect the game.
class SnakeAnimator {
public:
    /// With `calm` (reduced motion), the eyes still follow the fruit, but nothing else is animated.
    void follow(const snake::Snake& snake, const snake::World& world, Direction facing,
                qreal seconds, bool calm);
    /// Starts a bulge. It begins ahead of the head, which has yet to glide onto the food.
    void swallow() { bulges_.push_back({.behindHead = -1.2}); }

    const SnakeFace& face() const { return face_; }
    const std::vector<Bulge>& bulges() const { return bulges_; }

private:
    void turnTo(Direction heading, qreal seconds);

    SnakeFace face_;
    std::vector<Bulge> bulges_;
    std::optional<Direction> heading_;
    qreal age_ = 0;
};

} // namespace serpentine
