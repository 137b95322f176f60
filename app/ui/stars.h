#pragma once

#include "app/data/players/player.h"
#include "resources/art/shine.h"
#include "resources/art/symbols.h"
#include "resources/theme/drawing.h"
#include "resources/theme/theme.h"

namespace serpentine {

/// A row of stars in the middle of `area`: gold for those earned, sockets for the rest.
inline void paintStars(QPainter& painter, const QRectF& area, int earned, const Theme& theme) {
    const qreal side = area.height();
    const qreal opacity = painter.opacity();
    for (int star = 0; star < Player::mostStars; ++star) {
        // On cream, a dark socket would pass for a star.
        painter.setOpacity(star >= earned && theme.isLight() ? opacity / 4 : opacity);
        const qreal left = area.center().x() + side * (star - Player::mostStars / 2.0);
        paintCutStar(painter, {left, area.top(), side, side}, star < earned, theme);
    }
    painter.setOpacity(opacity);
}

/// Stands in for the stars of a board that cannot be played yet.
inline void paintPadlock(QPainter& painter, const QRectF& area, const Theme& theme) {
    paintSymbol(painter, squareIn(area), Symbol::Lock, theme.onDark().window);
}

} // namespace serpentine
