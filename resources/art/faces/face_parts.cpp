#include "resources/art/faces/face_parts.h"

namespace serpentine {

namespace {

constexpr QColor throatColour(0x7a, 0x0c, 0x30);
constexpr QColor tongueColour(0xff, 0x62, 0x88);

/// A straight lid or brow, in radii of the eye: its height over the middle, and its rise outwards.
struct Slant {
    qreal height = 0;
    qreal rise = 0;
};

Slant lidOf(FaceMood mood, qreal daring) {
    if (mood == FaceMood::Sad)
        return {0.72, -0.4};
    if (mood == FaceMood::Thinking)
        return {1.3 - 0.4 * daring, 0};
    return {1.2 - 0.62 * qSqrt(daring), 0.42 * daring};
}

Slant browOf(FaceMood mood, qreal daring, qreal side) {
    switch (mood) {
    case FaceMood::Thinking: return side > 0 ? Slant{1.62, -0.1} : Slant{1.3 - 0.3 * daring, 0.22};
    case FaceMood::Glad: return {1.3, -0.15};
    case FaceMood::Sad: return {1.25, -0.45};
    case FaceMood::Calm: break;
    }
    return {1.5 - 0.58 * daring, 0.62 * daring - 0.16};
}

QPointF gazeOf(FaceMood mood, qreal side) {
    if (mood == FaceMood::Thinking)
        return {0.2, -0.26};
    return {-0.08 * side, mood == FaceMood::Sad ? 0.2 : 0.05};
}

/// Draws around the origin. `side` is -1 for the left eye and 1 for the right.
void addOpenEye(const Clay& clay, FaceMood mood, const Eyes& eyes, qreal side) {
    const qreal radius = eyes.radius;
    const Slant lid = lidOf(mood, eyes.daring);
    const QPainterPath underLid =
        roundedBox({-2 * radius, 0, 4 * radius, 4 * radius}, 0) *
        QTransform::fromTranslate(0, -lid.height * radius).shear(0, -side * lid.rise);
    const QPainterPath white = oval({}, radius, 1.1 * radius) & underLid;
    const QPointF pupil = radius * gazeOf(mood, side);
    const qreal iris = eyes.irisShare * radius;
    clay.fill(white, Qt::white);
    clay.within(white, [&] {
        clay.fill(oval(pupil, iris, 1.08 * iris), blended(eyes.iris, ink, 0.6));
        clay.fill(oval(pupil + QPointF(0, 0.14 * iris), 0.86 * iris, 0.84 * iris), eyes.iris);
        clay.fill(oval(pupil, (eyes.slit ? 0.32 : 0.64) * iris, (eyes.slit ? 0.86 : 0.68) * iris),
                  ink);
        clay.fill(circle(pupil - iris * QPointF(0.36, 0.36), 0.32 * iris), Qt::white);
        clay.fill(circle(pupil + iris * QPointF(0.4, 0.42), 0.14 * iris), Qt::white);
    });
    clay.line(white, ink, 4);
}

void addTeeth(const Clay& clay, Mouth::Teeth teeth, qreal top, qreal halfWidth) {
    const auto addTooth = [&](std::string_view shape, QPointF root) {
        const QPainterPath tooth = traced(shape).translated(root);
        clay.onBothSides([&] {
            clay.fill(tooth, Qt::white);
            clay.line(tooth, ink, 2.6);
        });
    };
    if (teeth == Mouth::Teeth::Front)
        addTooth("M0 -2 L10 1 L9 13 Q5 15 0 14 Z", {0, top});
    else if (teeth == Mouth::Teeth::Fangs)
        addTooth("M-6 1 L6 -2 Q6 8 2 14 Q-4 8 -6 1 Z", {0.6 * halfWidth, top});
}

void addLaugh(const Clay& clay, const Mouth& mouth) {
    const qreal half = 1.08 * mouth.halfWidth;
    const qreal depth = std::min(1.1 * half, 27.0);
    QPainterPath open({-half, -3});
    open.quadTo(0, 3, half, -3);
    open.cubicTo(0.85 * half, 1.3 * depth, -0.85 * half, 1.3 * depth, -half, -3);
    clay.fill(open, throatColour);
    clay.within(open, [&] { clay.fill(oval({0, depth}, 0.6 * half, 0.5 * depth), tongueColour); });
    addTeeth(clay, mouth.teeth, 0, half);
    clay.line(open, ink, 4.5);
}

QPainterPath lipsOf(FaceMood mood, const Mouth& mouth) {
    const qreal half = mouth.halfWidth;
    QPainterPath lips;
    if (mood == FaceMood::Sad) {
        lips.moveTo(-0.75 * half, 11);
        lips.quadTo(0, -5, 0.75 * half, 11);
    } else if (mood == FaceMood::Thinking) {
        lips.moveTo(-0.6 * half, 6);
        lips.quadTo(0, 5, 0.7 * half, 0);
    } else if (mouth.cleft) {
        lips.moveTo(-half, 0);
        lips.quadTo(-0.45 * half, 13, 0, 1);
        lips.quadTo(0.5 * half, 13, half + mouth.smirk / 2, -mouth.smirk);
    } else {
        lips.moveTo(-half, -2);
        lips.quadTo(0, 9 + half / 3, half, -2 - mouth.smirk);
    }
    return lips;
}

} // namespace

void addEyes(const Clay& clay, FaceMood mood, const Eyes& eyes) {
    const qreal radius = eyes.radius;
    for (const qreal side : {-1, 1})
        clay.at({side * eyes.centre.x(), eyes.centre.y()}, 0, 1, [&] {
            if (mood == FaceMood::Glad)
                clay.line(traced("M-8 3 C-6 -8 6 -8 8 3") *
                              QTransform::fromScale(radius / 10, radius / 10),
                          eyes.lashes, 7);
            else
                addOpenEye(clay, mood, eyes, side);
            if (eyes.browWidth <= 0)
                return;
            const Slant slant = browOf(mood, eyes.daring, side);
            const qreal reach = (0.5 + 0.4 * eyes.daring) * radius;
            QPainterPath brow({-side * reach, slant.rise * reach});
            brow.quadTo(0, -0.25 * radius, side * reach, -slant.rise * reach);
            clay.line(brow.translated(0, -slant.height * radius), eyes.brow, eyes.browWidth);
        });
    if (mood == FaceMood::Sad)
        clay.at(eyes.centre + radius * QPointF(0.75, 0.85), 0, 0.55, [&] {
            clay.solid(symmetric("M0 0 Q15 20 15 30 C15 48 0 47 0 47"), clays::sky);
            clay.gloss(oval({-4, 30}, 4, 7));
        });
}

void addMouth(const Clay& clay, FaceMood mood, const Mouth& mouth) {
    clay.at(mouth.centre, 0, 1, [&] {
        if (mouth.cleft)
            clay.line(traced("M0 -10 L0 1"), ink, 4.5);
        if (mood == FaceMood::Glad)
            return addLaugh(clay, mouth);
        if (mood == FaceMood::Calm || mouth.teeth == Mouth::Teeth::Front)
            addTeeth(clay, mouth.teeth, 5, mouth.halfWidth);
        clay.line(lipsOf(mood, mouth), ink, 4.5);
    });
}

void addBeak(const Clay& clay, FaceMood mood, QPointF centre, qreal scale) {
    const bool open = mood == FaceMood::Glad;
    clay.at(centre, mood == FaceMood::Thinking ? -9 : 0, scale, [&] {
        clay.solid(symmetric(open ? "M0 0 L17 0 C17 24 8 31 0 31" : "M0 0 L15 2 Q12 20 0 20"),
                   tones::orange, [&] {
                       if (open)
                           clay.fill(oval({0, 8}, 10, 15), throatColour);
                   });
        clay.solid(symmetric(mood == FaceMood::Sad ? "M0 -12 Q14 -12 21 9 Q10 6 0 11"
                                                   : "M0 -13 Q12 -13 22 -1 Q12 8 0 11"),
                   tones::orange);
        clay.gloss(oval({-5, -5}, 6, 2.6, -15));
    });
}

void addNose(const Clay& clay, QPointF centre, qreal halfWidth, const Tone& tone) {
    clay.at(centre, 0, halfWidth / 20, [&] {
        clay.solid(symmetric("M0 -12 C26 -12 24 2 8 12 Q4 15 0 15"), tone);
        clay.gloss(oval({-5, -4}, 8, 3.5, -8));
    });
}

void addCheeks(const Clay& clay, QPointF centre, qreal radius) {
    clay.onBothSides(
        [&] { clay.fill(oval(centre, radius, 0.7 * radius), QColor(0xff, 0x8c, 0xa0, 215)); });
}

void addWhiskers(const Clay& clay, QPointF root, const QColor& colour) {
    const QPainterPath whiskers = traced("M0 -4 Q20 -13 40 -12 M2 4 Q22 1 42 5 M0 12 Q18 13 34 21");
    clay.onBothSides([&] { clay.line(whiskers.translated(root), colour, 2.8); });
}

} // namespace serpentine
