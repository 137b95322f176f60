#pragma once

#include "core/base/text_document.h"
#include "core/snake/rules/arena.h"

#include <array>
#include <string_view>

/// The vocabulary that the reader and the writer of `.arena` files share.
namespace serpentine::snake::format {

inline constexpr TextFormat arena{"arena", 3, "board"};

inline constexpr std::array tileLetters = table::column(tileKinds, &TileTraits::symbol);
inline constexpr std::string_view tileSymbols{tileLetters.data(), tileLetters.size()};
inline constexpr std::string_view startSymbols = "^>v<";
inline constexpr std::string_view pairSymbols = "123456789";
inline constexpr char fruitSymbol = '*';

inline constexpr std::array<std::string_view, 3> portalNames{"one-way", "two-way", "random"};

inline constexpr std::array<std::string_view, 4> aimNames{"fruit", "survive", "outscore", "exit"};

struct BonusName {
    std::string_view name;
    bool Bonuses::* flag;
};

inline constexpr std::array<BonusName, 3> bonusNames{{{"golden", &Bonuses::golden},
                                                      {"shrink", &Bonuses::shrink},
                                                      {"slow-down", &Bonuses::slowDown}}};

} // namespace serpentine::snake::format
