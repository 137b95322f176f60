#pragma once

#include "core/base/grid.h"
#include "core/base/table.h"

#include <optional>
#include <string>
#include <vector>

namespace serpentine::snake {

inline constexpr int smallestSide = 4;
inline constexpr int largestSide = 256;
inline constexpr int mostSnakes = 6;
inline constexpr int mostFruit = 99;
inline constexpr int longestStart = 999;
inline constexpr int largestGoal = largestSide * largestSide;

enum class Tile : std::uint8_t {
    Floor,
    Wall,
    Barren, ///< Floor on which no fruit appears.
};

/// What the terrain, the text format and the fingerprint need to know about a tile.
struct TileTraits {
    Tile tile = Tile::Floor;
    int code = 0; ///< Stands for it in fingerprints, so it never changes.
    char symbol = 0;
    bool blocks = false;
    bool bearsFruit = false;
    int since = 1; ///< The first version of the rules that has it.
};

inline constexpr auto tileKinds = std::to_array<TileTraits>({
    {.tile = Tile::Floor, .code = 0, .symbol = '.', .bearsFruit = true},
    {.tile = Tile::Wall, .code = 1, .symbol = '#', .blocks = true},
    {.tile = Tile::Barren, .code = 2, .symbol = '-'},
});
static_assert(table::isInOrder(tileKinds, &TileTraits::tile));

constexpr const TileTraits& traitsOf(Tile tile) {
    return table::rowOf(tileKinds, tile);
}

enum class Edges : std::uint8_t { Wrap, Solid };
enum class Speed : std::uint8_t { Slow, Normal, Fast };
enum class Item : std::uint8_t { Fruit, Golden, Shrink, SlowDown };

struct Start {
    Cell cell;
    Direction heading = Direction::Right;

    friend bool operator==(Start, Start) = default;
};

struct Portal {
    enum class Type : std::uint8_t {
        OneWay, ///< The head lands on `exit`.
        TwoWay, ///< `exit` is a portal too; the head lands just past the other end.
        Random, ///< The head lands on a random free cell.
    };

    Type type = Type::OneWay;
    Cell entry;
    std::optional<Cell> exit; ///< Absent for Random, and while a portal is not linked yet.

    friend bool operator==(const Portal&, const Portal&) = default;
};

struct Bonuses {
    bool golden = false;
    bool shrink = false;
    bool slowDown = false;

    friend bool operator==(Bonuses, Bonuses) = default;
};

/// A starting board with its rules: what an `.arena` file holds and the editor changes.
struct Arena {
    std::string title;
    std::string author;
    Grid<Tile> tiles{{24, 18}};
    std::vector<Start> starts;   ///< In the order of the players.
    std::vector<Portal> portals; ///< A two-way pair is one element.
    std::optional<Cell> firstFruit;
    Edges edges = Edges::Wrap;
    int fruitCount = 1;
    int startLength = 3;
    Speed speed = Speed::Normal;
    int fruitGoal = 0; ///< 0 for none.
    Bonuses bonuses;

    friend bool operator==(const Arena&, const Arena&) = default;
};

} // namespace serpentine::snake
