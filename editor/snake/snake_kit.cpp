#include "editor/snake/snake_kit.h"

#include "core/snake/checks/problems.h"
#include "core/snake/rules/stock_arenas.h"
#include "editor/document/grid_edits.h"
#include "editor/snake/marker_moves.h"
#include "editor/snake/markers.h"
#include "resources/files/words/snake_messages.h"

#include <algorithm>
#include <array>

namespace serpentine {
namespace {

using snake::Arena;
using snake::Portal;
using snake::Tile;

/// The palette, in order.
enum class Part : std::uint8_t {
    Wall,
    Floor,
    Barren,
    Start,
    Fruit,
    TwoWay,
    OneWay,
    RandomPortal,
    Door,
    OpenDoor,
    Switch,
    Exit,
    Patrol
};

const Arena& arenaOf(const AnyBoard& board) {
    return std::get<Arena>(board);
}

Arena& arenaOf(AnyBoard& board) {
    return std::get<Arena>(board);
}

Part partAt(const Arena& arena, Cell cell) {
    if (std::ranges::count(arena.starts, cell, &snake::Start::cell) > 0)
        return Part::Start;
    if (std::ranges::count(arena.patrols, cell, &snake::Patrol::cell) > 0)
        return Part::Patrol;
    if (std::ranges::count(arena.firstFruit, cell) > 0)
        return Part::Fruit;
    for (const Portal& portal : arena.portals) {
        if (portal.entry != cell && portal.exit != cell)
            continue;
        if (portal.type == Portal::Type::Random)
            return Part::RandomPortal;
        return portal.type == Portal::Type::TwoWay ? Part::TwoWay : Part::OneWay;
    }
    constexpr std::array<Part, snake::tileKinds.size()> byTile{
        Part::Floor,    Part::Wall,   Part::Barren, Part::Door,
        Part::OpenDoor, Part::Switch, Part::Exit};
    return table::rowOf(byTile, arena.tiles[cell]);
}

/// Sets the tiles, and removes whatever stood on them.
void cover(Arena& arena, std::span<const Cell> cells, Tile tile) {
    Grid<bool> covered(arena.tiles.size());
    setCells(covered, cells, true);
    setCells(arena.tiles, cells, tile);
    markers::remove(arena, [&covered](Cell cell) -> bool { return covered[cell]; });
}

/// A click places one end; a drag places both.
void dragPortal(Arena& arena, Cell from, Cell to, Portal::Type type) {
    markers::placePortal(arena, from, type);
    const auto waits = [type](const Portal& portal) { return portal.type == type && !portal.exit; };
    if (to != from && std::ranges::any_of(arena.portals, waits))
        markers::placePortal(arena, to, type);
}

/// A starter arena in which the player eats fruit, then reaches the exit past a patrol.
Arena challengeArena() {
    Arena arena{.tiles = Grid<Tile>({20, 13}),
                .starts = {{{4, 6}, Direction::Right}},
                .edges = snake::Edges::Solid,
                .fruitGoal = 6,
                .patrols = {{{16, 1}, Direction::Down}},
                .aim = snake::Aim::Exit};
    for (const int y : {0, 1, 2, 3, 9, 10, 11, 12})
        arena.tiles[{13, y}] = Tile::Wall;
    arena.tiles[{19, 6}] = Tile::Exit;
    return arena;
}

/// Four symmetrical starts, which match anything that is drawn with both mirror axes on.
Arena versusArena() {
    return {.tiles = Grid<Tile>({32, 22}),
            .starts = {{{5, 5}, Direction::Right},
                       {{26, 16}, Direction::Left},
                       {{26, 5}, Direction::Left},
                       {{5, 16}, Direction::Right}},
            .edges = snake::Edges::Solid,
            .fruitCount = 4};
}

} // namespace

QStringList SnakeKit::testPlays(const AnyBoard& board) {
    QStringList plays{tr("No bots")};
    // An arena with rivals brings its own bots, which leaves nothing to choose.
    if (arenaOf(board).rivals > 0)
        return plays;
    for (int bots = 1; bots < snake::mostSnakes; ++bots)
        plays << tr("%n bot(s)", nullptr, bots);
    return plays;
}

const BoardKit& SnakeKit::kit() {
    static const SnakeEditing editing;
    static const SnakeDisplay display;
    static const SnakeAnalysis analysis;
    static const BoardKit kit{snake::smallestSide,
                              snake::largestSide,
                              testPlays,
                              starters,
                              swatches,
                              properties,
                              editing,
                              display,
                              analysis};
    return kit;
}

std::vector<Starter> SnakeKit::starters() {
    const auto blank = [](std::uint64_t, const auto&) {
        return snake::openArena(Arena().tiles.size(), snake::Edges::Wrap);
    };
    const auto generated = [](std::uint64_t seed, const auto&) {
        return snake::dailyArena(snake::rulebook.back(), seed);
    };
    return {{tr("Blank Snake Arena"), blank},
            {tr("Generated Snake Arena"), generated, true},
            {tr("Snake Challenge"), [](std::uint64_t, const auto&) { return challengeArena(); }},
            {tr("Versus Arena"), [](std::uint64_t, const auto&) { return versusArena(); }}};
}

std::vector<Swatch> SnakeKit::swatches() {
    return {{1, tr("Wall"), tr("A snake that runs into it crashes.")},
            {2, tr("Floor"), tr("Open ground, where fruit can appear.")},
            {3, tr("Bare floor"), tr("Open ground where no fruit appears.")},
            //: The square where a snake begins.
            {4, tr("Start"), tr("Click a start again to turn it. An arena has up to six."), true, 0,
             tr("An arena can have only %L1 starts.").arg(snake::mostSnakes)},
            {5, tr("Fruit"), tr("Draw a shape or a name. More fruit grows once it is eaten."),
             false, 0, tr("You can draw only %L1 fruit.").arg(snake::mostFruit)},
            {6, tr("Two-way portal"), tr("Click one end, then the other."), true},
            {7, tr("One-way portal"), tr("Click the way in, then the way out."), true},
            {8, tr("Random portal"), tr("It leads to a random free square."), true},
            {0, tr("Shut door"), tr("A switch opens it.")},
            {0, tr("Open door"), tr("A switch shuts it.")},
            //: A plate that opens and shuts doors.
            {0, tr("Switch"), tr("It works every door. Those side by side act as one.")},
            {0, tr("Exit"), tr("If the goal is to get out, it opens once enough fruit is eaten.")},
            {0, tr("Patrol"), tr("It goes to and fro. Click it again to turn it."), true, 0,
             tr("An arena can have only %L1 patrols.").arg(snake::mostPatrols)}};
}

Size SnakeEditing::size(const AnyBoard& board) const {
    return arenaOf(board).tiles.size();
}

Brush SnakeEditing::pick(const AnyBoard& board, Cell cell, Brush current) const {
    return {static_cast<int>(partAt(arenaOf(board), cell)), current.amount};
}

QString SnakeDisplay::describeCell(const AnyBoard& board, Cell cell) const {
    return SnakeKit::swatches()[static_cast<std::size_t>(partAt(arenaOf(board), cell))].name;
}

std::vector<Cell> SnakeEditing::region(const AnyBoard& board, Cell cell) const {
    // An outline of fruit holds a fill in, as one of walls does.
    const Arena& arena = arenaOf(board);
    Grid<std::optional<Tile>> ground(arena.tiles.size());
    std::ranges::copy(arena.tiles, ground.begin());
    setCells(ground, arena.firstFruit, std::optional<Tile>());
    return regionAround(ground, cell);
}

Grid<Contents> SnakeEditing::contents(const AnyBoard& board) const {
    return markers::contentsOf(arenaOf(board));
}

bool SnakeEditing::draw(AnyBoard& board, std::span<const Cell> cells, Brush brush) const {
    Arena& arena = arenaOf(board);
    switch (static_cast<Part>(brush.swatch)) {
    case Part::Start: return markers::placeStart(arena, cells.front(), cells.back());
    case Part::Patrol: return markers::placePatrol(arena, cells.front(), cells.back());
    case Part::Fruit: return markers::placeFruit(arena, cells);
    case Part::Wall: cover(arena, cells, Tile::Wall); break;
    case Part::Floor: setCells(arena.tiles, cells, Tile::Floor); break;
    case Part::Barren: setCells(arena.tiles, cells, Tile::Barren); break;
    case Part::TwoWay: dragPortal(arena, cells.front(), cells.back(), Portal::Type::TwoWay); break;
    case Part::OneWay: dragPortal(arena, cells.front(), cells.back(), Portal::Type::OneWay); break;
    case Part::RandomPortal: markers::placePortal(arena, cells.back(), Portal::Type::Random); break;
    case Part::Door: cover(arena, cells, Tile::Door); break;
    case Part::OpenDoor: cover(arena, cells, Tile::OpenDoor); break;
    case Part::Switch: cover(arena, cells, Tile::Switch); break;
    case Part::Exit: cover(arena, cells, Tile::Exit); break;
    }
    return true;
}

bool SnakeEditing::reflectMarker(AnyBoard& board, Cell cell, const CellMap& mirror) const {
    return markers::reflect(arenaOf(board), cell, mirror);
}

void SnakeEditing::erase(AnyBoard& board, std::span<const Cell> cells) const {
    cover(arenaOf(board), cells, Tile::Floor);
}

void SnakeEditing::move(AnyBoard& board, const QRect& area, const CellMap& map) const {
    moveCells(arenaOf(board).tiles, area, map);
    markers::move(arenaOf(board), area, map);
}

void SnakeEditing::copy(AnyBoard& board, const AnyBoard& source, const QRect& area,
                        const CellMap& map) const {
    copyCells(arenaOf(board).tiles, arenaOf(source).tiles, area, map);
    markers::copy(arenaOf(board), arenaOf(source), area, map);
}

void SnakeEditing::reshape(AnyBoard& board, Size size, const CellMap& map) const {
    Arena& arena = arenaOf(board);
    const QRect before = areaOf(arena.tiles.size());
    reshapeGrid(arena.tiles, size, map, Tile::Floor);
    markers::move(arena, before, map);
}

std::vector<Finding> SnakeAnalysis::findings(const AnyBoard& board) const {
    std::vector<Finding> findings;
    for (const snake::Problem& problem : snake::findProblems(arenaOf(board)))
        findings.push_back({describe(problem), problem.cells, problem.blocksPlay(),
                            fixLabel(problem),
                            [problem](const AnyBoard& broken) -> std::optional<AnyBoard> {
                                return snake::fixed(arenaOf(broken), problem);
                            },
                            problem.code == snake::Problem::Code::GoalTooHigh});
    return findings;
}

} // namespace serpentine
