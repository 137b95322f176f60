#pragma once

#include "resources/art/picture.h"
#include "resources/theme/tones.h"

namespace serpentine {

inline constexpr int placesWithMedals = 3;

/// Gold, silver or bronze, for a place from 1 to 3.
Tone metalOf(int place);
/// A medal with the emblem on it, on a ribbon that hangs from the top of `area`.
void paintHangingMedal(QPainter& painter, const QRectF& area, int place, const Picture& emblem,
                       const Tone& ribbon, const Theme& theme);
/// Where the disc of such a medal lies.
QRectF discOfMedal(const QRectF& area);

} // namespace serpentine
