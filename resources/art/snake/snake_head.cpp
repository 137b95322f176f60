#include "resources/art/snake/snake_head.h"

#include "resources/art/snake/looks/skin_design.h"
#include "resources/theme/drawing.h"
#include "resources/theme/surfaces.h"

namespace serpentine {

namespace {

constexpr QColor tongueColour(0xff, 0x3d, 0x68);
/// In a smaller cell, in pixels, a face is only its eyes.
constexpr qreal leastForFeatures = 18;
/// The mouth shows as open from here on.
constexpr qreal ajar = 0.2;
/// A head is larger than its cell, so that it is found at a glance.
constexpr qreal headScale = 1.1;

/// Paints the parts of a head that points up, in a unit square.
struct HeadPainter {
    void disc(QPointF centre, qreal radius, const QColor& colour) const;
    void skull() const;
    void tongue() const;
    void smile() const;
    void jaws() const;
    void eye(QPointF at) const;
    void wear(const Patches& parts) const;

    QPainter& painter;
    const SnakeFace& face;
    Tone skin;
    QColor edge;
    QPointF light; ///< Towards the top left of the screen, however the head is turned.
    SnakeLook look;
    bool detailed;
};

// Qt cuts curves far finer than a small head needs, which would take half of a crowded frame.
void HeadPainter::disc(QPointF centre, qreal radius, const QColor& colour) const {
    constexpr int corners = 12;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    if (detailed)
        return painter.drawEllipse(centre, radius, radius);
    painter.drawPolygon(starPolygon(corners / 2, radius, radius).translated(centre));
}

void HeadPainter::skull() const {
    if (!detailed) {
        disc({0, -0.06}, 1.27, edge);
        return disc({0, -0.06}, 1.15, skin.body);
    }
    QPainterPath head({0, -1.16});
    head.cubicTo(0.72, -1.16, 1.2, -0.6, 1.2, 0.04);
    head.cubicTo(1.2, 0.66, 0.66, 1, 0, 1);
    head.cubicTo(-0.66, 1, -1.2, 0.66, -1.2, 0.04);
    head.cubicTo(-1.2, -0.6, -0.72, -1.16, 0, -1.16);
    painter.fillPath(head.translated(-0.2 * light), withAlpha(Qt::black, 0.28));
    QLinearGradient glow(1.25 * light, -1.25 * light);
    glow.setStops({{0, blended(skin.body, skin.light, 0.8)},
                   {0.5, skin.body},
                   {1, blended(skin.body, skin.shade, 0.55)}});
    // Filling twice is much quicker than stroking.
    painter.fillPath(head * QTransform::fromScale(1.045, 1.05), edge);
    painter.fillPath(head * QTransform::fromScale(0.96, 0.955), glow);
}

void HeadPainter::tongue() const {
    const QPolygonF fork({{-0.17, -0.62}, {0, -0.42}, {0, 0}, {0, -0.42}, {0.17, -0.62}});
    painter.setPen(roundPen(tongueColour, 0.14));
    painter.drawPolyline(fork.translated(0, -0.45 - 0.55 * face.tongue));
}

void HeadPainter::smile() const {
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xff, 0xa0, 0x9a, look.alive ? 200 : 0));
    for (const qreal side : {-1, 1})
        painter.drawEllipse(QPointF(0.8 * side, -0.38), 0.19, 0.15);
    if (face.mouth >= ajar)
        return;
    QPainterPath mouth({-0.46, look.alive ? -0.52 : -0.76});
    mouth.quadTo(0, look.alive ? -1.04 : -0.42, 0.46, mouth.currentPosition().y());
    painter.strokePath(mouth, roundPen(outlineOf(skin), 0.1));
}

void HeadPainter::jaws() const {
    const qreal share = face.mouth;
    const QPointF middle(0, -0.66 - 0.14 * share);
    painter.setPen(QPen(edge, 0.1));
    painter.setBrush(skin.body);
    painter.drawEllipse(middle, 0.5 + 0.42 * share, 0.3 + 0.44 * share);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tones::red.shade);
    painter.drawEllipse(middle, 0.72 * share, 0.55 * share);
    painter.setBrush(tongueColour);
    painter.drawEllipse(middle - QPointF(0, 0.3 * share), 0.36 * share, 0.22 * share);
    painter.setBrush(Qt::white);
    for (const qreal side : {-share, share})
        painter.drawPolygon(
            QPolygonF({{0.2 * side, 0.5}, {0.38 * side, -0.05}, {0.54 * side, 0.36 * share}})
                .translated(middle));
}

void HeadPainter::eye(QPointF at) const {
    if (detailed)
        disc(at, 0.56, outlineOf(skin));
    disc(at, 0.49, face.blinks ? skin.body : Qt::white);
    painter.setPen(roundPen(ink, 0.13));
    if (!look.alive) {
        painter.drawLine(at - QPointF(0.2, 0.2), at + QPointF(0.2, 0.2));
        return painter.drawLine(at - QPointF(0.2, -0.2), at + QPointF(0.2, -0.2));
    }
    if (face.blinks)
        return painter.drawLine(at - QPointF(0.32, 0), at + QPointF(0.32, 0));
    const QPointF pupil = at + polar(0.17, face.gaze / 360);
    disc(pupil, 0.29, ink);
    if (detailed)
        disc(pupil + 0.14 * light, 0.1, Qt::white);
}

void HeadPainter::wear(const Patches& parts) const {
    const QTransform before = painter.transform();
    painter.scale(-0.01, -0.01);
    painter.setPen(Qt::NoPen);
    for (const auto& [shape, colour] : parts) {
        painter.setBrush(look.tinted(colour));
        painter.drawPolygon(shape);
    }
    painter.setTransform(before);
}

void paintDizziness(QPainter& painter, qreal share) {
    painter.setPen(roundPen(outlineOf(tones::yellow), 0.07));
    painter.setBrush(tones::yellow.body);
    for (const qreal turns : {0.0, 1 / 3.0, 2 / 3.0})
        painter.drawPolygon(starPolygon(5, 0.42, 0.21).translated(polar(1.6, turns + share)));
}

} // namespace

void paintSnakeHead(QPainter& painter, const QRectF& cell, Direction facing, SnakeLook look,
                    const Theme& theme, const SnakeFace& face) {
    const UnitSquare square(painter, cell);
    const qreal degrees = 90.0 * static_cast<int>(facing) + face.lag;
    const HeadPainter head{painter,
                           face,
                           skinOf(look),
                           edgeOf(look, theme),
                           polar(1, (-25 - degrees) / 360),
                           look,
                           cell.width() >= leastForFeatures};
    painter.rotate(degrees);
    // In a crash, the head is squashed against what it hit, and springs back.
    const qreal blow = qSin(M_PI * std::min(4 * face.daze.value_or(0), 1.0));
    painter.save();
    painter.translate(0, -0.4 * blow);
    painter.scale(headScale + 0.3 * blow, headScale - 0.3 * blow);
    const SkinDesign& design = look.design();
    head.wear(design.behind);
    if (face.tongue > 0 && face.mouth < ajar)
        head.tongue();
    head.skull();
    if (head.detailed)
        head.smile();
    if (face.mouth >= ajar)
        head.jaws();
    else if (look.alive)
        head.wear(design.teeth);
    for (const qreal side : {-0.52, 0.52})
        head.eye({side, 0.28 + 0.12 * face.mouth});
    head.wear(design.front);
    painter.restore();
    if (face.daze)
        paintDizziness(painter, *face.daze);
}

} // namespace serpentine
