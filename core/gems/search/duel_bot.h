#pragma once

#include "core/gems/rules/game.h"

/// The bots that play duels. None of them sees the gems that will really come: they look ahead with
/// no new gems, or with gems that they make up.
namespace serpentine::gems {

struct DuelBot {
    std::string_view name; ///< It is stored in replays and in score tables.
    /// How often, in per cent, it makes the worst move that it sees, and how often any move at all.
    int gifts = 0;
    int slips = 0;
    /// The cascade steps that it may try out for one action. With none it looks one move ahead.
    int steps = 0;

    friend constexpr bool operator==(const DuelBot&, const DuelBot&) = default;
};

inline constexpr std::size_t ladderRungs = 8;

/// The ladder from its foot, and then the three bots that the command line has for every mode.
inline constexpr auto duelBots = std::to_array<DuelBot>({
    {.name = "pip", .gifts = 60, .slips = 40},
    {.name = "momo", .slips = 100},
    {.name = "fern", .slips = 70},
    {.name = "bruno", .slips = 45},
    {.name = "kiki", .slips = 20},
    {.name = "rusty"},
    {.name = "olga", .steps = 5'000},
    {.name = "ember", .steps = 150'000},
    {.name = "random", .slips = 100},
    {.name = "best"},
    {.name = "strong", .steps = 60'000},
});
inline constexpr auto duelBotNames = table::column(duelBots, &DuelBot::name);
inline constexpr std::span<const DuelBot> ladder = std::span(duelBots).first<ladderRungs>();

/// A bot's place on the ladder, from 0.
constexpr std::optional<int> rungOf(std::string_view name) {
    return table::named<int>(std::span(duelBotNames).first(ladderRungs), name);
}

using DuelAction = std::variant<Move, Boost>;

/// As a session takes it.
std::string actionName(const DuelAction& action);

/// What the bot does for the mover of a duel that is being played. `seed` decides its slips.
DuelAction duelActionOf(const DuelBot& bot, const Game& game, std::uint64_t seed);

} // namespace serpentine::gems
