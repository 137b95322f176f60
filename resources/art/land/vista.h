#pragma once

#include "resources/art/scenery.h"

namespace serpentine {

/// The height of a vista in the painter's units.
inline constexpr qreal vistaHeight = 800;

/// Paints a view across a valley: sky, a far range, water, two banks and a dark foreground. Panels
/// cover its middle, so what there is to see stands at its sides.
void paintVista(QPainter& painter, qreal width, const Scenery& scenery, const Theme& theme);

} // namespace serpentine
