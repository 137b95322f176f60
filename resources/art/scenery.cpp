#include "resources/art/scenery.h"

#include "resources/art/land/vista.h"
#include "resources/theme/drawing.h"

namespace serpentine {
namespace {

void paintStud(QPainter& painter, QPointF at, qreal radius, const Scenery& scenery) {
    // Each landscape has its own shape of stud.
    const int cut = static_cast<int>(scenery.landscape);
    const int points = 4 + cut % 5;
    const UnitSquare square(painter, {at - QPointF(radius, radius), QSizeF(2, 2) * radius});
    QLinearGradient shine(-0.6, -0.8, 0.6, 0.8);
    shine.setStops({{0, withLuminance(scenery.tint, 0.85)}, {1, withLuminance(scenery.tint, 0.2)}});
    painter.setPen(roundPen(withLuminance(scenery.tint, 0.02), 0.12));
    painter.setBrush(shine);
    painter.drawPolygon(starPolygon(points, 1, cut < 5 ? 0.66 : 0.82));
    painter.setBrush(scenery.tint);
    painter.drawEllipse(QPointF(), 0.3, 0.3);
}

} // namespace

void paintScenery(QPainter& painter, QSizeF size, const Scenery& scenery, const Theme& theme) {
    if (theme.isHighContrast())
        return painter.fillRect(QRectF({}, size), theme.window);
    painter.save();
    const qreal scale = size.height() / vistaHeight;
    painter.scale(scale, scale);
    paintVista(painter, size.width() / scale, scenery, theme);
    painter.restore();
}

Theme themeIn(const Scenery& scenery, Theme theme) {
    if (theme.isHighContrast())
        return theme;
    for (QColor* colour : {&theme.floor, &theme.floorAlternate})
        *colour = withLuminance(blended(*colour, scenery.tint, 0.24), luminanceOf(*colour));
    theme.wall = withLuminance(blended(scenery.tint, Qt::gray, 0.45), luminanceOf(theme.wall));
    return theme;
}

void paintShadow(QPainter& painter, const QPainterPath& outline, qreal width, const Theme& theme) {
    for (const qreal spread : {1.0, 0.75, 0.5})
        painter.strokePath(outline,
                           roundPen(withAlpha(ink, theme.isLight() ? 0.06 : 0.2), width * spread));
}

void paintFrame(QPainter& painter, const QPainterPath& outline, qreal width, const Scenery& scenery,
                const Theme& theme) {
    if (theme.isHighContrast())
        return painter.strokePath(outline, roundPen(theme.wall, width / 2));
    const QRectF bounds = outline.boundingRect();
    const QColor stuff = blended(scenery.tint, 0xb0a898, 0.3);
    const qreal lift = theme.isLight() ? 1.7 : 1;
    QLinearGradient metal(bounds.topLeft(), bounds.bottomRight());
    for (const auto& [at, luminance] :
         {std::pair(0.0, 0.36), {0.3, 0.11}, {0.5, 0.26}, {0.75, 0.08}, {1.0, 0.2}})
        metal.setColorAt(at, withLuminance(stuff, luminance * lift));
    painter.strokePath(outline,
                       roundPen(withLuminance(stuff, theme.isLight() ? 0.1 : 0.008), width));
    painter.strokePath(outline,
                       QPen(metal, width * 0.76, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(outline.translated(-width / 9, -width / 9),
                       roundPen(withAlpha(Qt::white, 0.28), width / 7));
    constexpr int mostStuds = 13;
    for (int corner = 0; outline.elementCount() <= mostStuds && corner < outline.elementCount();
         ++corner)
        paintStud(painter, outline.elementAt(corner), 1.2 * width, scenery);
}

} // namespace serpentine
