#include "resources/art/gems/gems_pictures.h"

#include "core/gems/formats/design_text.h"
#include "resources/art/gems/gem_art.h"
#include "resources/theme/drawing.h"

namespace serpentine {

Grid<gems::Piece> piecesIn(PieceRows rows) {
    Grid<gems::Piece> pieces(
        {static_cast<int>(words(*rows.begin()).size()), static_cast<int>(rows.size())});
    for (const Cell cell : pieces.cells())
        pieces[cell] = gems::parsePiece(words(rows.begin()[cell.y]).at(cell.x)).value();
    return pieces;
}

Picture piecesPicture(PieceRows rows, GemSet set) {
    return
        [pieces = piecesIn(rows), set](QPainter& painter, const QRectF& area, const Theme& theme) {
            const auto geometry =
                BoardGeometry::fitted(pieces.size(), area, painter.device()->devicePixelRatio());
            for (const Cell cell : pieces.cells())
                paintPiece(painter, geometry.rectOf(cell), pieces[cell], theme, 0, set);
        };
}

Picture gemPicture(gems::Colour colour, GemSet set) {
    return [colour, set](QPainter& painter, const QRectF& area, const Theme& theme) {
        paintPiece(painter, squareIn(area), {gems::Kind::Gem, colour}, theme, 0, set);
    };
}

void paintMinute(QPainter& painter, const QRectF& area, const Theme& theme) {
    paintPiece(painter, area, {.kind = gems::Kind::Timer, .movesLeft = 60}, theme);
}

void paintRipples(QPainter& painter, const QRectF& area, const Theme& theme) {
    const UnitSquare square(painter, area);
    for (const qreal radius : {0.7, 0.9}) {
        painter.setPen(QPen(withAlpha(gemColour(gems::Colour::Green), 1.3 - radius), 0.06));
        painter.drawEllipse(QPointF(), radius, radius);
    }
    paintPiece(painter, {-0.62, -0.62, 1.24, 1.24}, {gems::Kind::Gem, gems::Colour::Green}, theme);
}

} // namespace serpentine
