#include "resources/art/gems/obstacle_art.h"

#include "core/base/grid.h"
#include "resources/art/gems/gem_cut.h"
#include "resources/art/shine.h"
#include "resources/theme/drawing.h"
#include "resources/theme/surfaces.h"

namespace serpentine::obstacle_art {
namespace {

constexpr Tone steel{{0xff, 0xff, 0xff}, {0xb4, 0xbe, 0xd6}, {0x4a, 0x50, 0x74}};
constexpr Tone stone{{0xd4, 0xcc, 0xc4}, {0x84, 0x7c, 0x80}, {0x38, 0x32, 0x44}};
/// A piece that would fill its cell is a little smaller, so that ice under it shows.
constexpr qreal roomForIce = 0.94;

QRectF squareOf(qreal half) {
    return {-half, -half, 2 * half, 2 * half};
}

Tone mixed(const Tone& from, const Tone& to, qreal share) {
    return {blended(from.light, to.light, share), blended(from.body, to.body, share),
            blended(from.shade, to.shade, share)};
}

/// A square with a bright edge at the top left and a dark one opposite.
void paintBlock(QPainter& painter, qreal half, qreal radius, const Tone& tone) {
    QLinearGradient bevel(-0.8, -1, 0.8, 1);
    bevel.setStops({{0.3, tone.light}, {0.7, tone.shade}});
    painter.setPen(QPen(outlineOf(tone), 0.04));
    painter.setBrush(bevel);
    painter.drawRoundedRect(squareOf(half), radius, radius);
    painter.setPen(Qt::NoPen);
    painter.setBrush(
        glaze({blended(tone.body, tone.light, 0.4), tone.body, tone.shade}, squareOf(half)));
    painter.drawRoundedRect(squareOf(half - 0.09), 0.7 * radius, 0.7 * radius);
}

void paintBall(QPainter& painter, QPointF at, qreal radius, const Tone& tone) {
    QRadialGradient light(at - QPointF(0.35, 0.45) * radius, 1.5 * radius);
    light.setStops({{0, tone.light}, {0.5, tone.body}, {1, tone.shade}});
    painter.setPen(QPen(outlineOf(tone), 0.035));
    painter.setBrush(light);
    painter.drawEllipse(at, radius, radius);
}

void paintPlank(QPainter& painter, const QLineF& line, const Tone& wood) {
    const auto stroke = [&](QPointF shift, const QColor& colour, qreal width) {
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(line.translated(shift));
    };
    stroke({0.015, 0.025}, outlineOf(wood), 0.37);
    stroke({}, wood.light, 0.29);
    stroke({0.015, 0.025}, wood.body, 0.24);
    stroke({0.03, 0.04}, withAlpha(wood.shade, 0.3), 0.025);
}

} // namespace

void paintIce(QPainter& painter, int layers) {
    constexpr Tone thin{{0xd8, 0xf6, 0xff}, {0x4c, 0xa4, 0xdc}, {0x24, 0x62, 0xb0}};
    constexpr Tone thick{{0xff, 0xff, 0xff}, {0xb4, 0xe6, 0xff}, {0x4c, 0x98, 0xdc}};
    paintBlock(painter, 0.96, 0.2, layers > 1 ? thick : thin);
    painter.setBrush(withAlpha(Qt::white, 0.28));
    painter.drawPolygon(QPolygonF({{-.87, -.1}, {-.1, -.87}, {.35, -.87}, {-.87, .35}}));
    painter.drawPolygon(QPolygonF({{-.2, .87}, {.87, -.2}, {.87, -.02}, {-.02, .87}}));
    // The gem hides the middle, so the corners tell thick ice from thin.
    for (int corner = 0; corner < 4 && layers > 1; ++corner) {
        painter.setPen(roundPen(thick.shade, 0.035));
        painter.setBrush(Qt::white);
        painter.drawPolygon(QPolygonF({{-.92, -.3},
                                       {-.92, -.84},
                                       {-.84, -.92},
                                       {-.3, -.92},
                                       {-.58, -.76},
                                       {-.52, -.52},
                                       {-.76, -.58}}));
        painter.rotate(90);
    }
}

void paintCage(QPainter& painter) {
    painter.setBrush(withAlpha(steel.shade, 0.45));
    painter.setPen(
        QPen(glaze({steel.body, blended(steel.body, steel.shade, 0.5), steel.shade}, squareOf(1)),
             0.08));
    painter.drawRoundedRect(squareOf(0.92), 0.18, 0.18);
}

void paintChain(QPainter& painter) {
    painter.save();
    painter.rotate(-45);
    painter.setBrush(Qt::NoBrush);
    for (const auto& [drop, pen] : {std::pair(0.015, roundPen(ink, 0.16)),
                                    {0.0, roundPen(steel.body, 0.085)},
                                    {-0.018, roundPen(steel.light, 0.035)}}) {
        painter.setPen(pen);
        for (const qreal y : {drop - 0.66, drop + 0.66}) {
            for (const qreal x : {-0.46, 0.0, 0.46})
                painter.drawRoundedRect(QRectF(x - 0.17, y - 0.11, 0.34, 0.22), 0.11, 0.11);
            painter.drawLines(QList<QLineF>{{-0.36, y, -0.1, y}, {0.1, y, 0.36, y}});
        }
    }
    painter.restore();

    painter.translate(0.6, 0.68);
    painter.scale(0.92, 0.92);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {roundPen(ink, 0.17), roundPen(steel.light, 0.085)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(QRectF(-0.18, -0.44, 0.36, 0.6), 0.18, 0.18);
    }
    const QRectF lock(-0.32, -0.2, 0.64, 0.49);
    painter.setPen(QPen(ink, 0.055));
    painter.setBrush(glaze(tones::gold, lock));
    painter.drawRoundedRect(lock, 0.1, 0.1);
    painter.setBrush(ink);
    painter.drawEllipse(QPointF(), 0.05, 0.05);
    painter.drawLine(QPointF(), QPointF(0, 0.14));
}

void paintRock(QPainter& painter, const Theme& theme) {
    const QPolygonF outline({{-.42, -.74},
                             {.2, -.82},
                             {.72, -.42},
                             {.88, .3},
                             {.56, .78},
                             {-.5, .8},
                             {-.88, .34},
                             {-.8, -.3}});
    const QPolygonF top = paintFacets(painter, outline, stone, theme);
    painter.setBrush(glaze(stone, top.boundingRect()));
    painter.drawPolygon(top);
    for (const auto& [shift, colour] : {std::pair(0.03, stone.light), {0.0, outlineOf(stone)}}) {
        painter.setPen(roundPen(colour, 0.05));
        for (const QPolygonF& crack : {QPolygonF({{.2, -.8}, {.02, -.3}, {.2, .02}, {-.04, .32}}),
                                       QPolygonF({{-.85, .32}, {-.48, .16}, {-.34, -.06}}),
                                       QPolygonF({{.2, .02}, {.4, .04}, {.56, .18}})})
            painter.drawPolyline(crack.translated(shift, shift));
    }
}

void paintCrate(QPainter& painter, int hits) {
    constexpr Tone pine{{0xff, 0xe0, 0xa0}, {0xec, 0xa8, 0x4c}, {0x8c, 0x4c, 0x14}};
    constexpr Tone oak{{0xdc, 0x98, 0x5c}, {0x9c, 0x54, 0x28}, {0x4c, 0x20, 0x10}};
    const Tone wood = mixed(pine, oak, (hits - 1) / 2.0);
    painter.scale(roomForIce, roomForIce);
    painter.setPen(roundPen(outlineOf(wood), 0.08));
    painter.setBrush(
        glaze({wood.shade, blended(wood.body, wood.shade, 0.3), wood.body}, squareOf(0.7)));
    painter.drawRoundedRect(squareOf(0.9), 0.08, 0.08);
    painter.setPen(QPen(wood.shade, 0.045));
    for (const qreal x : {-0.3, 0.0, 0.3})
        painter.drawLine(QPointF(x, -0.6), QPointF(x, 0.6));
    if (hits > 1)
        paintPlank(painter, {-.64, .64, .64, -.64}, wood);
    if (hits > 2)
        paintPlank(painter, {-.64, -.64, .64, .64}, wood);
    for (const QLineF side : {QLineF(-.73, -.88, -.73, .88), QLineF(.72, -.88, .72, .88),
                              QLineF(-.88, -.73, .88, -.73), QLineF(-.88, .72, .88, .72)})
        paintPlank(painter, side, wood);
    for (int stud = 0; stud < hits; ++stud)
        paintBall(painter, {0.38 * (stud - (hits - 1) / 2.0), 0.72}, 0.135, steel);
}

void paintMoss(QPainter& painter) {
    constexpr Tone moss{{0xb8, 0xdc, 0x50}, {0x5c, 0x94, 0x24}, {0x1c, 0x4c, 0x20}};
    painter.scale(roomForIce, roomForIce);
    Random random;
    painter.setBrush(moss.shade);
    painter.drawRoundedRect(squareOf(0.82), 0.3, 0.3);
    // Row by row, so that each cushion overlaps those behind it.
    for (const Cell place : CellRange({3, 3})) {
        const QPointF at =
            QPointF(place.x - 1, place.y - 1) * 0.54 + polar(0.06, randomShare(random));
        QRadialGradient light(at - QPointF(0.12, 0.2), 0.62);
        light.setStops({{0, moss.light}, {0.5, moss.body}, {1, moss.shade}});
        painter.setPen(roundPen(moss.shade, 0.04));
        painter.setBrush(light);
        painter.drawPolygon(
            QTransform().rotate(random.below(90)).map(starPolygon(11, 0.42, 0.34)).translated(at));
    }
    for (const QPointF flower : {QPointF(-.4, -.34), QPointF(.46, .06), QPointF(-.16, .5)}) {
        painter.setPen(roundPen(Qt::white, 0.1));
        painter.drawPoints(regularPolygon(5, 0.075).translated(flower));
        painter.setPen(roundPen(tones::yellow.body, 0.09));
        painter.drawPoint(flower);
    }
}

void paintRelic(QPainter& painter, const Theme& theme) {
    const Tone& gold = tones::gold;
    paintGlow(painter, {}, 1, gold.body, theme);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {roundPen(outlineOf(gold), 0.2), roundPen(gold.body, 0.11)}) {
        painter.setPen(pen);
        for (const qreal x : {-0.52, 0.52})
            painter.drawEllipse(QPointF(x, -0.34), 0.27, 0.3);
    }
    QPainterPath urn({-0.4, -0.76});
    urn.lineTo(0.4, -0.76);
    urn.cubicTo(0.14, -0.5, 0.24, -0.46, 0.5, -0.26);
    urn.cubicTo(0.88, 0.08, 0.5, 0.52, 0.17, 0.65);
    urn.lineTo(0.4, 0.88);
    urn.lineTo(-0.4, 0.88);
    urn.lineTo(-0.17, 0.65);
    urn.cubicTo(-0.5, 0.52, -0.88, 0.08, -0.5, -0.26);
    urn.cubicTo(-0.24, -0.46, -0.14, -0.5, -0.4, -0.76);
    QLinearGradient metal(-0.65, 0, 0.65, 0);
    metal.setStops(
        {{0, gold.body}, {0.27, gold.light}, {0.5, gold.body}, {0.88, gold.shade}, {1, gold.body}});
    painter.setPen(roundPen(outlineOf(gold), 0.055));
    painter.setBrush(metal);
    painter.drawPath(urn);
    painter.drawRoundedRect(QRectF(-0.48, -0.9, 0.96, 0.2), 0.1, 0.1);
    painter.setPen(QPen(QColor(0x0c7c8c), 0.3, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(QPointF(-0.61, 0.06), QPointF(0.61, 0.06));
    for (const qreal x : {-0.38, 0.38})
        paintBall(painter, {x, 0.06}, 0.09, gold);
    paintBall(painter, {0, 0.06}, 0.2, tones::red);
    paintGlint(painter, {-0.3, -0.26}, 0.24);
}

void paintEarth(QPainter& painter, int hits) {
    constexpr Tone loam{{0xcc, 0x94, 0x5c}, {0x94, 0x5c, 0x34}, {0x54, 0x2c, 0x1c}};
    constexpr Tone clay{{0x8c, 0x68, 0x54}, {0x54, 0x38, 0x30}, {0x2c, 0x18, 0x1c}};
    const Tone soil = mixed(loam, clay, (hits - 1) / 2.0);
    paintBlock(painter, 0.975, 0.14, soil);
    for (const qreal depth : {-0.34, 0.36}) {
        QPainterPath seam({-0.88, depth});
        seam.cubicTo(-0.3, depth - 0.3, 0.2, depth + 0.24, 0.88, depth - 0.08);
        seam.lineTo(0.88, depth + 0.12);
        seam.cubicTo(0.2, depth + 0.4, -0.3, depth - 0.06, -0.88, depth + 0.16);
        painter.fillPath(seam, withAlpha(soil.shade, 0.35));
    }
    for (const auto& [at, radius] : {std::pair(QPointF(.6, -.62), 0.1),
                                     {{-.6, .06}, 0.08},
                                     {{-.3, -.66}, 0.06},
                                     {{.56, .12}, 0.07},
                                     {{-.44, .68}, 0.1}})
        paintBall(painter, at, radius, soil);
    for (int count = 0; count < hits && hits > 1; ++count) {
        const QPolygonF pebble =
            starPolygon(3, 0.38, 0.32).translated(polar(0.44, 0.1 + qreal(count) / hits));
        painter.setPen(roundPen(outlineOf(soil), 0.06));
        painter.setBrush(glaze(stone, pebble.boundingRect()));
        painter.drawPolygon(pebble);
        painter.setPen(roundPen(stone.light, 0.05));
        painter.drawPolyline(QPolygonF({pebble[4], pebble[5], pebble[0]}).translated(0.04, 0.05));
    }
}

void paintTreasure(QPainter& painter, const Theme& theme) {
    const Tone& gold = tones::yellow;
    paintEarth(painter, 1);
    paintGlow(painter, {}, 0.95, gold.body, theme);
    for (const QPointF coin : {QPointF(0, -.3), QPointF(-.36, .24), QPointF(.34, .32)}) {
        paintBall(painter, coin, 0.43, gold);
        painter.setPen(QPen(withAlpha(gold.shade, 0.7), 0.035));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(coin, 0.32, 0.32);
        painter.setBrush(gold.light);
        painter.drawPolygon(starPolygon(5, 0.22, 0.1).translated(coin));
    }
    paintGlint(painter, {0.38, -0.54}, 0.34);
}

} // namespace serpentine::obstacle_art
