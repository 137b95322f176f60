#include "editor/gems/gems_kit.h"

#include "core/gems/checks/problems.h"
#include "core/gems/formats/design_text.h"
#include "core/gems/rules/game.h"
#include "core/gems/search/generator.h"
#include "editor/document/grid_edits.h"
#include "editor/gems/gems_palette.h"
#include "resources/art/gems/gem_art.h"
#include "resources/art/gems/gem_floor.h"
#include "resources/art/gems/piece_sprites.h"
#include "resources/files/words/gems_messages.h"
#include "resources/files/words/gems_words.h"
#include "resources/theme/drawing.h"

#include <algorithm>

namespace serpentine {
namespace {

using gems::Design;
using gems::Kind;
using gems::Piece;

constexpr int todaysRules = gems::rulebook.back().version;

const Grid<Piece>& gridOf(const AnyBoard& board) {
    return std::get<Design>(board).cells;
}

Grid<Piece>& gridOf(AnyBoard& board) {
    return std::get<Design>(board).cells;
}

/// What a cell holds until something is drawn in it.
Piece blankOf(const AnyBoard& board) {
    return {std::get<Design>(board).refill ? Kind::Dealt : Kind::Empty};
}

/// A number above 0 that no other piece has.
int codeOf(Piece piece) {
    constexpr int base = 32;
    int code = 1 + piece.movesLeft;
    for (const int part : {static_cast<int>(piece.kind), static_cast<int>(piece.colour),
                           int{piece.chained}, int{piece.ice}})
        code = code * base + part;
    return code;
}

Design randomDeal(std::uint64_t seed) {
    Design design{
        .moveLimit = 20, .goal = {gems::Goal::Type::Score, 2000}, .rulesVersion = todaysRules};
    design.cells = gems::Board(oldestRulesFor(design), design, seed).pieces();
    return design;
}

Design drawnAs(Design design, std::string_view picture) {
    design.cells = *gems::parsePicture(LineReader(picture));
    return design;
}

Design heartToFill() {
    return drawnAs(GemsKit::blankPuzzle(), R"(# ? ? # ? ? #
                                             ? ? ? ? ? ? ?
                                             ? ? ? ? ? ? ?
                                             # ? ? ? ? ? #
                                             # # ? ? ? # #
                                             # # # ? # # #)");
}

Design iceChallenge() {
    Design design{.colours = 6,
                  .moveLimit = 20,
                  .goal = {gems::Goal::Type::Collect},
                  .rulesVersion = todaysRules};
    design.goal.ask(gems::Target::Ice);
    for (const Cell cell : CellRange({6, 4}))
        design.cells[cell + Cell{1, 3}].ice = 1;
    for (const Cell corner : {Cell{0, 0}, Cell{7, 0}, Cell{0, 7}, Cell{7, 7}})
        design.cells[corner] = {Kind::Hole};
    return design;
}

} // namespace

Design GemsKit::blankPuzzle() {
    return {.cells = Grid<Piece>({8, 8}),
            .refill = false,
            .goal = {gems::Goal::Type::Clear},
            .rulesVersion = todaysRules};
}

QStringList GemsKit::testPlays(const AnyBoard& board) {
    //: One way to try a board out.
    const QStringList plays{tr("Alone"), tr("Duel with a bot")};
    return plays.first(std::get<gems::Design>(board).refill ? 2 : 1);
}

const BoardKit& GemsKit::kit() {
    static const GemsEditing editing;
    static const GemsDisplay display;
    static const GemsAnalysis analysis;
    static const BoardKit kit{gems::smallestSide, gems::largestSide, testPlays, starters, swatches,
                              properties,         editing,           display,   analysis};
    return kit;
}

std::vector<Starter> GemsKit::starters() {
    std::vector<Starter> starters{
        {tr("Blank Gems Puzzle"), [](std::uint64_t, const auto&) { return blankPuzzle(); }},
        {tr("Heart to Fill"), [](std::uint64_t, const auto&) { return heartToFill(); }},
        {tr("Gems Challenge"), [](std::uint64_t, const auto&) { return iceChallenge(); }},
        {tr("Random Gems Board"), [](std::uint64_t seed, const auto&) { return randomDeal(seed); },
         true}};
    for (const int moves : {3, 5, 7}) {
        const auto generate = [moves](std::uint64_t seed, const Starter::Cancelled& cancelled) {
            return gems::generatePuzzle(gems::rulebook.back(), moves, seed, cancelled);
        };
        starters.push_back(
            {tr("Generated Puzzle of %n Move(s)", nullptr, moves), generate, true, true});
    }
    return starters;
}

std::vector<Swatch> GemsKit::swatches() {
    return GemsPalette::swatches();
}

Size GemsEditing::size(const AnyBoard& board) const {
    return gridOf(board).size();
}

Brush GemsEditing::pick(const AnyBoard& board, Cell cell, Brush current) const {
    return GemsPalette::brushFor(gridOf(board)[cell], current);
}

QString GemsDisplay::describeCell(const AnyBoard& board, Cell cell) const {
    return GemsWords::describe(gridOf(board)[cell]);
}

std::vector<Cell> GemsEditing::region(const AnyBoard& board, Cell cell) const {
    return regionAround(gridOf(board), cell);
}

QRect GemsDisplay::difference(const AnyBoard& a, const AnyBoard& b) const {
    const QRect area = differingArea(gridOf(a), gridOf(b));
    // Relics make the exits show and holes can move the exits, so repaint the whole board.
    const auto hasRelic = [](const AnyBoard& board) {
        return std::ranges::count(gridOf(board), Kind::Relic, &Piece::kind) > 0;
    };
    return !area.isEmpty() && (hasRelic(a) || hasRelic(b)) ? area | areaOf(GemsEditing().size(a))
                                                           : area;
}

Grid<Contents> GemsEditing::contents(const AnyBoard& board) const {
    const Grid<Piece>& grid = gridOf(board);
    Grid<Contents> contents(grid.size());
    for (const Cell cell : grid.cells())
        if (const Piece piece = grid[cell]; piece != Piece{} && piece != blankOf(board))
            contents[cell].ground = codeOf(piece);
    return contents;
}

bool GemsEditing::draw(AnyBoard& board, std::span<const Cell> cells, Brush brush) const {
    for (const Cell cell : cells)
        gridOf(board)[cell] = GemsPalette::drawnOver(gridOf(board)[cell], brush);
    return true;
}

void GemsEditing::erase(AnyBoard& board, std::span<const Cell> cells) const {
    setCells(gridOf(board), cells, Piece{});
}

void GemsEditing::move(AnyBoard& board, const QRect& area, const CellMap& map) const {
    moveCells(gridOf(board), area, map);
}

void GemsEditing::copy(AnyBoard& board, const AnyBoard& source, const QRect& area,
                       const CellMap& map) const {
    copyCells(gridOf(board), gridOf(source), area, map);
}

void GemsEditing::reshape(AnyBoard& board, Size size, const CellMap& map) const {
    reshapeGrid(gridOf(board), size, map, blankOf(board));
}

void GemsDisplay::paint(QPainter& painter, const AnyBoard& board, const BoardGeometry& geometry,
                        const Theme& theme, const QRectF& exposed) const {
    const Grid<Piece>& grid = gridOf(board);
    paintSlimGemsFloor(painter, grid, geometry, theme);
    PieceSprites sprites(geometry, theme.onDark());
    for (const Cell cell : cellsOf(geometry.cellsIn(exposed)))
        if (grid[cell].isPresent() || grid[cell].ice > 0)
            painter.drawPixmap(geometry.rectOf(cell).topLeft(), sprites.of(grid[cell]));
}

void GemsDisplay::paintSwatch(QPainter& painter, const QRectF& rect, Brush brush,
                              const Theme& theme) const {
    const Piece piece = GemsPalette::sampleOf(brush);
    if (piece.isPresent() || piece.chained || piece.ice > 0)
        return paintPiece(painter, rect, piece, theme.onDark());
    const UnitSquare square(painter, rect);
    painter.setPen(roundPen(theme.quiet, 0.12));
    painter.setBrush(piece.kind == Kind::Hole ? theme.window : theme.floorAlternate);
    painter.drawRoundedRect(QRectF(-0.75, -0.75, 1.5, 1.5), 0.2, 0.2);
    if (piece.kind == Kind::Hole)
        painter.drawLines(QList<QLineF>{{-0.35, -0.35, 0.35, 0.35}, {-0.35, 0.35, 0.35, -0.35}});
}

std::vector<Finding> GemsAnalysis::findings(const AnyBoard& board) const {
    using enum gems::ProblemCode;
    const auto& design = std::get<Design>(board);
    const bool overAtOnce =
        gems::Game(oldestRulesFor(design), design, 0).status() != gems::Status::Playing;
    std::vector<Finding> findings;
    for (const gems::Problem& problem : gems::findProblems(design)) {
        // A shape that waits for its colours is no mistake, and the verdict says what to do.
        if (problem.code == UnseededPuzzle)
            continue;
        const bool preventsPlay =
            overAtOnce && (problem.code == NoPieces || problem.code == NoFirstMove ||
                           problem.code == GoalAlreadyMet || problem.code == TargetMissing);
        findings.push_back({describe(problem), problem.cells, preventsPlay, fixLabel(problem),
                            [problem](const AnyBoard& broken) -> std::optional<AnyBoard> {
                                return gems::fixed(std::get<Design>(broken), problem);
                            },
                            gems::rulesOutTheGoal(problem)});
    }
    return findings;
}

} // namespace serpentine
