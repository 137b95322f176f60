#pragma once

#include <cstdint>

namespace serpentine::gems {

/// A board with N colours deals the first N.
enum class Colour : std::uint8_t { Red, Yellow, Blue, Green, Purple, White, Orange };

inline constexpr int colourCount = 7;
inline constexpr int fewestColours = 3;

enum class Kind : std::uint8_t {
    Empty,
    Hole, ///< Not part of the board.
    Gem,
    Bomb,
    Cross,
    Prism,
    Rock,
    Timer,
    Dealt, ///< Only in a design: becomes a random gem when the game starts.
};

/// What a cell holds. Fields that do not apply to the kind keep their defaults, so == is exact.
struct Piece {
    Kind kind = Kind::Empty;
    Colour colour = Colour::Red; ///< Of a gem, bomb or cross.
    std::uint8_t movesLeft = 0;  ///< Of a timer.

    friend constexpr bool operator==(Piece, Piece) = default;

    constexpr bool isGem() const {
        return kind == Kind::Gem || kind == Kind::Bomb || kind == Kind::Cross;
    }
    constexpr bool isPresent() const { return kind != Kind::Empty && kind != Kind::Hole; }
};

inline constexpr int longestTimer = 99;

} // namespace serpentine::gems
