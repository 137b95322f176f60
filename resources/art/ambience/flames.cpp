#include "resources/art/ambience/flames.h"

#include "resources/theme/drawing.h"

#include <array>

namespace serpentine {

namespace {

/// A drop whose round end is at `foot`, and whose point waves.
void addTongue(QPainterPath& path, const Flame& flame, qreal from, qreal to, qreal width) {
    constexpr int steps = 18;
    QPolygonF outline;
    for (int step = 0; step <= steps; ++step) {
        const qreal along = std::pow(1.0 * step / steps, 1.5);
        const qreal up = std::lerp(from, to, along);
        const qreal sway = 0.11 * up * qSin(2 * M_PI * (1.1 * up - flame.phase));
        const QPointF middle(flame.lean * up * qSqrt(qAbs(up)) + sway, -up);
        const QPointF half(1.6 * width * qSqrt(along) * std::pow(1 - along, 1.35), 0);
        outline.append(flame.height * (middle + half));
        outline.prepend(flame.height * (middle - half));
    }
    path.addPolygon(outline);
    path.closeSubpath();
}

QPainterPath shapeOf(const Flame& flame, int layer) {
    static constexpr std::array<qreal, Flame::layers> sizes{1, 0.76, 0.5};
    const qreal size = sizes.at(static_cast<std::size_t>(layer));
    const qreal stretch = 0.86 + 0.14 * qCos(2 * M_PI * (flame.phase - 0.08 * layer));
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    addTongue(path, flame, -0.1 - 0.05 * size, size * stretch, 0.5 * size);
    // As the flame sinks, its tip breaks away, rises and burns out.
    if (const qreal left = 1 - flame.phase; layer == 0)
        addTongue(path, flame, 1.2 - 0.62 * left, 1.2 - 0.22 * left, 0.15 * left);
    return path;
}

void strokeOutline(QPainter& painter, const QRectF& outline, qreal lineWidth, const QPen& pen) {
    painter.setPen(pen);
    painter.drawRoundedRect(outline, 1.8 * lineWidth, 1.8 * lineWidth);
}

} // namespace

void Flame::paint(QPainter& painter, int layer, const Theme& theme) const {
    if (theme.isHighContrast()) {
        if (layer < 2)
            painter.fillPath(shapeOf(*this, layer), layer == 0 ? theme.gold : theme.window);
        return;
    }
    static constexpr std::array<QRgb, layers> colours{0xf5401a, 0xff9a1a, 0xffe45c};
    painter.fillPath(shapeOf(*this, layer), QColor(colours.at(static_cast<std::size_t>(layer))));
}

QRectF Flame::boundsOf(int layer) const {
    return shapeOf(*this, layer).boundingRect();
}

void paintFirelight(QPainter& painter, const QRectF& outline, qreal reach, qreal lineWidth,
                    const Theme& theme) {
    if (theme.isHighContrast())
        return;
    constexpr int rings = 16;
    for (int ring = rings; ring > 0; --ring) {
        const qreal out = ring / (rings + 1.0);
        strokeOutline(painter, outline, lineWidth,
                      roundPen(withAlpha(blended(0xff9a20, 0xff3010, out), 0.13 - 0.11 * out),
                               2 * reach * out));
    }
    strokeOutline(painter, outline, lineWidth, roundPen(0xffb81f, 1.4 * lineWidth));
}

void paintHeartOfFire(QPainter& painter, const QRectF& outline, qreal lineWidth,
                      const Theme& theme) {
    const bool stark = theme.isHighContrast();
    strokeOutline(painter, outline, lineWidth,
                  roundPen(stark ? theme.gold : QColor(0xffe45c), lineWidth));
    if (!stark)
        strokeOutline(painter, outline, lineWidth, roundPen(0xfffbe0, 0.45 * lineWidth));
}

Picture inFlames(const Picture& picture) {
    return [picture](QPainter& painter, const QRectF& area, const Theme& theme) {
        const qreal unit = std::min(area.height(), area.width() / 1.7);
        const QPointF foot = area.center() + QPointF(0, 0.34 * unit);
        for (int layer = 0; layer < Flame::layers; ++layer) {
            for (int place = -3; place <= 3; ++place) {
                painter.save();
                painter.setRenderHint(QPainter::Antialiasing);
                painter.translate(foot + QPointF(0.2 * place * unit, 0));
                Flame{(0.74 - 0.05 * qAbs(place)) * unit, 0.05 * place,
                      std::fmod(0.37 * (place + 3), 1)}
                    .paint(painter, layer, theme);
                painter.restore();
            }
        }
        picture(painter, {foot - QPointF(0.66, 0.3) * unit, QSizeF(1.32, 0.44) * unit}, theme);
    };
}

} // namespace serpentine
