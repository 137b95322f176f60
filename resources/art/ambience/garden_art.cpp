#include "resources/art/ambience/garden_art.h"

#include "resources/theme/drawing.h"
#include "resources/theme/theme.h"

#include <array>

namespace serpentine {

namespace {

constexpr Tone foliage{{0xb6, 0xf0, 0x78}, {0x3c, 0xb4, 0x4c}, {0x0e, 0x52, 0x34}};
constexpr Tone cherry{{0xff, 0xf0, 0xf6}, {0xff, 0x8c, 0xc0}, {0xa8, 0x2c, 0x6c}};

/// From the origin to 1 on the x axis. Its far end is pointed at a `roundness` of 0.
QPainterPath leafShape(qreal width, qreal roundness) {
    QPainterPath shape;
    shape.cubicTo(0.15, -width, 0.65 + 0.4 * roundness, -width, 1, 0);
    shape.cubicTo(0.65 + 0.4 * roundness, width, 0.15, width, 0, 0);
    return shape;
}

QLinearGradient alongALeaf(const QColor& foot, const QColor& tip) {
    QLinearGradient colours(0, 0, 1, 0);
    colours.setStops({{0.1, foot}, {1, tip}});
    return colours;
}

void paintVineLeaf(QPainter& painter, QPointF foot, qreal degrees, qreal length) {
    painter.save();
    painter.translate(foot);
    painter.rotate(degrees);
    painter.scale(length, length);
    painter.setPen(roundPen(foliage.shade, 0.06));
    painter.setBrush(
        alongALeaf(foliage.body.darker(115), blended(foliage.body, foliage.light, 0.8)));
    painter.drawPath(leafShape(0.42, 0));
    painter.setPen(roundPen(withAlpha(foliage.shade, 0.5), 0.045));
    painter.drawLine(QLineF(0, 0, 0.68, 0));
    painter.restore();
}

} // namespace

void paintSprig(QPainter& painter, const QPolygonF& stem, qreal leafLength, qreal share, int seed) {
    const qreal reached = std::min(1.4 * share, 1.0) * static_cast<qreal>(stem.size() - 1);
    const QPolygonF grown = stem.first(qRound(reached) + 1);
    // Flat ends, so that one sprig runs into the next without a joint.
    for (const auto& [colour, width] : {std::pair(foliage.shade, 0.22), {foliage.body, 0.12}}) {
        painter.setPen(QPen(colour, width * leafLength, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        painter.drawPolyline(grown);
    }
    Random random(static_cast<std::uint64_t>(seed));
    constexpr int leaves = 4;
    for (int leaf = 0; leaf < leaves; ++leaf) {
        const qreal along = (leaf + 0.1 + 0.4 * randomShare(random)) / leaves;
        const auto at = static_cast<qsizetype>(along * static_cast<qreal>(stem.size() - 1));
        const qreal turn = (leaf % 2 == 0 ? 1 : -1) * (30 + 28 * randomShare(random));
        const qreal size =
            (0.72 + 0.28 * randomShare(random)) * std::min((share - along / 1.4) / 0.3, 1.0);
        if (size > 0)
            paintVineLeaf(painter, stem[at], turn - QLineF(stem[at], stem[at + 1]).angle(),
                          size * leafLength);
    }
}

const Tone& blossomTone(int season) {
    static constexpr std::array<Tone, 4> seasons{
        cherry,
        {{0xff, 0xff, 0xff}, {0xe8, 0xe4, 0xff}, {0x6c, 0x60, 0xb0}},
        {{0xf4, 0xe8, 0xff}, {0xb4, 0x8c, 0xff}, {0x54, 0x30, 0xa8}},
        {{0xff, 0xf4, 0xdc}, {0xff, 0xa8, 0x70}, {0xb0, 0x48, 0x28}}};
    return seasons.at(static_cast<std::size_t>(season) % seasons.size());
}

void paintBlossom(QPainter& painter, qreal radius, const Tone& tone) {
    const UnitSquare square(painter, {-radius, -radius, 2 * radius, 2 * radius});
    painter.scale(0.94, 0.94);
    painter.rotate(-78);
    painter.setPen(roundPen(tone.shade, 0.07));
    painter.setBrush(alongALeaf(tone.body, tone.light));
    for (int petal = 0; petal < 5; ++petal) {
        painter.drawPath(leafShape(0.52, 1));
        painter.rotate(72);
    }
    painter.setPen(roundPen(tones::yellow.shade, 0.06));
    painter.setBrush(tones::yellow.body);
    painter.drawEllipse(QPointF(), 0.23, 0.23);
}

void paintPetal(QPainter& painter, qreal radius, qreal phase) {
    const UnitSquare square(painter, {-radius, -radius, 2 * radius, 2 * radius});
    painter.rotate(360 * phase);
    painter.scale(1.8, 1.35 + 0.45 * qCos(4 * M_PI * phase));
    painter.translate(-0.5, 0);
    painter.setPen(roundPen(withAlpha(cherry.shade, 0.5), 0.04));
    painter.setBrush(alongALeaf(cherry.body, cherry.light));
    painter.drawPath(leafShape(0.46, 0.8));
}

void paintButterfly(QPainter& painter, qreal radius, qreal phase) {
    const UnitSquare square(painter, {-radius, -radius, 2 * radius, 2 * radius});
    painter.rotate(18);
    for (const int side : {-1, 1}) {
        for (const auto& [degrees, length] : {std::pair(42, 0.68), {-36, 0.95}}) {
            painter.save();
            painter.scale(side * (0.68 + 0.32 * qCos(2 * M_PI * phase)), 1);
            painter.rotate(degrees);
            painter.scale(length, length);
            painter.setPen(roundPen(tones::orange.shade, 0.07));
            painter.setBrush(alongALeaf(tones::orange.body, tones::yellow.light));
            painter.drawPath(leafShape(0.5, 1));
            painter.restore();
        }
    }
    painter.setPen(roundPen(ink, 0.15));
    painter.drawLine(QLineF(0, -0.32, 0, 0.34));
}

void paintFirefly(QPainter& painter, qreal radius) {
    const QColor glow(0xe4ff70);
    QRadialGradient light({}, radius);
    light.setStops({{0.1, QColor(0xffffe8)},
                    {0.2, withAlpha(glow, 0.9)},
                    {0.34, withAlpha(glow, 0.36)},
                    {0.65, withAlpha(glow, 0.1)},
                    {1, withAlpha(glow, 0)}});
    painter.fillRect(QRectF(-radius, -radius, 2 * radius, 2 * radius), light);
}

} // namespace serpentine
