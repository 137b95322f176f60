#pragma once

#include "core/gems/rules/daily.h"
#include "core/gems/rules/game.h"

namespace serpentine::gems {

enum class Mode : std::uint8_t {
    Timed,
    Classic,
    Zen,
    Daily,
    Puzzle,
    Challenge,
    Board,
    Journey,
    Rush,
    Quarry,
    Duel
};

struct ModeTraits {
    /// Whether a board that is to be emptied is played as a puzzle, where a dead end can be undone.
    enum class Puzzles : std::uint8_t { Allowed, Required, Never };

    Mode mode = Mode::Board;
    std::string_view name;
    /// The mode's own board. Without one, the player brings a board, which has its own ranking.
    Design (*design)(const Rules& rules, int colours, std::uint64_t seed) = nullptr;
    bool hasDifficulty = false; ///< The option "colours", each value with its own ranking.
    bool daily = false;         ///< Each seed has its own ranking.
    Progression progression = Progression::Flat;
    bool hasStreaks = false; ///< Quick moves in a row earn a bonus, where the rules have one.
    bool allowsUndo = false;
    bool hasBoosters = false; ///< It takes the `journeyBoosters`.
    bool isDuel = false;      ///< It has the options of a `DuelSetup`.
    Puzzles puzzles = Puzzles::Allowed;
    int since = 1; ///< The first version of the rules that has the mode.
    /// The version that new games get, unless their board needs a later one. Raising it starts new
    /// score tables, so it rises only for a mode that plays differently.
    int rulesVersion = since;
};

namespace mode_designs {

inline Design endless(const Rules& /*rules*/, int colours, std::uint64_t /*seed*/) {
    return {.colours = colours};
}

inline Design timed(const Rules& rules, int colours, std::uint64_t /*seed*/) {
    return {.colours = colours, .timeLimit = rules.timedSeconds};
}

inline Design daily(const Rules& rules, int /*colours*/, std::uint64_t seed) {
    return dailyDesign(rules, seed);
}

inline Design quarry(const Rules& rules, int /*colours*/, std::uint64_t /*seed*/) {
    return Quarry::design(rules);
}

} // namespace mode_designs

inline constexpr auto modeTable = std::to_array<ModeTraits>({
    {.mode = Mode::Timed,
     .name = "timed",
     .design = mode_designs::timed,
     .hasDifficulty = true,
     .hasStreaks = true,
     .rulesVersion = 3},
    {.mode = Mode::Classic,
     .name = "classic",
     .design = mode_designs::endless,
     .hasDifficulty = true,
     .progression = Progression::Levels,
     .rulesVersion = 2},
    {.mode = Mode::Zen,
     .name = "zen",
     .design = mode_designs::endless,
     .hasDifficulty = true,
     .allowsUndo = true,
     .rulesVersion = 2},
    {.mode = Mode::Daily,
     .name = "daily",
     .design = mode_designs::daily,
     .daily = true,
     .rulesVersion = 3},
    {.mode = Mode::Puzzle, .name = "puzzle", .puzzles = ModeTraits::Puzzles::Required},
    {.mode = Mode::Challenge,
     .name = "challenge",
     .puzzles = ModeTraits::Puzzles::Never,
     .rulesVersion = 3},
    {.mode = Mode::Board, .name = "board"},
    {.mode = Mode::Journey,
     .name = "journey",
     .hasBoosters = true,
     .puzzles = ModeTraits::Puzzles::Never,
     .since = 2},
    {.mode = Mode::Rush,
     .name = "rush",
     .design = mode_designs::timed,
     .hasDifficulty = true,
     .progression = Progression::Rush,
     .since = 2},
    {.mode = Mode::Quarry,
     .name = "quarry",
     .design = mode_designs::quarry,
     .progression = Progression::Quarry,
     .since = 2},
    {.mode = Mode::Duel, .name = "duel", .isDuel = true, .since = 3},
});
static_assert(table::isInOrder(modeTable, &ModeTraits::mode));
static_assert(std::ranges::max(table::column(modeTable, &ModeTraits::rulesVersion)) <=
              rulebook.back().version);

/// The words of Setup::mode, in the order of Mode.
inline constexpr auto modeNames = table::column(modeTable, &ModeTraits::name);

constexpr const ModeTraits& traitsOf(Mode mode) {
    return table::rowOf(modeTable, mode);
}

} // namespace serpentine::gems
