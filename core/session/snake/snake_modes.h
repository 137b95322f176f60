#pragma once

#include "core/snake/rules/stock_arenas.h"

namespace serpentine::snake {

enum class Mode : std::uint8_t { Classic, Walled, Daily, Campaign, Versus, Watch, Board };

struct ModeTraits {
    enum class Seating : std::uint8_t {
        Person,
        Lineup,    ///< Rounds between the snakes that the options name, with a ranking for each.
        Autopilot, ///< Never ranked.
    };

    Mode mode = Mode::Board;
    std::string_view name;
    /// The mode's own arena. Without one, the player brings an arena, which has its own ranking.
    Arena (*arena)(const Rules& rules, Size chosenSize, std::uint64_t seed) = nullptr;
    /// The options "size", "speed", "fruit" and "variants", each choice with its own ranking.
    bool hasLayout = false;
    bool daily = false;    ///< Each seed has its own ranking.
    bool hasLives = false; ///< The option "lives".
    Seating seats = Seating::Person;
    int since = 1; ///< The first version of the rules that has the mode.
    /// The version that new games get, unless their arena needs a later one. Raising it starts new
    /// score tables, so it rises only for a mode that plays differently.
    int rulesVersion = since;
};

namespace mode_arenas {

template <Edges Kind>
Arena open(const Rules& /*rules*/, Size chosenSize, std::uint64_t /*seed*/) {
    return openArena(chosenSize, Kind);
}

inline Arena daily(const Rules& rules, Size /*chosenSize*/, std::uint64_t seed) {
    return dailyArena(rules, seed);
}

} // namespace mode_arenas

inline constexpr auto modeTable = std::to_array<ModeTraits>({
    {.mode = Mode::Classic,
     .name = "classic",
     .arena = mode_arenas::open<Edges::Wrap>,
     .hasLayout = true},
    {.mode = Mode::Walled,
     .name = "walled",
     .arena = mode_arenas::open<Edges::Solid>,
     .hasLayout = true},
    {.mode = Mode::Daily,
     .name = "daily",
     .arena = mode_arenas::daily,
     .daily = true,
     .rulesVersion = 3},
    {.mode = Mode::Campaign, .name = "campaign", .hasLives = true},
    {.mode = Mode::Versus,
     .name = "versus",
     .seats = ModeTraits::Seating::Lineup,
     .rulesVersion = 3},
    {.mode = Mode::Watch, .name = "watch", .seats = ModeTraits::Seating::Autopilot},
    {.mode = Mode::Board, .name = "board"},
});
static_assert(table::isInOrder(modeTable, &ModeTraits::mode));
static_assert(std::ranges::max(table::column(modeTable, &ModeTraits::rulesVersion)) <=
              rulebook.back().version);

/// The words of Setup::mode, in the order of Mode.
inline constexpr auto modeNames = table::column(modeTable, &ModeTraits::name);

constexpr const ModeTraits& traitsOf(Mode mode) {
    return table::rowOf(modeTable, mode);
}

} // namespace serpentine::snake
