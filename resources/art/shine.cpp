#include "resources/art/shine.h"

#include "resources/theme/drawing.h"
#include "resources/theme/surfaces.h"

namespace serpentine {

void paintGlow(QPainter& painter, QPointF centre, qreal radius, const QColor& colour,
               const Theme& theme) {
    if (theme.isHighContrast())
        return;
    const qreal strength = colour.alphaF();
    QRadialGradient light(centre, radius);
    light.setStops({{0, colour},
                    {0.35, withAlpha(colour, 0.55 * strength)},
                    {0.7, withAlpha(colour, 0.15 * strength)},
                    {1, withAlpha(colour, 0)}});
    painter.fillRect(QRectF(centre - QPointF(radius, radius), QSizeF(2, 2) * radius), light);
}

void paintGlint(QPainter& painter, QPointF centre, qreal radius, const QColor& colour) {
    QPainterPath glint(centre + polar(radius, 0));
    for (int point = 1; point <= 4; ++point)
        glint.quadTo(centre + polar(radius / 12, (point - 0.5) / 4),
                     centre + polar(radius, point / 4.0));
    painter.fillPath(glint, colour);
}

void paintCutStar(QPainter& painter, const QRectF& area, bool earned, const Theme& theme,
                  qreal degrees) {
    constexpr Tone socket{{0x5a, 0x4e, 0xa6}, {0x3a, 0x2f, 0x7e}, {0x1b, 0x14, 0x50}};
    const UnitSquare square(painter, area);
    painter.rotate(degrees);
    painter.translate(0, 0.07);
    const QPolygonF rim = starPolygon(5, 0.88, 0.47);
    if (theme.isHighContrast()) {
        painter.setPen(roundPen(theme.window, 0.26));
        painter.drawPolygon(rim);
        painter.setPen(roundPen(earned ? theme.gold : theme.line, 0.08));
        painter.setBrush(earned ? theme.gold : theme.window);
        return painter.drawPolygon(rim);
    }
    const Tone& tone = earned ? tones::yellow : socket;
    painter.setPen(roundPen(blended(tone.shade, ink, 0.35), 0.2));
    painter.drawPolygon(rim);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tone.body);
    painter.drawPolygon(rim);
    painter.setBrush(blended(tone.body, tone.light, 0.6));
    for (qsizetype corner = 1; corner < rim.size(); corner += 2)
        painter.drawPolygon(QPolygonF({{}, rim[corner], rim[(corner + 1) % rim.size()]}));
}

void paintTick(QPainter& painter, const QRectF& area, const Theme& theme) {
    const UnitSquare square(painter, area);
    const bool stark = theme.isHighContrast();
    painter.setPen(QPen(stark ? theme.window : outlineOf(tones::green), 0.13));
    painter.setBrush(stark ? QBrush(theme.accent) : QBrush(glaze(tones::green, {-1, -1, 2, 2})));
    painter.drawEllipse(QPointF(), 0.9, 0.9);
    painter.setPen(roundPen(stark ? theme.onAccent : QColor(Qt::white), 0.28));
    painter.drawPolyline(QPolygonF({{-0.42, 0.02}, {-0.1, 0.36}, {0.44, -0.32}}));
}

} // namespace serpentine
