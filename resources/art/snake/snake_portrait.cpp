#include "resources/art/snake/snake_portrait.h"

#include "resources/art/mascot.h"
#include "resources/art/snake/item_art.h"

#include <QPainter>

namespace serpentine {

void paintSnakeEmblem(QPainter& painter, const QRectF& area, const Theme& theme) {
    paintMascot(painter, area, {.stance = Mascot::Stance::Coiled, .look = {0, 0.3}}, theme);
}

void paintSnakePortrait(QPainter& painter, const QRectF& area, const Theme& theme) {
    const qreal unit = std::min(area.width() / 340, area.height() / 190);
    const auto at = [&](qreal x, qreal y, qreal width, qreal height) {
        return QRectF(area.center() + QPointF(x, y) * unit, QSizeF(width, height) * unit);
    };
    paintMascot(painter, at(-170, -95, 290, 186),
                {.stance = Mascot::Stance::Wavy, .look = {1, 0.7}}, theme);
    paintItem(painter, at(104, 16, 72, 72), snake::Item::Fruit);
}

} // namespace serpentine
