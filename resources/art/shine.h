#pragma once

#include "resources/theme/theme.h"

#include <QRectF>

class QPainter;

namespace serpentine {

/// Light, and the two signs of success.

/// A soft round light that fades out at `radius`. High contrast has none.
void paintGlow(QPainter& painter, QPointF centre, qreal radius, const QColor& colour,
               const Theme& theme);
/// A sparkle with four curved points.
void paintGlint(QPainter& painter, QPointF centre, qreal radius, const QColor& colour = Qt::white);

/// A cut star, turned by `degrees`: gold if it is earned, and otherwise a dark socket.
void paintCutStar(QPainter& painter, const QRectF& area, bool earned, const Theme& theme,
                  qreal degrees = 0);
/// A white tick on a green disc.
void paintTick(QPainter& painter, const QRectF& area, const Theme& theme);

} // namespace serpentine
