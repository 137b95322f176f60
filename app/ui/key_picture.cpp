#include "app/ui/key_picture.h"

#include "resources/art/board_geometry.h"
#include "resources/theme/lettering.h"
#include "resources/theme/surfaces.h"

namespace serpentine {

Picture keysPicture(const KeyBindings& keys, int player) {
    return [keys, player](QPainter& painter, const QRectF& area, const Theme& theme) {
        const auto geometry = BoardGeometry::fitted({3, 2}, area, 1);
        for (const Direction direction : allDirections) {
            const Cell below{1, 1};
            const Cell cell = direction == Direction::Down ? below : neighbour(below, direction);
            const QRectF cap = geometry.rectOf(cell);
            const QRectF face =
                paintButton(painter, cap, tones::slate, {}, theme, cap.height() / 6);
            drawLettering(painter, face, keys.nameOf(keys.keyOf({player, direction})),
                          {heavyFont(0.4 * cap.height())});
        }
    };
}

void paintPad(QPainter& painter, const QRectF& area, const Theme& theme) {
    const UnitSquare square(painter, squareIn(area, 1.1));
    QPainterPath body({-0.55, -0.5});
    body.lineTo(0.55, -0.5);
    body.cubicTo(1.1, -0.5, 1.15, 1.1, 0.42, 0.3);
    body.lineTo(-0.42, 0.3);
    body.cubicTo(-1.15, 1.1, -1.1, -0.5, -0.55, -0.5);
    const bool stark = theme.isHighContrast();
    painter.setPen(roundPen(stark ? theme.line : outlineOf(tones::slate), 0.05));
    painter.setBrush(stark ? theme.window : tones::slate.shade);
    painter.drawPath(body.translated(0, stark ? 0 : 0.08));
    if (!stark) {
        painter.setBrush(glaze(tones::slate, body.boundingRect()));
        painter.drawPath(body);
    }
    painter.setPen(roundPen(Qt::white, 0.12));
    painter.drawLines(QList<QLineF>{{-0.68, -0.1, -0.32, -0.1}, {-0.5, -0.28, -0.5, 0.08}});
    for (int place = 0; const Tone& tone : {tones::yellow, tones::red, tones::green, tones::blue}) {
        painter.setPen(roundPen(tone.body, 0.18));
        painter.drawPoint(QPointF(0.5, -0.1) + polar(0.19, place++ / 4.0));
    }
}

} // namespace serpentine
