#pragma once

#include "core/base/table.h"
#include "core/gems/rules/move.h"

namespace serpentine::gems {

/// Something that a player does to the board without using a move.
enum class Booster : std::uint8_t {
    Hammer,    ///< Hits one piece.
    Mix,       ///< Reshuffles the gems.
    Swap,      ///< Swaps two neighbours, even if that makes no line.
    MoreMoves, ///< Goes on with a game that has run out of moves.
    Bomb,      ///< Blasts the 3x3 cells around a cell.
    Firework,  ///< Blasts a cell's row, column and diagonals.
    Magnet,    ///< Turns the rival's charge into points.
};

struct BoosterTraits {
    enum class Aim : std::uint8_t { Nothing, Cell, Pair };

    Booster booster = Booster::Hammer;
    std::string_view name; ///< It is stored in replays and in players' marks.
    Aim aim = Aim::Nothing;
};

inline constexpr auto boosterTable = std::to_array<BoosterTraits>({
    {Booster::Hammer, "hammer", BoosterTraits::Aim::Cell},
    {Booster::Mix, "mix"},
    {Booster::Swap, "swap", BoosterTraits::Aim::Pair},
    {Booster::MoreMoves, "more"},
    {Booster::Bomb, "bomb", BoosterTraits::Aim::Cell},
    {Booster::Firework, "firework", BoosterTraits::Aim::Cell},
    {Booster::Magnet, "magnet"},
});
static_assert(table::isInOrder(boosterTable, &BoosterTraits::booster));

constexpr const BoosterTraits& traitsOf(Booster booster) {
    return table::rowOf(boosterTable, booster);
}

inline constexpr auto journeyBoosters =
    std::to_array({Booster::Hammer, Booster::Mix, Booster::Swap, Booster::MoreMoves});
inline constexpr auto duelBoosters =
    std::to_array({Booster::Bomb, Booster::Firework, Booster::Magnet});

/// One use of a booster. Cells that it does not aim at keep their defaults, so == is exact.
struct Boost {
    Booster booster = Booster::Hammer;
    Cell cell;
    Cell partner;

    friend constexpr bool operator==(Boost, Boost) = default;
};

/// Such as "mix", "hammer-c3" or "swap-c3-c4".
std::string boostName(Boost boost);
std::optional<Boost> parseBoost(std::string_view name);

} // namespace serpentine::gems
