#pragma once

#include "core/gems/rules/game.h"

#include <optional>
#include <vector>

/// The strong bot plays each move out a few moves deep, many times over, with gems that it makes up
/// itself. It never sees those that will really come, and the same position gets the same answer.
namespace serpentine::gems {

/// How many cascade steps the bot may simulate for one move on a board of up to 8x8. A larger board
/// gets fewer steps, which take as long.
inline constexpr int strongBotSteps = 36'000;

struct Prospect {
    Move move;
    int value = 0; ///< The mean over the move's trials, in points, including goal progress.
};

/// Nothing when the game has no move.
std::optional<Move> strongMove(const Game& game, int steps = strongBotSteps);

/// The worth of these legal moves, each tried on the same made-up gems.
std::vector<Prospect> prospectsOf(const Game& game, const std::vector<Move>& moves,
                                  int steps = strongBotSteps);

} // namespace serpentine::gems
