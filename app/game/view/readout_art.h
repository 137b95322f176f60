#pragma once

#include "app/game/stage/status.h"
#include "resources/theme/theme.h"

class QPainter;

namespace serpentine {

/// Draws a picture smoothly, as large as fits.
void drawIcon(QPainter& painter, const QRectF& area, const QPixmap& icon);

/// Paints readouts on a dark backing, for the panel and the cards. Sizes follow the area.

void paintReadout(QPainter& painter, const QRectF& area, const Readout& readout,
                  const Theme& theme);
void paintGoalRow(QPainter& painter, const QRectF& well, const QList<Readout>& goals,
                  const Theme& theme);
void paintStarMeter(QPainter& painter, const QRectF& whole, const StarMeter& meter,
                    const Theme& theme);

/// Shares `area` among this many goals, in at most `columns` columns.
QList<QRectF> placesOfGoals(const QRectF& area, qsizetype goals, qsizetype columns);
QRectF iconOfGoal(const QRectF& place);

} // namespace serpentine
