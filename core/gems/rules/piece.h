#pragma once

#include "core/base/table.h"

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
    Crate,
    Moss,
    Relic,
    Earth,
    Treasure,
    TimeGem,
};

inline constexpr int longestTimer = 99;
inline constexpr int mostHits = 3;
inline constexpr int thickestIce = 2;

/// What the engine, the text format and the fingerprint need to know about a kind.
struct KindTraits {
    enum class Body : std::uint8_t { None, Coloured, Colourless };

    Kind kind = Kind::Empty;
    int code = 0; ///< Identifies the kind in fingerprints, so it must never change.
    /// The symbol in a `.gems` file. Any colour letter goes before it, and any number after it.
    std::string_view symbol;
    Body body = Body::None;
    int largestNumber = 0; ///< Above 0 if the piece carries a number, in Piece::movesLeft.
    /// It does not fall and cannot be swapped, and a line beside it hits it.
    bool fixed = false;
    int since = 1; ///< The first version of the rules that has it.
};

inline constexpr auto pieceKinds = [] {
    using enum KindTraits::Body;
    return std::to_array<KindTraits>({
        {Kind::Empty, 0, "."},
        {Kind::Hole, 1, "#"},
        {Kind::Gem, 2, "", Coloured},
        {Kind::Bomb, 3, "*", Coloured},
        {Kind::Cross, 4, "+", Coloured},
        {Kind::Prism, 5, "@", Colourless},
        {Kind::Rock, 6, "x", Colourless},
        {Kind::Timer, 7, "", Colourless, longestTimer},
        {Kind::Dealt, 8, "?"},
        {Kind::Crate, 9, "c", Colourless, mostHits, true, 2},
        {Kind::Moss, 10, "m", Colourless, 0, true, 2},
        {Kind::Relic, 11, "u", Colourless, 0, false, 2},
        {Kind::Earth, 12, "e", Colourless, mostHits, true, 2},
        {Kind::Treasure, 13, "$", Colourless, 0, true, 2},
        {Kind::TimeGem, 14, "t", Coloured, 0, false, 2},
    });
}();
static_assert(table::isInOrder(pieceKinds, &KindTraits::kind));

constexpr const KindTraits& traitsOf(Kind kind) {
    return table::rowOf(pieceKinds, kind);
}

/// What a cell holds. Fields that do not apply to the kind keep their defaults, so == is exact.
struct Piece {
    Kind kind = Kind::Empty;
    Colour colour = Colour::Red; ///< Of a gem of any kind.
    std::uint8_t movesLeft = 0;  ///< Of a timer; for a crate or earth, the hits that break it.
    bool chained = false;
    std::uint8_t ice = 0; ///< The layers under it, which belong to the cell and stay there.

    friend constexpr bool operator==(Piece, Piece) = default;

    constexpr bool isGem() const { return traitsOf(kind).body == KindTraits::Body::Coloured; }
    constexpr bool isPresent() const { return kind != Kind::Empty && kind != Kind::Hole; }
    constexpr bool isFixed() const { return chained || traitsOf(kind).fixed; }
    constexpr bool canBeChained() const { return isGem() || kind == Kind::Dealt; }
    constexpr Piece withoutIce() const { return {kind, colour, movesLeft, chained}; }
};

} // namespace serpentine::gems
