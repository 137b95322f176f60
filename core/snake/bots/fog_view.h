#pragma once

#include "core/snake/rules/world.h"

namespace serpentine::snake {

/// What a bot knows in fog, which is what a person in its seat would: all that is lit now, its own
/// body, and the walls and stones that it has seen. Ground that it has not seen counts as open.
class FogView {
public:
    /// A copy of the world without what the snake cannot know. It lasts until the next call.
    const World& of(const World& world, int snake);

private:
    /// Returns whether the map has gained anything.
    bool explore(const Playfield& field, bool seeksExit);
    Arena mapOf(const Arena& arena, bool seeksExit) const;
    void hideObstacles(Playfield& field) const;
    void hideSnake(Playfield& field, int snake) const;

    std::vector<bool> lit_;
    std::vector<bool> seen_;
    std::vector<bool> stones_; ///< As each cell was when it was last lit.
    bool soughtExit_ = false;
    std::optional<Playfield> map_; ///< An empty field on the arena as far as it is known.
    std::optional<World> view_;
};

} // namespace serpentine::snake
