#pragma once

#include "core/snake/bots/territory.h"
#include "core/snake/rules/world.h"

namespace serpentine::snake {

/// The Expert bot's search. It plays ticks ahead on copies of the world, takes the nearest rival to
/// give the most harmful reply to each step, and values what comes of it by territory.
class Duellist {
public:
    /// For one choice. A node costs in proportion to the arena, so it gets this many over its area.
    static constexpr int budgetInCells = 120 * 24 * 16;

    /// One of `options`, which are the steps that do not crash at once, the most promising first.
    /// That one is taken where there is no rival, or no budget to search with.
    Direction choose(const World& world, int snake, std::span<const Direction> options);

    /// Of the last choice.
    int nodes() const { return nodes_; }

private:
    /// Nothing once the budget is spent.
    std::optional<int> valueOfStep(int ply, Direction heading, int alpha, int beta);
    std::optional<int> valueOf(int ply, int alpha, int beta);
    int appraise(const World& world);

    int snake_ = 0;
    int rival_ = 0;
    int depth_ = 0;
    int nodes_ = 0;
    int budget_ = 0;
    std::vector<World> line_; ///< The world at each ply, kept for its memory.
    Territory territory_;
};

} // namespace serpentine::snake
