#include "resources/art/gems/obstacle_art.h"

#include "resources/theme/drawing.h"
#include "resources/theme/theme.h"

namespace serpentine::obstacle_art {
namespace {

constexpr QRectF wholeTile(-0.95, -0.95, 1.9, 1.9);
/// A piece that would fill its cell is a little smaller, so that ice under it shows.
constexpr qreal roomForIce = 0.92;

QLinearGradient litFromAbove(const QColor& colour, qreal strength = 0.22) {
    QLinearGradient light(-0.4, -1, 0.4, 1);
    light.setStops(
        {{0, blended(colour, Qt::white, strength)}, {1, blended(colour, ink, strength)}});
    return light;
}

void paintDisc(QPainter& painter, QPointF at, qreal radius, const QColor& colour) {
    painter.setPen(roundPen(blended(colour, ink, 0.7), 0.05));
    painter.setBrush(colour);
    painter.drawEllipse(at, radius, radius);
}

void paintPlank(QPainter& painter, const QLineF& line, const QColor& colour) {
    painter.setPen(QPen(blended(colour, ink, 0.7), 0.36, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(line);
    painter.setPen(QPen(colour, 0.27, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(line);
}

} // namespace

void paintIce(QPainter& painter, int layers) {
    const bool thick = layers > 1;
    painter.setPen(roundPen(QColor(thick ? 0x1f6aa5 : 0x3f9bd8), 0.06));
    painter.setBrush(litFromAbove(thick ? QColor(0xe4f6ff) : QColor(0x86d2f8), 0.1));
    painter.drawRoundedRect(wholeTile, 0.14, 0.14);
    // The gem hides the middle, so the corners tell thick ice from thin.
    for (int corner = 0; corner < 4; ++corner) {
        if (thick) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(0x3f97d4));
            painter.drawPolygon(
                QPolygonF({{-.93, -.42}, {-.93, -.93}, {-.42, -.93}, {-.72, -.72}}));
        } else if (corner % 2 == 0) {
            painter.setPen(roundPen(Qt::white, 0.07));
            painter.drawLines(QList<QLineF>{{-.82, -.62, -.62, -.82}, {-.82, -.3, -.3, -.82}});
        }
        painter.rotate(90);
    }
}

void paintChain(QPainter& painter) {
    const QColor steel(0xc9d0dc);
    for (const qreal angle : {45.0, -45.0}) {
        painter.save();
        painter.rotate(angle);
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {roundPen(ink, 0.16), roundPen(steel, 0.075)}) {
            painter.setPen(pen);
            for (const qreal x : {-0.92, -0.34, 0.34, 0.92})
                painter.drawRoundedRect(QRectF(x - 0.2, -0.11, 0.4, 0.22), 0.11, 0.11);
            painter.drawLines(QList<QLineF>{{-.78, 0, -.48, 0}, {-.2, 0, .2, 0}, {.48, 0, .78, 0}});
        }
        painter.restore();
    }
}

void paintCrate(QPainter& painter, int hits) {
    const QColor wood = blended(QColor(0xdba55e), QColor(0x7a4a22), (hits - 1) / 2.0);
    painter.scale(roomForIce, roomForIce);
    const QRectF box(-0.86, -0.86, 1.72, 1.72);
    painter.setPen(roundPen(blended(wood, ink, 0.75), 0.07));
    painter.setBrush(litFromAbove(blended(wood, ink, 0.12)));
    painter.drawRoundedRect(box, 0.08, 0.08);
    painter.setPen(QPen(withAlpha(ink, 0.4), 0.04));
    for (const qreal x : {-0.3, 0.0, 0.3})
        painter.drawLine(QPointF(x, -0.6), QPointF(x, 0.6));
    const QColor frame = blended(wood, Qt::white, 0.16);
    if (hits > 1)
        paintPlank(painter, {-.62, .62, .62, -.62}, frame);
    if (hits > 2)
        paintPlank(painter, {-.62, -.62, .62, .62}, frame);
    for (const QLineF side : {QLineF(-.69, -.85, -.69, .85), QLineF(.69, -.85, .69, .85),
                              QLineF(-.85, -.69, .85, -.69), QLineF(-.85, .69, .85, .69)})
        paintPlank(painter, side, frame);
    for (int stud = 0; stud < hits; ++stud)
        paintDisc(painter, {0.34 * (stud - (hits - 1) / 2.0), 0.69}, 0.1, QColor(0xf2f4f8));
}

void paintMoss(QPainter& painter) {
    const QColor green(0x4d7a26);
    painter.scale(roomForIce, roomForIce);
    QPainterPath cushion;
    cushion.setFillRule(Qt::WindingFill);
    cushion.addRect(-0.7, -0.7, 1.4, 1.4);
    for (int tuft = 0; tuft < 12; ++tuft) {
        const QPointF rim = polar(0.98, (tuft + 0.5) / 12);
        cushion.addEllipse(QPointF(qBound(-0.68, rim.x(), 0.68), qBound(-0.68, rim.y(), 0.68)),
                           0.29, 0.29);
    }
    painter.strokePath(cushion, roundPen(blended(green, ink, 0.7), 0.08));
    painter.fillPath(cushion, litFromAbove(green, 0.14));
    painter.setPen(roundPen(QColor(0xb9dc6a), 0.07));
    for (const QPointF root : {QPointF(-.42, -.22), QPointF(.36, -.34), QPointF(0, .2),
                               QPointF(-.46, .62), QPointF(.48, .56)})
        for (const qreal lean : {-0.11, 0.0, 0.11})
            painter.drawLine(root, root + polar(0.26, lean));
}

void paintRelic(QPainter& painter) {
    const QColor gold(0xf0b93a);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {roundPen(ink, 0.2), roundPen(gold, 0.1)}) {
        painter.setPen(pen);
        for (const qreal x : {-0.46, 0.46})
            painter.drawEllipse(QPointF(x, -0.34), 0.26, 0.28);
    }
    QPainterPath urn({-0.38, -0.84});
    urn.lineTo(0.38, -0.84);
    urn.cubicTo(0.1, -0.5, 0.2, -0.46, 0.46, -0.26);
    urn.cubicTo(0.8, 0.06, 0.46, 0.5, 0.16, 0.64);
    urn.lineTo(0.38, 0.86);
    urn.lineTo(-0.38, 0.86);
    urn.lineTo(-0.16, 0.64);
    urn.cubicTo(-0.46, 0.5, -0.8, 0.06, -0.46, -0.26);
    urn.cubicTo(-0.2, -0.46, -0.1, -0.5, -0.38, -0.84);
    painter.setPen(roundPen(ink, 0.06));
    painter.setBrush(litFromAbove(gold, 0.3));
    painter.drawPath(urn);
    painter.setPen(QPen(QColor(0x14606e), 0.3, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(QPointF(-0.56, 0.04), QPointF(0.56, 0.04));
    painter.setPen(roundPen(Qt::white, 0.055));
    painter.drawPolyline(QPolygonF(
        {{-.48, .11}, {-.32, -.03}, {-.16, .11}, {0, -.03}, {.16, .11}, {.32, -.03}, {.48, .11}}));
}

void paintEarth(QPainter& painter, int hits) {
    const QColor soil = blended(QColor(0x94633c), QColor(0x4a3630), (hits - 1) / 2.0);
    painter.setPen(roundPen(blended(soil, ink, 0.45), 0.05));
    painter.setBrush(litFromAbove(soil, 0.1));
    painter.drawRoundedRect(QRectF(-0.975, -0.975, 1.95, 1.95), 0.08, 0.08);
    painter.setPen(roundPen(withAlpha(ink, 0.28), 0.06));
    painter.drawPolyline(QPolygonF({{-.8, -.5}, {-.4, -.6}, {.1, -.48}, {.4, -.56}}));
    painter.drawPolyline(QPolygonF({{-.3, .62}, {.2, .52}, {.78, .64}}));
    painter.setPen(roundPen(withAlpha(Qt::white, 0.25), 0.11));
    painter.drawPoints(QPolygonF({{.68, -.7}, {-.62, .1}, {.2, -.04}, {.66, .2}, {-.68, .72}}));
    if (hits == 1)
        return;
    painter.setPen(roundPen(ink, 0.05));
    painter.setBrush(litFromAbove(QColor(0xa9a6a4)));
    for (int stone = 0; stone < hits; ++stone)
        painter.drawPolygon(
            starPolygon(3, 0.37, 0.3).translated(polar(0.44, 0.1 + qreal(stone) / hits)));
}

void paintTreasure(QPainter& painter) {
    paintEarth(painter, 1);
    const QColor gold(0xffd23f);
    for (const QPointF coin : {QPointF(-.34, .26), QPointF(.34, .3), QPointF(0, -.16)}) {
        paintDisc(painter, coin, 0.38, gold);
        painter.setPen(roundPen(blended(gold, ink, 0.35), 0.05));
        painter.drawEllipse(coin, 0.23, 0.23);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawPolygon(starPolygon(4, 0.34, 0.08).translated(0.42, -0.48));
}

void paintClock(QPainter& painter) {
    const QPointF middle(0, 0.06);
    painter.setPen(roundPen(ink, 0.09));
    painter.setBrush(Qt::white);
    painter.drawEllipse(middle, 0.42, 0.42);
    painter.drawPolyline(QPolygonF({middle + polar(0.27, 0), middle, middle + polar(0.2, 0.33)}));
}

} // namespace serpentine::obstacle_art
