#pragma once

#include "resources/theme/tones.h"

#include <QPolygonF>

class QPainter;

namespace serpentine {

/// What grows and flies in Zen. Each is painted around the origin.

/// A piece of a vine along `stem`, grown to a `share` of its length. `seed` shapes its leaves.
void paintSprig(QPainter& painter, const QPolygonF& stem, qreal leafLength, qreal share, int seed);
/// The tone of the flowers of one season, from 0.
const Tone& blossomTone(int season);
void paintBlossom(QPainter& painter, qreal radius, const Tone& tone);
/// It has tumbled right round at a `phase` of 1.
void paintPetal(QPainter& painter, qreal radius, qreal phase);
/// Its wings have beaten once at a `phase` of 1.
void paintButterfly(QPainter& painter, qreal radius, qreal phase);
void paintFirefly(QPainter& painter, qreal radius);

} // namespace serpentine
