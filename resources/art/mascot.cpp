#include "resources/art/mascot.h"

#include "resources/theme/drawing.h"
#include "resources/theme/surfaces.h"

namespace serpentine {

namespace {

using Mood = Mascot::Mood;
using Stance = Mascot::Stance;

constexpr Tone skin = tones::green;

/// The middle line of the body from tail to head, in a frame of `size`. The body is 2 wide.
struct Spine {
    QSizeF size;
    QPainterPath path;
};

Spine spineOf(Stance stance, qreal stretch) {
    const qreal lift = 0.55 * stretch;
    Spine spine;
    QPainterPath& path = spine.path;
    switch (stance) {
    case Stance::Resting:
        spine.size = {13, 9.2};
        path.moveTo(0.6, 6.4);
        path.cubicTo(2, 9, 4.2, 7.3, 6.2, 7.3);
        path.cubicTo(8.6, 7.3, 11.2, 9.2, 10.4, 3.6 - lift);
        break;
    case Stance::Coiled:
        spine.size = {9.4, 10.4};
        path.moveTo(0.6, 6.2);
        path.cubicTo(0.8, 9.4, 7.9, 9.9, 8, 7.6);
        path.cubicTo(8, 5.9, 3.6, 7.6, 4.5, 3.6 - lift);
        break;
    case Stance::Rising:
        spine.size = {8.6, 15};
        path.moveTo(0.5, 12.4);
        path.cubicTo(3.5, 14.8, 8.4, 13, 6, 9.8);
        path.cubicTo(3.6, 6.8, 4.4, 5.6, 5.8, 3.6 - lift);
        break;
    case Stance::Letter:
        spine.size = {10.2, 13.4};
        path.moveTo(0.7, 9.6);
        path.cubicTo(1.8, 12.6, 7.6, 12.8, 7.6, 9.6);
        path.cubicTo(7.6, 6.8, 1.9, 7.9, 1.9, 4.7);
        path.cubicTo(1.9, 2.1, 5.4, 1.7, 7.4, 3.4 - lift);
        break;
    case Stance::Wavy:
        spine.size = {15.4, 9.6};
        path.moveTo(0.5, 6.6);
        path.cubicTo(2.2, 9.4, 4.4, 8.4, 4.4, 5.8);
        path.cubicTo(4.4, 2.6, 7.4, 2.6, 8, 5.4);
        path.cubicTo(8.8, 9.4, 13.4, 9.4, 12.8, 3.6 - lift);
    }
    return spine;
}

constexpr int spineSteps = 80;

/// The tail tapers over the first part of the body.
qreal radiusAt(qreal share) {
    return 0.2 + 0.8 * qSin(M_PI_2 * std::min(share / 0.42, 1.0));
}

/// The body's outline, `scale` times as thick as the body and then wider by `margin`.
QPolygonF tube(const QPolygonF& middle, qreal scale, qreal margin) {
    QPolygonF left;
    QPolygonF right;
    for (int step = 0; step <= spineSteps; ++step) {
        const QLineF way(middle[std::max(step - 1, 0)], middle[std::min(step + 1, spineSteps)]);
        const qreal radius = scale * radiusAt(1.0 * step / spineSteps) + margin;
        const qreal turns = 0.25 - way.angle() / 360;
        left << middle[step] + polar(radius, turns - 0.25);
        right.prepend(middle[step] + polar(radius, turns + 0.25));
        for (int corner = 1; step == 0 && corner < 5; ++corner)
            right << middle[step] + polar(radius, turns + 0.25 + corner / 10.0);
    }
    return left + right;
}

void paintMascotBody(QPainter& painter, const QPainterPath& path, const QColor& outline) {
    const QPolygonF flat = (path * QTransform::fromScale(16, 16)).toSubpathPolygons().first();
    QPainterPath lines;
    lines.addPolygon(flat); // Measuring along straight lines is far quicker than along curves.
    QPolygonF middle;
    for (int step = 0; step <= spineSteps; ++step)
        middle << lines.pointAtPercent(1.0 * step / spineSteps) / 16;

    const auto fill = [&painter](const QPolygonF& shape, const QColor& colour) {
        painter.setBrush(colour);
        painter.drawPolygon(shape, Qt::WindingFill);
    };
    fill(tube(middle, 1, 0.15).translated(0, 0.3), withAlpha(ink, 0.25));
    fill(tube(middle, 1, 0.15), outline);
    fill(tube(middle, 1, 0), blended(skin.body, skin.shade, 0.45));
    fill(tube(middle, 0.72, 0).translated(-0.06, -0.14), skin.body);
    fill(tube(middle, 0.2, -0.05).translated(-0.26, -0.42), withAlpha(skin.light, 0.45));
    painter.setBrush(QColor(0xfff3a0));
    for (int step = 9; step < spineSteps - 6; step += 7) {
        const qreal radius = 0.27 * radiusAt(1.0 * step / spineSteps);
        painter.drawEllipse(middle[step], radius, radius);
    }
}

void paintMascotEye(QPainter& painter, qreal side, const Mascot& mascot, const QColor& outline) {
    const QPointF centre(0.46 * side, -0.52);
    const QRectF eye(centre - QPointF(0.44, 0.44), QSizeF(0.88, 0.88));
    painter.setPen(QPen(outline, 0.075));
    painter.setBrush(Qt::white);
    painter.drawEllipse(eye);
    const QPointF look =
        mascot.mood == Mood::Sulking ? QPointF(0.3 * mascot.look.x(), 1) : mascot.look;
    const QPointF pupil = centre + 0.13 * look;
    const qreal radius =
        mascot.mood == Mood::Worried ? 0.17 : (mascot.mood == Mood::Cheering ? 0.28 : 0.24);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawEllipse(pupil, radius, radius);
    painter.setBrush(Qt::white);
    painter.drawEllipse(pupil - QPointF(0.35, 0.38) * radius, radius / 3, radius / 3);
    if (mascot.mood != Mood::Sulking && mascot.mood != Mood::Worried)
        return;
    // The lids slope outwards, which looks sad and not angry.
    const int reach = mascot.mood == Mood::Sulking ? 170 : 110;
    painter.setPen(roundPen(outline, 0.075));
    painter.setBrush(skin.body);
    painter.drawChord(eye, 16 * (90 - qRound(20 * side) - reach / 2), 16 * reach);
}

void paintMascotMouth(QPainter& painter, Mood mood) {
    const QColor line = outlineOf(skin);
    constexpr QColor tongue(0xff, 0x3d, 0x68);
    QPainterPath mouth;
    switch (mood) {
    case Mood::Happy:
        painter.setPen(roundPen(tongue, 0.12));
        painter.drawLines(
            QList<QLineF>{{0, .52, 0, .98}, {0, .98, -.14, 1.16}, {0, .98, .14, 1.16}});
        mouth.moveTo(-0.48, 0.22);
        mouth.quadTo(0, 0.7, 0.48, 0.22);
        break;
    case Mood::Cheering:
        mouth.moveTo(-0.52, 0.12);
        mouth.cubicTo(-0.45, 0.88, 0.45, 0.88, 0.52, 0.12);
        mouth.quadTo(0, 0.26, -0.52, 0.12);
        painter.fillPath(mouth, tones::red.shade);
        painter.setBrush(tongue);
        painter.drawEllipse(QPointF(0, 0.55), 0.26, 0.14);
        break;
    case Mood::Worried:
        mouth.addEllipse(QPointF(0, 0.42), 0.15, 0.17);
        painter.fillPath(mouth, tones::red.shade);
        break;
    case Mood::Sulking: mouth.moveTo(-0.34, 0.5); mouth.quadTo(0, 0.18, 0.34, 0.5);
    }
    painter.strokePath(mouth, roundPen(line, 0.1));
}

void paintMascotHead(QPainter& painter, const Mascot& mascot, const QColor& outline) {
    const QRectF head(-1.14, -0.88, 2.28, 1.76);
    painter.setPen(QPen(outline, 0.085));
    painter.setBrush(glaze(skin, head));
    painter.drawEllipse(head);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xff, 0xa0, 0x9a, 200));
    for (const qreal side : {-1, 1})
        painter.drawEllipse(QPointF(0.78 * side, 0.2), 0.18, 0.14);
    paintMascotMouth(painter, mascot.mood);
    for (const qreal side : {-1, 1})
        paintMascotEye(painter, side, mascot, outline);
}

} // namespace

void paintMascot(QPainter& painter, const QRectF& area, const Mascot& mascot, const Theme& theme) {
    const Spine spine = spineOf(mascot.stance, mascot.stretch);
    const qreal scale =
        std::min(area.width() / spine.size.width(), area.height() / spine.size.height());
    const QColor outline = theme.isHighContrast() ? theme.line : outlineOf(skin);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.translate(area.center().x() - scale * spine.size.width() / 2,
                      area.bottom() - scale * spine.size.height());
    painter.scale(scale, scale);
    paintMascotBody(painter, spine.path, outline);
    painter.translate(spine.path.currentPosition() - QPointF(0, 0.7));
    painter.rotate(mascot.mood == Mood::Sulking ? -12 : 8 * mascot.look.x() - 5 * mascot.stretch);
    painter.scale(1.9, 1.9);
    paintMascotHead(painter, mascot, outline);
    painter.restore();
}

} // namespace serpentine
