#pragma once

#include "core/base/random.h"
#include "resources/art/land/habitat.h"

namespace serpentine {

/// A vertical gradient, which Qt fills nearly as fast as one colour.
QLinearGradient downwards(qreal top, qreal bottom, const QGradientStops& stops);

/// The sky's colours, from its top to the horizon.
QGradientStops skyStops(const Climate& climate);
/// Fills `area` with the sky, and a low sun whose rays fan out from `sun`.
void paintSunlitSky(QPainter& painter, const QRectF& area, QPointF sun, const Climate& climate);
/// Stars and clouds, or the roof of a cave. Sizes suit a picture that is 800 high.
void paintOverhead(QPainter& painter, const QRectF& area, const Habitat& habitat,
                   const Climate& climate, Random random);
/// Fireflies, snow or embers.
void paintSparks(QPainter& painter, const QRectF& area, int count, const Climate& climate,
                 Random random);

} // namespace serpentine
