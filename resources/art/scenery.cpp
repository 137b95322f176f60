#include "resources/art/scenery.h"

#include "core/base/random.h"
#include "resources/art/skyline.h"
#include "resources/theme/drawing.h"

#include <array>

namespace serpentine {
namespace {

/// The sky's colour, and the luminance of each part of the scenery.
struct Lighting {
    QColor sky; ///< Blended with the scenery's tint at the top of the sky.
    qreal zenith = 0;
    qreal horizon = 0;
    std::array<qreal, skylineLayers> layers{}; ///< The furthest first.
};

Lighting lightingOf(const Theme& theme) {
    return theme.isLight() ? Lighting{0x58b0ff, 0.72, 0.95, {0.82, 0.71, 0.6}}
                           : Lighting{0x2828a0, 0.008, 0.07, {0.036, 0.018, 0.007}};
}

void paintSunOrMoon(QPainter& painter, const QRectF& area, const Theme& theme) {
    const UnitSquare square(painter, area);
    const QColor light = theme.isLight() ? 0xffe27a : 0xf4ecd0;
    QRadialGradient halo({}, 2.6);
    halo.setStops(
        {{0.2, withAlpha(light, theme.isLight() ? 0.6 : 0.14)}, {1, withAlpha(light, 0)}});
    painter.setBrush(halo);
    painter.drawEllipse(QPointF(), 2.6, 2.6);
    QPainterPath crescent({0, -1});
    crescent.arcTo(-1, -1, 2, 2, 90, -180);
    crescent.arcTo(theme.isLight() ? QRectF(1, -1, -2, 2) : QRectF(-0.45, -1, 0.9, 2), -90, 180);
    painter.rotate(28);
    painter.fillPath(crescent, light);
}

void paintSky(QPainter& painter, QSizeF size, const Scenery& scenery, const Theme& theme) {
    const Lighting lighting = lightingOf(theme);
    const QColor overhead = blended(scenery.tint, lighting.sky, 0.7);
    QLinearGradient sky(0, 0, 0, 0.66 * size.height());
    sky.setStops({{0, withLuminance(overhead, lighting.zenith)},
                  {1, withLuminance(scenery.tint, lighting.horizon)}});
    painter.fillRect(QRectF({}, size), sky);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const qreal unit = size.height() / 100;
    if (scenery.hasSunOrMoon && scenery.landscape != Landscape::Cavern)
        paintSunOrMoon(painter, {size.width() - 7.5 * unit, 3 * unit, 6 * unit, 6 * unit}, theme);
    Random random(static_cast<std::uint64_t>(scenery.landscape));
    const auto somewhere = [&] {
        return QPointF{randomShare(random) * size.width(), randomShare(random) * 52 * unit};
    };
    for (int count = 0; count < (theme.isLight() ? 7 : 70); ++count) {
        const QPointF at = somewhere();
        const qreal scale = unit * (0.4 + randomShare(random));
        painter.setBrush(
            withAlpha(Qt::white, theme.isLight() ? 0.4 : 0.12 + 0.25 * randomShare(random)));
        if (theme.isLight())
            painter.drawRoundedRect(QRectF(at, QSizeF(17, 2.4) * scale), 1.2 * scale, 1.2 * scale);
        else
            painter.drawEllipse(at, 0.14 * scale, 0.14 * scale);
    }
}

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
    paintSky(painter, size, scenery, theme);
    painter.scale(size.height(), size.height());
    for (int layer = 0; const qreal luminance : lightingOf(theme).layers) {
        painter.setBrush(withLuminance(scenery.tint, luminance));
        for (const QPolygonF& shape :
             skyline(scenery.landscape, layer++, size.width() / size.height()))
            painter.drawPolygon(shape);
    }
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
