#include "app/gems/gems_pictures.h"

#include "resources/art/gem_art.h"
#include "resources/theme/drawing.h"

namespace serpentine {
namespace {

using gems::Colour;
using gems::Kind;

gems::Piece pieceOf(QChar symbol) {
    if (const qsizetype colour = QStringView(u"rybgpwo").indexOf(symbol.toLower()); colour >= 0)
        return {symbol.isUpper() ? Kind::Bomb : Kind::Gem, static_cast<Colour>(colour)};
    if (symbol.isDigit())
        return {.kind = Kind::Timer, .movesLeft = static_cast<std::uint8_t>(symbol.digitValue())};
    switch (symbol.unicode()) {
    case '+': return {Kind::Cross, Colour::Blue};
    case '*': return {Kind::Prism};
    case '#': return {Kind::Rock};
    default: return {};
    }
}

} // namespace

Picture piecesPicture(const QStringList& rows) {
    return [rows](QPainter& painter, const QRectF& area, const Theme& theme) {
        const Size size{static_cast<int>(rows.first().size()), static_cast<int>(rows.size())};
        const auto geometry =
            BoardGeometry::fitted(size, area, painter.device()->devicePixelRatio());
        for (const Cell cell : CellRange(size))
            paintPiece(painter, geometry.rectOf(cell), pieceOf(rows[cell.y][cell.x]), theme);
    };
}

void paintMinute(QPainter& painter, const QRectF& area, const Theme& theme) {
    paintPiece(painter, area, {.kind = Kind::Timer, .movesLeft = 60}, theme);
}

void paintRipples(QPainter& painter, const QRectF& area, const Theme& theme) {
    const UnitSquare square(painter, area);
    for (const qreal radius : {0.7, 0.9}) {
        painter.setPen(QPen(withAlpha(gemColour(Colour::Green), 1.3 - radius), 0.06));
        painter.drawEllipse(QPointF(), radius, radius);
    }
    paintPiece(painter, {-0.62, -0.62, 1.24, 1.24}, {Kind::Gem, Colour::Green}, theme);
}

} // namespace serpentine
