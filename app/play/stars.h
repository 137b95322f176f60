#pragma once

#include "app/settings/progress.h"
#include "resources/theme/drawing.h"
#include "resources/theme/theme.h"

namespace serpentine {

/// A row of stars in the middle of `area`: filled for those earned, hollow for the rest.
inline void paintStars(QPainter& painter, const QRectF& area, int earned, const Theme& theme) {
    const qreal side = area.height();
    for (int star = 0; star < Progress::mostStars; ++star) {
        const qreal left = area.center().x() + side * (star - Progress::mostStars / 2.0);
        const UnitSquare square(painter, {left, area.top(), side, side});
        painter.setPen(roundPen(star < earned ? theme.gold : theme.line, 0.14));
        painter.setBrush(star < earned ? QBrush(theme.gold) : QBrush());
        painter.drawPolygon(starPolygon(5, 0.82, 0.4));
    }
}

} // namespace serpentine
