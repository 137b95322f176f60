#include "resources/art/snake/looks/patch.h"

#include "resources/theme/drawing.h"

namespace serpentine::patches {

QPainterPath lineAlong(const QPainterPath& way, qreal width) {
    return QPainterPathStroker(roundPen(ink, width)).createStroke(way).simplified();
}

QPainterPath paired(const QPainterPath& right) {
    return right | right * QTransform::fromScale(-1, 1);
}

Patches plain(const QPainterPath& shape, const QColor& colour) {
    return {{shape.toFillPolygon(), colour}};
}

Patches outlined(const QPainterPath& shape, const QColor& colour) {
    return plain(shape | lineAlong(shape, 16), ink) + plain(shape, colour);
}

Patches repeated(const QPainterPath& motif, const QColor& colour) {
    // Only short sides can follow a body round a corner.
    constexpr qreal longestSide = 9;
    const QPolygonF corners = (motif | motif.translated(motifLength, 0)).toFillPolygon();
    QPolygonF supple;
    for (qsizetype index = 1; index < corners.size(); ++index) {
        const QLineF side(corners[index - 1], corners[index]);
        const int pieces = qCeil(side.length() / longestSide);
        for (int piece = 0; piece < pieces; ++piece)
            supple << side.pointAt(1.0 * piece / pieces);
    }
    return {{supple, colour}};
}

} // namespace serpentine::patches
