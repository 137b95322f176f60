#pragma once

#include "core/base/grid.h"
#include "core/base/landscape.h"
#include "core/base/star_marks.h"
#include "core/base/table.h"
#include "core/snake/rules/rival.h"
#include "core/snake/rules/strength.h"
#include "core/snake/rules/variants.h"

#include <optional>
#include <string>
#include <vector>

namespace serpentine::snake {

inline constexpr int smallestSide = 4;
inline constexpr int largestSide = 256;
inline constexpr int mostSnakes = 6;
inline constexpr int mostFruit = 99;
inline constexpr int longestStart = 999;
inline constexpr int mostPatrols = 99;
inline constexpr int longestLimit = 99'999;
inline constexpr int largestGoal = largestSide * largestSide;
static_assert(rivalNames.size() >= mostSnakes - 1, "Each bot of a game is another rival");

enum class Tile : std::uint8_t {
    Floor,
    Wall,
    Barren,   ///< Floor on which no fruit appears.
    Door,     ///< Shut until a switch is pressed.
    OpenDoor, ///< Open until a switch is pressed.
    Switch,   ///< Works every door of the arena.
    Exit,
};

/// What the terrain, the text format and the fingerprint need to know about a tile.
struct TileTraits {
    Tile tile = Tile::Floor;
    int code = 0; ///< Identifies the tile in fingerprints, so it must never change.
    char symbol = 0;
    bool blocks = false;
    bool bearsFruit = false;
    int since = 1;      ///< The first version of the rules that has it.
    bool works = false; ///< A door, switch or exit: nothing is put on it or in its way.
};

inline constexpr auto tileKinds = std::to_array<TileTraits>({
    {.tile = Tile::Floor, .code = 0, .symbol = '.', .bearsFruit = true},
    {.tile = Tile::Wall, .code = 1, .symbol = '#', .blocks = true},
    {.tile = Tile::Barren, .code = 2, .symbol = '-'},
    {.tile = Tile::Door, .code = 3, .symbol = 'd', .since = 2, .works = true},
    {.tile = Tile::OpenDoor, .code = 4, .symbol = 'o', .since = 2, .works = true},
    {.tile = Tile::Switch, .code = 5, .symbol = 's', .since = 2, .works = true},
    {.tile = Tile::Exit, .code = 6, .symbol = 'e', .since = 2, .works = true},
});
static_assert(table::isInOrder(tileKinds, &TileTraits::tile));

constexpr const TileTraits& traitsOf(Tile tile) {
    return table::rowOf(tileKinds, tile);
}

constexpr bool isDoor(Tile tile) {
    return tile == Tile::Door || tile == Tile::OpenDoor;
}

enum class Edges : std::uint8_t { Wrap, Solid };
enum class Speed : std::uint8_t { Slow, Normal, Fast };

enum class Item : std::uint8_t {
    Fruit,
    Golden,
    Shrink,
    SlowDown,
    Morsel, ///< Left by a dead snake. It counts as fruit, but does not grow back.
    Key,
    LockedFruit, ///< A snake slides over it.
    Toadstool,
};

constexpr bool isEdible(Item item) {
    return item != Item::LockedFruit && item != Item::Toadstool;
}

/// What wins an arena, once its fruit goal is met.
enum class Aim : std::uint8_t {
    Fruit,    ///< Nothing more.
    Survive,  ///< Being alive when the steps run out.
    Outscore, ///< Having more points than any rival when the steps run out.
    Exit,     ///< Getting to an exit.
};

struct Start {
    Cell cell;
    Direction heading = Direction::Right;

    friend bool operator==(Start, Start) = default;
};

/// A hazard that goes to and fro in a line.
struct Patrol {
    Cell cell;
    Direction heading = Direction::Right;

    friend bool operator==(Patrol, Patrol) = default;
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

/// A starting board with its settings: what an `.arena` file holds and the editor changes.
struct Arena {
    std::string title;
    std::string author;
    Grid<Tile> tiles{{24, 18}};
    std::vector<Start> starts;    ///< In the order of the players.
    std::vector<Portal> portals;  ///< A two-way pair is one element.
    std::vector<Cell> firstFruit; ///< In reading order.
    Edges edges = Edges::Wrap;
    int fruitCount = 1;
    int startLength = 3;
    Speed speed = Speed::Normal;
    int fruitGoal = 0; ///< 0 for none.
    Bonuses bonuses;
    std::string note; ///< A greeting or a line of advice, shown beside the board.
    Variants variants;
    std::vector<Patrol> patrols;
    int doorSteps = 0; ///< How long a switch holds the doors; 0 for until the next press.
    int rivals = 0;    ///< Bots that take the starts after the player's.
    Strength rivalStrength = Strength::Medium;
    Rival firstRival = Rival::Munch; ///< Also the first bot in Versus.
    Aim aim = Aim::Fruit;
    int stepLimit = 0;   ///< For one life; 0 for none.
    StarMarks marks;     ///< In steps of the life that wins.
    std::string closing; ///< What the author says once it is won.
    std::optional<Landscape> scenery;

    friend bool operator==(const Arena&, const Arena&) = default;

    bool namesARival() const { return firstRival != Rival::Munch; }
    /// Without a goal, only filling the board wins.
    bool hasGoal() const { return fruitGoal > 0 || aim != Aim::Fruit; }
    /// Whether the arena can be won at any step, rather than only when the steps run out.
    bool isRace() const { return hasGoal() && (aim == Aim::Fruit || aim == Aim::Exit); }
};

} // namespace serpentine::snake
