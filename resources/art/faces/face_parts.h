#pragma once

#include "resources/art/clay/clay.h"
#include "resources/art/faces/faces.h"

namespace serpentine {

/// The parts that faces share, and that show their mood. Of a pair, the right one is described.

struct Eyes {
    QPointF centre;
    qreal radius = 18;
    QColor iris = QColor(0x7a4420);
    qreal irisShare = 0.76; ///< A large iris looks young.
    qreal daring = 0;       ///< From 0 to 1: how far the lids and brows slope towards the nose.
    bool slit = false;
    QColor lashes = ink; ///< The line of a closed eye.
    QColor brow = ink;
    qreal browWidth = 5; ///< 0 for no brows.
};

struct Mouth {
    enum class Teeth : std::uint8_t { None, Front, Fangs };

    QPointF centre;
    qreal halfWidth = 20;
    bool cleft = false; ///< It hangs from the nose in two curves, like a cat's.
    Teeth teeth = Teeth::None;
    qreal smirk = 0; ///< How far its right corner is raised.
};

void addEyes(const Clay& clay, FaceMood mood, const Eyes& eyes);
void addMouth(const Clay& clay, FaceMood mood, const Mouth& mouth);
void addBeak(const Clay& clay, FaceMood mood, QPointF centre, qreal scale);
void addNose(const Clay& clay, QPointF centre, qreal halfWidth, const Tone& tone);
void addCheeks(const Clay& clay, QPointF centre, qreal radius = 13);
void addWhiskers(const Clay& clay, QPointF root, const QColor& colour);

} // namespace serpentine
