#pragma once

#include "core/snake/bots/habits.h"
#include "core/snake/bots/territory.h"
#include "core/snake/rules/world.h"

namespace serpentine::snake {

/// The Expert bot's alpha-beta search. It simulates ticks on copies of the world, assumes that the
/// nearest opponent makes the most harmful reply, and rates the results by territory.
class Duellist {
public:
    /// The node budget for one choice is this divided by the area, as larger arenas cost more.
    static constexpr int budgetInCells = 120 * 24 * 16;

    /// Picks one of `options`: the steps that do not crash at once, the most promising first. It
    /// picks the first if there is no opponent, or no budget to search with.
    Direction choose(const World& world, int snake, std::span<const Direction> options,
                     const Leanings& leanings = {});

    /// How many nodes the last call of `choose` searched.
    int nodes() const { return nodes_; }

private:
    /// Nothing once the budget is spent.
    std::optional<int> valueOfStep(int ply, Direction heading, int alpha, int beta);
    std::optional<int> valueOf(int ply, int alpha, int beta);
    int appraise(const World& world);

    int snake_ = 0;
    int opponent_ = 0;
    int depth_ = 0;
    int nodes_ = 0;
    int budget_ = 0;
    std::vector<World> line_; ///< The world at each ply; a member so that its memory is reused.
    Territory territory_;
};

} // namespace serpentine::snake
