#pragma once

#include <QRectF>

class QPainter;

namespace serpentine {

inline constexpr qreal confettiSeconds = 3;

/// Paints a burst of confetti from both lower corners, as it is after this many seconds.
void paintConfetti(QPainter& painter, const QRectF& area, qreal seconds);

} // namespace serpentine
