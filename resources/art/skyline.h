#pragma once

#include "resources/art/scenery.h"

#include <QPolygonF>

namespace serpentine {

inline constexpr int skylineLayers = 3;

/// The shapes of one layer of a landscape, 0 being the furthest, in a picture that is 1 high. A
/// wider picture shows more of the same land.
QList<QPolygonF> skyline(Landscape landscape, int layer, qreal width);

} // namespace serpentine
