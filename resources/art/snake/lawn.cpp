#include "resources/art/snake/lawn.h"

#include "resources/theme/drawing.h"
#include "resources/theme/surfaces.h"

namespace serpentine {

namespace {

// Cell sizes in pixels, below which a detail would be noise.
constexpr qreal leastForTufts = 20;
constexpr qreal leastForStones = 9;

/// About one cell in five has a tuft, always the same one.
void paintTuft(QPainter& painter, const QRectF& rect, Cell cell, const QColor& colour) {
    Random random(static_cast<std::uint64_t>(cell.y) << 16 | static_cast<std::uint64_t>(cell.x));
    if (random.below(5) != 0)
        return;
    const UnitSquare square(painter, rect);
    const qreal x = randomShare(random) - 0.5;
    painter.translate(x, randomShare(random) * 0.9 - 0.2);
    QPainterPath blades;
    blades.setFillRule(Qt::WindingFill);
    for (const QPointF tip : {QPointF(-0.3, -0.3), QPointF(0.04, -0.48), QPointF(0.32, -0.26)}) {
        blades.moveTo(tip.x() / 3 - 0.07, 0);
        blades.quadTo({tip.x() / 3 - 0.05, tip.y() * 0.7}, tip);
        blades.quadTo(tip.x() / 3 + 0.07, tip.y() * 0.5, tip.x() / 3 + 0.07, 0);
    }
    painter.fillPath(blades, colour);
}

} // namespace

Lawn Lawn::of(const Theme& theme, const QColor& tint) {
    if (theme.isHighContrast())
        return {theme, theme.floor, theme.floorAlternate, {theme.wall, theme.wall, theme.wall}};
    // Hues are turned and not mixed, since green and a warm tint would mix to mud.
    constexpr int green = 166;
    const int away = qRound(std::remainder(tint.hslHue() - green, 360));
    const QColor grass = QColor::fromHsl(green + away / 9, 225, 50);
    // A green wall would be lost on the grass.
    const int hue = std::abs(away) < 45 ? tones::slate.body.hslHue() : tint.hslHue();
    const auto stone = [hue](qreal luminance) {
        return withLuminance(QColor::fromHsl(hue, 128, 140), luminance);
    };
    return {theme.onDark(),
            withLuminance(grass, 0.036),
            withLuminance(grass, 0.052),
            {stone(0.6), stone(0.265), stone(0.05)}};
}

void paintGrass(QPainter& painter, const BoardGeometry& geometry, const QRect& cells,
                const Lawn& lawn) {
    const bool tufts = geometry.cellSize >= leastForTufts && !lawn.theme.isHighContrast();
    const QColor blades = lawn.grass.lighter(155);
    for (const Cell offset : CellRange({cells.width(), cells.height()})) {
        const Cell cell = offset + Cell{cells.x(), cells.y()};
        const QRectF rect = geometry.rectOf(cell);
        painter.fillRect(rect, (cell.x + cell.y) % 2 == 0 ? lawn.grass : lawn.mown);
        if (tufts)
            paintTuft(painter, rect, cell, blades);
    }
}

void paintLawnLight(QPainter& painter, const QRectF& area, const Lawn& lawn) {
    if (lawn.theme.isHighContrast())
        return;
    const UnitSquare square(painter, area);
    constexpr QColor dusk(0x00, 0x10, 0x38);
    QRadialGradient light({-0.15, -0.3}, 1.75);
    light.setStops({{0, withAlpha(QColor(0x00e890), 0.1)},
                    {0.45, withAlpha(dusk, 0)},
                    {1, withAlpha(dusk, 0.42)}});
    painter.fillRect(QRectF(-1, -1, 2, 2), light);
}

void paintWall(QPainter& painter, const QRectF& cell, Sides joined, const Lawn& lawn) {
    const UnitSquare square(painter, cell);
    const auto reach = [joined](Direction side) { return joined.has(side) ? 3.0 : 1.0; };
    const QRectF run(QPointF(-reach(Direction::Left), -reach(Direction::Up)),
                     QPointF(reach(Direction::Right), reach(Direction::Down)));
    const auto layer = [&painter](const QRectF& rect, qreal radius, const QBrush& brush) {
        painter.setBrush(brush);
        painter.drawRoundedRect(rect, radius, radius);
    };
    const Tone& tone = lawn.wall;
    if (lawn.theme.isHighContrast())
        return layer(run, 0.4, tone.body);
    layer(run, 0.42, outlineOf(tone));
    layer(run.adjusted(0.08, 0.08, -0.08, -0.08), 0.36, tone.shade);
    if (cell.width() < leastForStones) {
        layer(run.adjusted(0, 0, 0, -0.5), 0.4, tone.light);
        return layer(run.adjusted(0, 0.25, 0, -0.5), 0.4, tone.body);
    }
    const QRectF top(QPointF(-0.93, -0.93),
                     QPointF(0.93, joined.has(Direction::Down) ? 0.93 : 0.54));
    layer(top, 0.34, blended(tone.body, tone.light, 0.7));
    QLinearGradient face(top.topLeft(), top.bottomLeft() + QPointF(0.6, 0));
    face.setStops(
        {{0, blended(tone.body, tone.light, 0.25)}, {1, blended(tone.body, tone.shade, 0.3)}});
    layer(top.adjusted(0.06, 0.09, 0, 0), 0.32, face);
    QLinearGradient gloss(0, -0.72, 0, -0.1);
    gloss.setStops({{0, withAlpha(Qt::white, 0.42)}, {1, withAlpha(Qt::white, 0.03)}});
    layer({-0.68, -0.72, 1.4, 0.62}, 0.24, gloss);
}

QColor earthOf(const Lawn& lawn) {
    return lawn.theme.isHighContrast() ? QColor(0x303030) : QColor(0x3d3028);
}

void paintBarren(QPainter& painter, const QRectF& cell, const Lawn& lawn) {
    const UnitSquare square(painter, cell);
    painter.fillRect(QRectF(-1, -1, 2, 2), withAlpha(earthOf(lawn), 0.8));
    painter.setPen(QPen(withAlpha(lawn.theme.quiet, 0.18), 0.12));
    for (const qreal shift : {-2.0, -1.0, 0.0, 1.0, 2.0})
        painter.drawLine(QPointF(shift - 2, 2), QPointF(shift + 2, -2));
}

} // namespace serpentine
