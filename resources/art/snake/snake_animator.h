#pragma once

#include "resources/art/snake/snake_art.h"

#include <vector>

namespace serpentine {

namespace snake {
struct Snake;
class World;
} // namespace snake

/// How one snake looks and swallows as it goes. None of it bears on the game.
class SnakeAnimator {
public:
    /// A calm snake still looks at its fruit, but nothing else about it moves.
    void follow(const snake::Snake& snake, const snake::World& world, qreal seconds, bool calm);
    /// The head has yet to glide onto what it eats, so the meal starts ahead of it.
    void swallow() { bulges_.push_back({.behindHead = -1.2}); }

    const SnakeFace& face() const { return face_; }
    std::span<const Bulge> bulges() const { return bulges_; }

private:
    void turnTo(Direction heading, qreal seconds);

    SnakeFace face_;
    std::vector<Bulge> bulges_;
    std::optional<Direction> heading_;
    qreal age_ = 0;
};

} // namespace serpentine
