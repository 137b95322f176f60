#include "resources/art/board_picture.h"

#include "core/gems/rules/board.h"
#include "resources/art/gems/gem_art.h"
#include "resources/art/gems/gem_floor.h"
#include "resources/art/gems/piece_sprites.h"
#include "resources/art/snake/arena_art.h"

#include <QPainter>

namespace serpentine {
namespace {

BoardGeometry fittedWithRim(Size size, const QRectF& area, const QPainter& painter) {
    const qreal rim = 2 + std::min(area.width(), area.height()) / 50;
    return BoardGeometry::fitted(size, area.adjusted(rim, rim, -rim, -rim),
                                 painter.device()->devicePixelRatio());
}

} // namespace

void paintBoard(QPainter& painter, const QRectF& area, const gems::Design& design,
                const Theme& theme) {
    gems::Turn opening;
    const gems::Board dealt(oldestRulesFor(design), design, 0, &opening);
    paintPosition(painter, area, design, opening.before, theme);
}

void paintPosition(QPainter& painter, const QRectF& area, const gems::Design& design,
                   const Grid<gems::Piece>& pieces, const Theme& theme) {
    const BoardGeometry geometry =
        fittedInFrame(design.cells.size(), area, painter.device()->devicePixelRatio());
    paintGemsFloor(painter, design.cells, geometry, theme);
    PieceSprites sprites(geometry, theme.onDark());
    for (const Cell cell : design.cells.cells())
        painter.drawPixmap(geometry.rectOf(cell).topLeft(), sprites.of(pieces[cell]));
}

void paintBoard(QPainter& painter, const QRectF& area, const snake::Arena& arena,
                const Theme& theme) {
    const BoardGeometry geometry = fittedWithRim(arena.tiles.size(), area, painter);
    paintArena(painter, arena, geometry, theme, area);
    paintArenaMarkers(painter, arena, geometry, theme, area);
}

} // namespace serpentine
