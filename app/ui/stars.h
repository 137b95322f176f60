#pragma once

#include "app/data/players/player.h"
#include "resources/theme/drawing.h"
#include "resources/theme/theme.h"

namespace serpentine {

inline QRectF placeOfStar(int star, const QRectF& row) {
    const qreal side = row.height();
    return {row.center().x() + side * (star - Player::mostStars / 2.0), row.top(), side, side};
}

/// Paints one star. The painter must be set up with a UnitSquare.
inline void paintStar(QPainter& painter, bool earned, const Theme& theme) {
    QLinearGradient shine(0, -0.8, 0, 0.6);
    shine.setStops({{0, blended(theme.gold, 0xfff0a0, 0.7)}, {1, theme.gold}});
    painter.setPen(roundPen(earned ? theme.gold : theme.line, 0.14));
    painter.setBrush(earned ? QBrush(shine) : QBrush());
    painter.drawPolygon(starPolygon(5, 0.82, 0.4));
}

/// A row of stars in the middle of `area`: filled for those earned, hollow for the rest.
inline void paintStars(QPainter& painter, const QRectF& area, int earned, const Theme& theme) {
    for (int star = 0; star < Player::mostStars; ++star) {
        const UnitSquare square(painter, placeOfStar(star, area));
        paintStar(painter, star < earned, theme);
    }
}

/// Stands in for the stars of a board that cannot be played yet.
inline void paintPadlock(QPainter& painter, const QRectF& area, const Theme& theme) {
    const UnitSquare square(
        painter, {area.center().x() - area.height() / 2, area.top(), area.height(), area.height()});
    painter.setPen(QPen(theme.quiet, 0.2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(-0.38, -0.8, 0.76, 1.2), 0.38, 0.38);
    painter.setBrush(theme.quiet);
    painter.drawRect(QRectF(-0.55, -0.05, 1.1, 0.8));
}

} // namespace serpentine
