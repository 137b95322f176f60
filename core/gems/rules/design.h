#pragma once

#include "core/base/grid.h"
#include "core/base/landscape.h"
#include "core/base/star_marks.h"
#include "core/gems/rules/target.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string>

namespace serpentine::gems {

inline constexpr int smallestSide = 4;
inline constexpr int largestSide = 16;
inline constexpr int largestMoveLimit = 99'999;
inline constexpr int largestTimeLimit = 86'400;
inline constexpr int largestScoreGoal = 999'999'999;
inline constexpr int largestCollectGoal = 999'999;

enum class SpecialGems : std::uint8_t { None, Bombs, Full };

/// Fields that do not apply to the type keep their defaults, so == is exact.
struct Goal {
    enum class Type : std::uint8_t { None, Clear, Score, Collect };

    Type type = Type::None;
    int score = 0;                                 ///< For Score.
    std::array<int, colourCount> gems{};           ///< For Collect: how many of each colour.
    std::array<bool, allTargets.size()> targets{}; ///< For Collect: the targets to clear entirely.

    friend bool operator==(const Goal&, const Goal&) = default;

    bool asksFor(Target target) const { return table::rowOf(targets, target); }
    void ask(Target target, bool asked = true) {
        targets[static_cast<std::size_t>(target)] = asked;
    }
    bool hasTargets() const { return targets != decltype(targets){}; }
};

/// A starting board with its settings: what a `.gems` file holds and the editor changes.
struct Design {
    std::string title;
    std::string author;
    std::string note; ///< A greeting or a line of advice, shown beside the board.
    Grid<Piece> cells{{8, 8}, {Kind::Dealt}};
    SpecialGems specials = SpecialGems::Full;
    int colours = colourCount;
    bool refill = true;
    std::optional<std::uint64_t> seed; ///< Replaces the game's seed, so that every deal is alike.
    int moveLimit = 0;                 ///< 0 for none.
    int timeLimit = 0;                 ///< In seconds from the first move; 0 for none.
    Goal goal;
    /// The version of the rules that it was made for. A piece of a later version raises it: see
    /// `oldestRulesFor`.
    int rulesVersion = 1;
    StarMarks marks;     ///< In moves. If set, they decide the stars instead of the spare moves.
    std::string closing; ///< What the author says once it is won.
    std::optional<Landscape> scenery;

    friend bool operator==(const Design&, const Design&) = default;

    bool hasGoal() const { return goal.type != Goal::Type::None; }
    /// Whether each game begins with other gems.
    bool dealsByChance() const {
        return !seed && std::ranges::count(cells, Kind::Dealt, &Piece::kind) > 0;
    }
    bool isPuzzle() const { return !refill && goal.type == Goal::Type::Clear; }
};

} // namespace serpentine::gems
