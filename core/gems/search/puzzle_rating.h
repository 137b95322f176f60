#pragma once

#include "core/base/balance.h"
#include "core/gems/rules/design.h"

namespace serpentine::gems {

/// How a puzzle goes for a player who picks each move at random. The more ways lead to a win, the
/// more of these games are won.
struct RandomPlay {
    int games = 0;
    int wins = 0;
    int piecesLeft = 0; ///< Over all the games. It tells puzzles apart that are never won.
    int moves = 0;
};

/// Enough games to tell the levels apart, in a few milliseconds.
inline constexpr int ratingGames = 4000;

/// Plays within the puzzle's move limit. The same puzzle always gives the same figures.
RandomPlay playAtRandom(const Design& puzzle, int games = ratingGames);

/// The level of a puzzle that is known to be solvable.
Difficulty difficultyOf(const RandomPlay& play);

} // namespace serpentine::gems
