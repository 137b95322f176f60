#include "editor/gems/gems_kit.h"

#include "core/gems/game.h"
#include "core/gems/generator.h"
#include "core/gems/problems.h"
#include "editor/document/grid_edits.h"
#include "resources/art/gem_art.h"
#include "resources/files/messages.h"
#include "resources/theme/drawing.h"

#include <algorithm>
#include <array>

namespace serpentine {
namespace {

using gems::Design;
using gems::Kind;
using gems::Piece;

/// The palette: these kinds in each colour, then the colourless ones, three to a number key.
constexpr std::array gemKinds{Kind::Gem, Kind::Bomb, Kind::Cross};
constexpr std::array otherKinds{Kind::Rock,  Kind::Prism, Kind::Timer,
                                Kind::Dealt, Kind::Hole,  Kind::Empty};
constexpr int perKey = gemKinds.size();
constexpr int gemSwatches = gems::colourCount * perKey;
constexpr int swatchCount = gemSwatches + otherKinds.size();

Piece pieceOf(Brush brush) {
    if (brush.swatch < gemSwatches)
        return {gemKinds[brush.swatch % perKey], static_cast<gems::Colour>(brush.swatch / perKey)};
    const Kind kind = otherKinds[brush.swatch - gemSwatches];
    return {.kind = kind,
            .movesLeft = static_cast<std::uint8_t>(kind == Kind::Timer ? brush.amount : 0)};
}

Swatch swatchOf(Piece piece, int key) {
    const QString colour = GemsKit::colourName(piece.colour);
    switch (piece.kind) {
    case Kind::Gem:
        return {key, GemsKit::tr("Gem: %1").arg(colour),
                GemsKit::tr("Three or more of one colour in a line are removed.")};
    case Kind::Bomb:
        return {key, GemsKit::tr("Bomb gem: %1").arg(colour),
                GemsKit::tr("When removed, it blasts the cells around it.")};
    case Kind::Cross:
        return {key, GemsKit::tr("Cross gem: %1").arg(colour),
                GemsKit::tr("When removed, it blasts its row and its column.")};
    case Kind::Prism:
        return {key, GemsKit::tr("Prism"),
                GemsKit::tr("Swapped with a piece, it takes all of that kind.")};
    case Kind::Rock:
        return {key, GemsKit::tr("Rock"), GemsKit::tr("Only a blast or a prism removes it.")};
    case Kind::Timer:
        return {key, GemsKit::tr("Timer"),
                GemsKit::tr("Blasts the cells around it after this many moves."), false,
                gems::longestTimer};
    case Kind::Dealt:
        return {key, GemsKit::tr("Random gem"),
                GemsKit::tr("Gets its colour when the game starts.")};
    case Kind::Hole:
        return {key, GemsKit::tr("Hole"),
                GemsKit::tr("Not part of the board: pieces fall past it.")};
    case Kind::Empty: break;
    }
    return {key, GemsKit::tr("Empty cell"), GemsKit::tr("Pieces above it fall into it.")};
}

const Grid<Piece>& gridOf(const AnyBoard& board) {
    return std::get<Design>(board).cells;
}

Grid<Piece>& gridOf(AnyBoard& board) {
    return std::get<Design>(board).cells;
}

Design randomDeal(std::uint64_t seed) {
    Design design{.moveLimit = 20, .goal = {gems::Goal::Type::Score, 2000}};
    design.cells = gems::Board(design, seed).pieces();
    return design;
}

} // namespace

Design GemsKit::blankPuzzle() {
    return {.cells = Grid<Piece>({8, 8}), .refill = false, .goal = {gems::Goal::Type::Clear}};
}

QString GemsKit::colourName(gems::Colour colour) {
    const QStringList names{tr("red"),    tr("yellow"), tr("blue"),  tr("green"),
                            tr("purple"), tr("white"),  tr("orange")};
    return names[static_cast<int>(colour)];
}

std::vector<Starter> GemsKit::starters() const {
    std::vector<Starter> starters{
        {tr("Blank Gems Puzzle"), [](std::uint64_t, const auto&) { return blankPuzzle(); }},
        {tr("Random Gems Deal"), [](std::uint64_t seed, const auto&) { return randomDeal(seed); }}};
    for (const int moves : {3, 5, 7}) {
        const auto generate = [moves](std::uint64_t seed, const Starter::Cancelled& cancelled) {
            return gems::generatePuzzle(moves, seed, cancelled);
        };
        starters.push_back({tr("Generated Puzzle of %n Move(s)", nullptr, moves), generate, true});
    }
    return starters;
}

std::vector<Swatch> GemsKit::swatches() const {
    std::vector<Swatch> swatches;
    swatches.reserve(swatchCount);
    for (int index = 0; index < swatchCount; ++index)
        swatches.push_back(swatchOf(pieceOf({index}), index / perKey + 1));
    return swatches;
}

Size GemsKit::size(const AnyBoard& board) const {
    return gridOf(board).size();
}

Brush GemsKit::pick(const AnyBoard& board, Cell cell, Brush current) const {
    const Piece piece = gridOf(board)[cell];
    const int amount = piece.kind == Kind::Timer ? piece.movesLeft : current.amount;
    for (int swatch = 0; swatch < swatchCount; ++swatch)
        if (pieceOf({swatch, amount}) == piece)
            return {swatch, amount};
    return current;
}

std::vector<Cell> GemsKit::region(const AnyBoard& board, Cell cell) const {
    return regionAround(gridOf(board), cell);
}

QRect GemsKit::difference(const AnyBoard& a, const AnyBoard& b) const {
    return differingArea(gridOf(a), gridOf(b));
}

void GemsKit::draw(AnyBoard& board, std::span<const Cell> cells, Brush brush) const {
    setCells(gridOf(board), cells, pieceOf(brush));
}

void GemsKit::erase(AnyBoard& board, std::span<const Cell> cells) const {
    setCells(gridOf(board), cells, Piece{});
}

void GemsKit::move(AnyBoard& board, const QRect& area, const CellMap& map) const {
    moveCells(gridOf(board), area, map);
}

void GemsKit::copy(AnyBoard& board, const AnyBoard& source, const QRect& area,
                   const CellMap& map) const {
    copyCells(gridOf(board), gridOf(source), area, map);
}

void GemsKit::reshape(AnyBoard& board, Size size, const CellMap& map) const {
    const Kind added = std::get<Design>(board).refill ? Kind::Dealt : Kind::Empty;
    reshapeGrid(gridOf(board), size, map, Piece{added});
}

void GemsKit::paint(QPainter& painter, const AnyBoard& board, const BoardGeometry& geometry,
                    const Theme& theme, const QRectF& exposed) const {
    const Grid<Piece>& grid = gridOf(board);
    paintGemsFloor(painter, grid, geometry, theme);
    PieceSprites sprites(geometry, theme);
    for (const Cell cell : cellsOf(geometry.cellsIn(exposed)))
        if (grid[cell].isPresent())
            painter.drawPixmap(geometry.rectOf(cell).topLeft(), sprites.of(grid[cell]));
}

void GemsKit::paintSwatch(QPainter& painter, const QRectF& rect, Brush brush,
                          const Theme& theme) const {
    const Piece piece = pieceOf(brush);
    if (piece.isPresent())
        return paintPiece(painter, rect, piece, theme);
    const UnitSquare square(painter, rect);
    painter.setPen(roundPen(theme.quiet, 0.12));
    painter.setBrush(piece.kind == Kind::Hole ? theme.window : theme.floorAlternate);
    painter.drawRoundedRect(QRectF(-0.75, -0.75, 1.5, 1.5), 0.2, 0.2);
    if (piece.kind == Kind::Hole)
        painter.drawLines(QList<QLineF>{{-0.35, -0.35, 0.35, 0.35}, {-0.35, 0.35, 0.35, -0.35}});
}

std::vector<Finding> GemsKit::findings(const AnyBoard& board) const {
    using enum gems::ProblemCode;
    const auto& design = std::get<Design>(board);
    const bool overAtOnce = gems::Game(design, 0).status() != gems::Status::Playing;
    std::vector<Finding> findings;
    for (const gems::Problem& problem : gems::findProblems(design)) {
        const bool preventsPlay =
            overAtOnce && (problem.code == NoPieces || problem.code == NoFirstMove ||
                           problem.code == GoalAlreadyMet);
        findings.push_back({describe(problem), problem.cells, preventsPlay, fixLabel(problem),
                            [problem](const AnyBoard& broken) -> std::optional<AnyBoard> {
                                return gems::fixed(std::get<Design>(broken), problem);
                            }});
    }
    return findings;
}

} // namespace serpentine
