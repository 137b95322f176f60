#include "resources/art/gems/rule_pictures.h"

#include "core/gems/rules/board.h"
#include "resources/art/gems/gem_art.h"
#include "resources/art/gems/gem_floor.h"
#include "resources/art/shine.h"
#include "resources/theme/drawing.h"
#include "resources/theme/surfaces.h"

namespace serpentine {

namespace {

using Pieces = Grid<gems::Piece>;

/// Places two things of these sizes side by side with an arrow between them, as large as fits.
/// Paints the arrow, and returns their places.
std::pair<QRectF, QRectF> paintArrowBetween(QPainter& painter, const QRectF& area, QSizeF left,
                                            QSizeF right, const Theme& theme) {
    const qreal gap = 0.2 * (left.width() + right.width());
    const qreal width = left.width() + gap + right.width();
    const qreal unit = 0.94 * std::min(area.width() / width,
                                       area.height() / std::max(left.height(), right.height()));
    const auto placed = [&](qreal from, QSizeF size) {
        return QRectF(area.center() + unit * QPointF(from - width / 2, -size.height() / 2),
                      unit * size);
    };
    const UnitSquare square(painter, placed(left.width(), {gap, gap}));
    painter.setPen(roundPen(ink, 0.1));
    painter.setBrush(theme.isHighContrast() ? QBrush(theme.accent)
                                            : glaze(tones::gold, {-1, -0.6, 2, 1.2}));
    painter.drawPolygon(
        QPolygonF({{-.66, -.26}, {0, -.26}, {0, -.64}, {.72, 0}, {0, .64}, {0, .26}, {-.66, .26}}));
    return {placed(0, left), placed(left.width() + gap, right)};
}

BoardGeometry geometryIn(const QRectF& area, const Pieces& pieces, const QPainter& painter) {
    return BoardGeometry::fitted(pieces.size(), area, painter.device()->devicePixelRatio());
}

void paintOnTiles(QPainter& painter, const QRectF& area, const Pieces& pieces, const Theme& theme) {
    const BoardGeometry geometry = geometryIn(area, pieces, painter);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Cell cell : pieces.cells()) {
        if (pieces[cell].kind != gems::Kind::Hole)
            paintGemsTile(painter, cell, geometry, theme);
        paintPiece(painter, geometry.rectOf(cell), pieces[cell], theme);
    }
    painter.restore();
}

void paintSparklesWhereCleared(QPainter& painter, const QRectF& area, const Pieces& before,
                               const Pieces& after, const Theme& theme) {
    const BoardGeometry geometry = geometryIn(area, after, painter);
    for (const Cell cell : after.cells()) {
        if (after[cell] != gems::Piece{} || !before.contains(cell) || !before[cell].isPresent())
            continue;
        const UnitSquare square(painter, geometry.rectOf(cell));
        paintGlow(painter, {}, 0.9, withAlpha(tones::gold.body, 0.7), theme);
        paintGlint(painter, {}, 0.66);
        paintGlint(painter, {0.5, -0.5}, 0.28, tones::gold.light);
    }
}

/// Swaps the pair in the middle of a board that has no line.
gems::Turn swapOf(const Pieces& pair) {
    constexpr gems::Move move{{3, 3}, {4, 3}};
    constexpr int colours = 5;
    gems::Design design{.cells = Pieces({8, 7}), .refill = false};
    for (const Cell cell : design.cells.cells())
        design.cells[cell] = {gems::Kind::Gem,
                              static_cast<gems::Colour>((cell.x + 2 * cell.y) % colours)};
    // With few gems of a bomb's colour, the blast of each can be told apart.
    if (const gems::Piece partner = pair[{1, 0}];
        pair[{0, 0}].kind == gems::Kind::Prism && partner.kind == gems::Kind::Bomb) {
        const gems::Piece plain{gems::Kind::Gem, partner.colour};
        std::ranges::replace(design.cells, plain,
                             gems::Piece{gems::Kind::Gem, gems::Colour::White});
        design.cells[{1, 1}] = design.cells[{1, 5}] = plain;
    }
    design.cells[move.from] = pair[{0, 0}];
    design.cells[move.to] = pair[{1, 0}];
    gems::Turn turn;
    gems::Board(gems::rulebook.back(), design).play(move, &turn);
    return turn;
}

void paintTaken(QPainter& painter, const QRectF& area, const gems::Turn& turn, const Theme& theme) {
    const BoardGeometry geometry = geometryIn(area, turn.before, painter);
    const gems::Step& step = turn.steps.front();
    const qreal gap = geometry.cellSize / 20;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Cell cell : turn.before.cells())
        paintGemsTile(painter, cell, geometry, theme);
    painter.setPen(Qt::NoPen);
    for (const auto& [cell, piece] : step.removed) {
        const QRectF place = geometry.rectOf(cell);
        painter.setBrush(theme.isHighContrast() ? QBrush(theme.accent) : glaze(tones::gold, place));
        painter.drawRoundedRect(place.adjusted(gap, gap, -gap, -gap), 3 * gap, 3 * gap);
        // Only the pieces that decide the outcome are shown: the pair, and the colour of a prism's
        // partner.
        const gems::Blast& first = step.blasts.front();
        if (cell == turn.move->from || cell == turn.move->to ||
            (first.kind == gems::Kind::Prism && turn.before[turn.move->to].isGem() &&
             piece.colour == first.colour))
            paintPiece(painter, place, piece, theme);
    }
    painter.restore();
}

} // namespace

Picture changePicture(PieceRows before, PieceRows after) {
    return [before = piecesIn(before),
            after = piecesIn(after)](QPainter& painter, const QRectF& area, const Theme& theme) {
        // A single result is the point of the picture, so it is larger.
        const qreal emphasis = after.size().area() == 1 ? 1 + 0.22 * before.width() : 1;
        const auto [left, right] =
            paintArrowBetween(painter, area, QSizeF(before.width(), before.height()),
                              emphasis * QSizeF(after.width(), after.height()), theme);
        paintOnTiles(painter, left, before, theme);
        paintOnTiles(painter, right, after, theme);
        paintSparklesWhereCleared(painter, right, before, after, theme);
    };
}

Picture swapPicture(std::string_view pair) {
    return [pair = piecesIn({pair})](QPainter& painter, const QRectF& area, const Theme& theme) {
        const gems::Turn turn = swapOf(pair);
        const auto [left, right] = paintArrowBetween(
            painter, area, {5.4, 2.7}, QSizeF(turn.before.width(), turn.before.height()), theme);
        paintOnTiles(painter, left, pair, theme);
        paintTaken(painter, right, turn, theme);
    };
}

} // namespace serpentine
