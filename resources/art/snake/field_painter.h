#pragma once

#include "core/snake/rules/world.h"
#include "resources/art/board_geometry.h"
#include "resources/art/looks.h"
#include "resources/theme/theme.h"

#include <QPixmap>

#include <map>

namespace serpentine {

/// Paints what lies on an arena during a round, but for the snakes. `share` is how much of the time
/// between two ticks has passed.
class FieldPainter {
public:
    struct Lamp {
        QPointF centre;
        int reach = 0; ///< In cells.
    };

    FieldPainter() = default;
    /// The kinds of `fruit` take turns to grow.
    FieldPainter(const BoardGeometry& geometry, const Theme& theme,
                 const QList<Fruit>& fruit = {Fruit::Apple})
        : geometry_(geometry), theme_(theme), fruit_(fruit) {}

    /// Stones, doors and exits, as far as they touch `exposed`.
    void paintFixtures(QPainter& painter, const snake::World& world, qreal share,
                       const QRectF& exposed);
    void paintItems(QPainter& painter, const snake::World& world, qreal share);
    void paintPatrols(QPainter& painter, const snake::World& world, qreal share) const;
    /// Marks the cells of a body that are about to turn to stone.
    void paintPetrified(QPainter& painter, const snake::Snake& snake);
    void paintFog(QPainter& painter, const std::vector<Lamp>& lamps, const QRectF& exposed) const;

private:
    void paintItemAt(QPainter& painter, snake::Item item, Fruit fruit, QPointF centre);
    const QPixmap& stoneSprite(bool cracked);

    BoardGeometry geometry_;
    Theme theme_;
    QList<Fruit> fruit_{Fruit::Apple};
    /// The kind last seen in each cell, since an event does not say which one was eaten.
    std::map<Cell, Fruit> lastSeen_;
    std::map<std::pair<snake::Item, Fruit>, QPixmap> itemSprites_;
    std::map<bool, QPixmap> stoneSprites_;
};

} // namespace serpentine
