#include "app/ui/key_picture.h"

#include "resources/art/board_geometry.h"
#include "resources/theme/drawing.h"
#include "resources/theme/theme.h"
#include "resources/theme/typography.h"

namespace serpentine {

Picture keysPicture(const KeyBindings& keys, int player) {
    return [keys, player](QPainter& painter, const QRectF& area, const Theme& theme) {
        const auto geometry = BoardGeometry::fitted({3, 2}, area, 1);
        const QFont font = sized(painter.font(), 1, true);
        painter.save();
        for (const Direction direction : allDirections) {
            const Cell below{1, 1};
            const Cell cell = direction == Direction::Down ? below : neighbour(below, direction);
            const QRectF cap = geometry.rectOf(cell).adjusted(1.5, 1.5, -1.5, -1.5);
            painter.setPen(theme.quiet);
            painter.setBrush(theme.raised);
            painter.drawRoundedRect(cap, 4, 4);
            drawFitted(painter, cap, Qt::AlignCenter, keys.nameOf(keys.keyOf({player, direction})),
                       font, theme.text);
        }
        painter.restore();
    };
}

void paintPad(QPainter& painter, const QRectF& area, const Theme& theme) {
    const qreal side = std::min(area.width(), area.height());
    const UnitSquare square(painter, {area.center() - QPointF(side, side) / 2, QSizeF(side, side)});
    QPainterPath body({-0.55, -0.5});
    body.lineTo(0.55, -0.5);
    body.cubicTo(1.1, -0.5, 1.15, 1.1, 0.42, 0.3);
    body.lineTo(-0.42, 0.3);
    body.cubicTo(-1.15, 1.1, -1.1, -0.5, -0.55, -0.5);
    painter.setPen(roundPen(theme.quiet, 0.05));
    painter.setBrush(theme.raised);
    painter.drawPath(body);
    painter.setPen(roundPen(theme.text, 0.12));
    painter.drawLines(QList<QLineF>{{-0.68, -0.1, -0.32, -0.1}, {-0.5, -0.28, -0.5, 0.08}});
    painter.setPen(roundPen(theme.accent, 0.16));
    for (const qreal turns : {0.0, 0.25, 0.5, 0.75})
        painter.drawPoint(QPointF(0.5, -0.1) + polar(0.19, turns));
}

} // namespace serpentine
