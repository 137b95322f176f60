#pragma once

#include "core/gems/rules/design.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace serpentine::gems {

/// What is wrong with a design. Each comment lists what goes with the code, and its fix.
enum class ProblemCode : std::uint8_t {
    ReadyLines,      ///< Cells: the lines. Fix: recolour a few of their gems.
    FloatingPieces,  ///< Cells: the pieces that will fall. Fix: drop them.
    NoPieces,        ///< The board is empty, at once or when it has settled.
    NoFirstMove,     ///< Nothing can be swapped on the board as it is drawn.
    GoalAlreadyMet,  ///< A score of 0, or nothing to collect. Fix: have no goal.
    ClearWithRefill, ///< A board that refills is never empty. Fix: no refill.
    StrandedPieces,  ///< Cells: pieces that nothing can remove. Fix: erase them.
    /// Values: the Colour, how many are wanted, how many there are. Fix: deal that colour, or
    /// without refill ask for no more than there are.
    TooFewGems,
    ScoreOutOfReach, ///< Values: the goal, a score that these pieces cannot pass. Fix: refill.
    UnseededPuzzle,  ///< Cells: those dealt at random, differently each game. Fix: set a seed.
    TargetMissing,   ///< Values: a Target that the board starts without. Fix: do not ask for it.
    /// Values: the Target. Cells: those that can never be cleared. Fix: remove the target there.
    TargetOutOfReach,
};

struct Problem {
    ProblemCode code = ProblemCode::NoPieces;
    std::vector<Cell> cells;
    std::vector<int> values;

    friend bool operator==(const Problem&, const Problem&) = default;
};

/// Quick enough to call after every stroke; whether a puzzle can be solved is the solver's work.
std::vector<Problem> findProblems(const Design& design);

/// Whether the problem proves that the game cannot be won as its goal is meant.
bool rulesOutTheGoal(const Problem& problem);

/// Whether no game on it can be won at all. A missing target leaves the rest of the goal to be met.
bool isPlainlyImpossible(const Design& design);

/// The design without this one of its problems, where there is an obvious way.
std::optional<Design> fixed(const Design& design, const Problem& problem);

} // namespace serpentine::gems
