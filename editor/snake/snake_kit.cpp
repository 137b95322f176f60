#include "editor/snake/snake_kit.h"

#include "core/snake/checks/problems.h"
#include "core/snake/rules/stock_arenas.h"
#include "editor/document/grid_edits.h"
#include "editor/snake/markers.h"
#include "resources/art/snake/arena_art.h"
#include "resources/art/snake/portal_art.h"
#include "resources/files/words/snake_messages.h"
#include "resources/theme/drawing.h"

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

/// A dashed line between a portal's ends, with an arrowhead at each end that a snake leaves by.
void paintLink(QPainter& painter, const Portal& portal, const BoardGeometry& geometry) {
    const QColor colour = withAlpha(portalColour(portal), 0.8);
    const qreal width = std::clamp(geometry.cellSize / 14, 1.0, 3.0);
    const QLineF whole(geometry.centreOf(portal.entry), geometry.centreOf(*portal.exit));
    const qreal rim = geometry.cellSize / 2 / whole.length();
    const QLineF link(whole.pointAt(rim), whole.pointAt(1 - rim));
    const auto paintHead = [&](QPointF tip, qreal angle) {
        for (const qreal spread : {-28, 28})
            painter.drawLine(QLineF::fromPolar(3 + 3 * width, angle + spread).translated(tip));
    };
    painter.setPen(QPen(colour, width, Qt::DashLine));
    painter.drawLine(link);
    painter.setPen(roundPen(colour, width));
    paintHead(link.p2(), whole.angle() + 180);
    if (portal.type == Portal::Type::TwoWay)
        paintHead(link.p1(), whole.angle());
}

} // namespace

QStringList SnakeKit::testPlays(const AnyBoard& /*board*/) {
    QStringList plays{tr("No bots")};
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
            {4, tr("Start"), tr("Click a start again to turn it. An arena has up to six."), true},
            {5, tr("First fruit"), tr("Without this, the first fruit is placed at random."), true},
            {6, tr("Two-way portal"), tr("Click one end, then the other."), true},
            {7, tr("One-way portal"), tr("Click the way in, then the way out."), true},
            {8, tr("Random portal"), tr("It leads to a random free square."), true},
            {0, tr("Shut door"), tr("A switch opens it.")},
            {0, tr("Open door"), tr("A switch shuts it.")},
            {0, tr("Switch"), tr("It works every door. Those side by side act as one.")},
            {0, tr("Exit"), tr("If the goal is to get out, it opens once enough fruit is eaten.")},
            {0, tr("Patrol"), tr("It goes to and fro. Click it again to turn it."), true}};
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
    return regionAround(arenaOf(board).tiles, cell);
}

QRect SnakeDisplay::difference(const AnyBoard& a, const AnyBoard& b) const {
    const Arena& before = arenaOf(a);
    const Arena& after = arenaOf(b);
    const bool onlyTiles = before.starts == after.starts && before.portals == after.portals &&
                           before.firstFruit == after.firstFruit && before.edges == after.edges &&
                           before.patrols == after.patrols && before.rivals == after.rivals &&
                           before.firstRival == after.firstRival;
    const QRect whole = areaOf(before.tiles.size()) | areaOf(after.tiles.size());
    const QRect changed = onlyTiles ? differingArea(before.tiles, after.tiles) : whole;
    // A wall at an edge that wraps also closes the edge opposite.
    const bool isAtEdge = !changed.isEmpty() && !whole.contains(changed, true);
    return isAtEdge && after.edges == snake::Edges::Wrap ? whole : changed;
}

void SnakeEditing::draw(AnyBoard& board, std::span<const Cell> cells, Brush brush) const {
    Arena& arena = arenaOf(board);
    switch (static_cast<Part>(brush.swatch)) {
    case Part::Wall: return cover(arena, cells, Tile::Wall);
    case Part::Floor: return setCells(arena.tiles, cells, Tile::Floor);
    case Part::Barren: return setCells(arena.tiles, cells, Tile::Barren);
    case Part::Start: return markers::placeStart(arena, cells.front(), cells.back());
    case Part::Fruit: return markers::placeFruit(arena, cells.back());
    case Part::TwoWay: return dragPortal(arena, cells.front(), cells.back(), Portal::Type::TwoWay);
    case Part::OneWay: return dragPortal(arena, cells.front(), cells.back(), Portal::Type::OneWay);
    case Part::RandomPortal: return markers::placePortal(arena, cells.back(), Portal::Type::Random);
    case Part::Door: return cover(arena, cells, Tile::Door);
    case Part::OpenDoor: return cover(arena, cells, Tile::OpenDoor);
    case Part::Switch: return cover(arena, cells, Tile::Switch);
    case Part::Exit: return cover(arena, cells, Tile::Exit);
    case Part::Patrol: return markers::placePatrol(arena, cells.front(), cells.back());
    }
}

void SnakeEditing::reflectMarker(AnyBoard& board, Cell cell, const CellMap& mirror) const {
    markers::reflect(arenaOf(board), cell, mirror);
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

void SnakeDisplay::paint(QPainter& painter, const AnyBoard& board, const BoardGeometry& geometry,
                         const Theme& theme, const QRectF& exposed) const {
    const Arena& arena = arenaOf(board);
    paintArena(painter, arena, geometry, theme, exposed);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Portal& portal : arena.portals)
        if (portal.exit && *portal.exit != portal.entry)
            paintLink(painter, portal, geometry);
    painter.restore();
    paintArenaMarkers(painter, arena, geometry, theme);
}

/// Paints the swatch as a one-cell arena, so that the palette always matches the board.
void SnakeDisplay::paintSwatch(QPainter& painter, const QRectF& rect, Brush brush,
                               const Theme& theme) const {
    AnyBoard sample = Arena{.tiles = Grid<Tile>({1, 1})};
    SnakeEditing().draw(sample, std::array{Cell{}}, brush);
    QPainterPath tile;
    tile.addRoundedRect(rect, 3, 3);
    painter.save();
    painter.setClipPath(tile);
    paint(painter, sample,
          {{1, 1}, rect.topLeft(), rect.width(), painter.device()->devicePixelRatio()}, theme,
          rect);
    painter.restore();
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
