#include "resources/art/snake/field_painter.h"

#include "resources/art/snake/fixture_art.h"
#include "resources/art/snake/item_art.h"
#include "resources/theme/drawing.h"

namespace serpentine {
namespace {

using snake::Bar;

/// An eaten item stays until the head is this far into its cell.
constexpr qreal swallowShare = 0.7;
/// A stone shows its cracks for this many ticks before it goes.
constexpr int crackedTicks = 12;

/// The fraction of its last step still to be animated, for something that moves once in `period`
/// ticks.
qreal stepLeft(const snake::World& world, int period, qreal share) {
    return 1 - (static_cast<qreal>(world.ticks() % period) + share) / period;
}

} // namespace

void FieldPainter::paintFixtures(QPainter& painter, const snake::World& world, qreal share,
                                 const QRectF& exposed) {
    const snake::Playfield& field = world.field();
    const int shutting = field.machinery().shuttingTicks;
    const qreal shut = shutting > 0 ? 1 - (shutting - share) / world.rules().warning.rest : 1;
    const QRect visible = geometry_.cellsIn(exposed);
    for (const Cell offset : CellRange({visible.width(), visible.height()})) {
        const Cell cell = offset + Cell{visible.x(), visible.y()};
        const snake::Spot spot = world.terrain().spotOf(cell);
        if (field.has(spot, Bar::Stone))
            painter.drawPixmap(geometry_.rectOf(cell).topLeft(),
                               stoneSprite(field.vacantIn(spot) <= crackedTicks));
        else if (field.has(spot, Bar::Door))
            paintDoor(painter, geometry_.rectOf(cell), std::max(shut, 0.1));
        else if (world.terrain().tileAt(spot) == snake::Tile::Exit && !world.isExitOpen())
            paintExitCover(painter, geometry_.rectOf(cell));
    }
}

void FieldPainter::paintItems(QPainter& painter, const snake::World& world, qreal share) {
    for (const snake::Event& event : world.events())
        if (event.type == snake::Event::Type::Ate && share < swallowShare)
            paintItemAt(painter, event.item,
                        lastSeen_.try_emplace(event.cell, fruit_.first()).first->second,
                        geometry_.centreOf(event.cell));
    const snake::Arena& arena = world.field().arena();
    const bool hasSeveralFruit = arena.fruitCount > 1 || arena.firstFruit.size() > 1;
    for (const snake::PlacedItem& item : world.items()) {
        QRectF rect = geometry_.rectOf(item.cell);
        if (item.flight != Cell{}) {
            const qreal left = stepLeft(world, world.rules().motion.flightTicks, share);
            rect.translate(QPointF(item.flown.x, item.flown.y) * -left * geometry_.cellSize);
            paintWings(painter, rect, std::abs(2 * left - 1));
        }
        if (arena.variants.has(snake::Variant::Warp) &&
            (item.item == snake::Item::Fruit || item.item == snake::Item::LockedFruit))
            paintWarpRing(painter, rect, hasSeveralFruit ? item.spawnGroup : 0);
        const Fruit fruit = fruit_.at(std::max(item.spawnGroup - 1, 0) % fruit_.size());
        lastSeen_[item.cell] = fruit;
        paintItemAt(painter, item.item, fruit, rect.center());
        if (item.lifetime == 0)
            continue;
        const qreal left = (item.ticksLeft - share) / item.lifetime;
        const UnitSquare square(painter, rect);
        painter.setPen(roundPen(theme_.text, 0.22));
        painter.drawArc(QRectF(-1.15, -1.15, 2.3, 2.3), 90 * 16, qRound(left * 360 * 16));
    }
}

void FieldPainter::paintPatrols(QPainter& painter, const snake::World& world, qreal share) const {
    for (const auto& [patrol, moved] : world.field().machinery().walkers) {
        // A patrol glides into its cell within one tick, so it never kills from a cell where it is
        // not drawn.
        const int period = world.rules().motion.patrolTicks;
        const qreal left =
            moved ? std::max(period * stepLeft(world, period, share) - period + 1, 0.0) : 0;
        paintPatrol(painter,
                    geometry_.rectOf(patrol.cell)
                        .translated(unitVector(patrol.heading) * -left * geometry_.cellSize),
                    patrol.heading);
    }
}

void FieldPainter::paintPetrified(QPainter& painter, const snake::Snake& snake) {
    const qreal inset = geometry_.cellSize / 5;
    const QPixmap& stone = stoneSprite(false);
    // The first two cells are skipped, because the head glides over them.
    for (int index = std::max(snake.length() - snake.petrified, 2); index < snake.length(); ++index)
        painter.drawPixmap(geometry_.rectOf(snake.body[static_cast<std::size_t>(index)].cell)
                               .adjusted(inset, inset, -inset, -inset),
                           stone, stone.rect());
}

void FieldPainter::paintFog(QPainter& painter, const std::vector<Lamp>& lamps,
                            const QRectF& exposed) const {
    // Fog has no detail, so a small picture of it, enlarged, will do and costs far less.
    constexpr qreal dotsPerCell = 6;
    const qreal scale = std::min(dotsPerCell / geometry_.cellSize, 1.0);
    const QRectF area = exposed & geometry_.bounds();
    QImage fog((area.size() * scale).toSize().expandedTo({1, 1}),
               QImage::Format_ARGB32_Premultiplied);
    fog.fill(blended(theme_.window, theme_.quiet, 0.16));
    QPainter clearing(&fog);
    clearing.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    clearing.scale(scale, scale);
    clearing.translate(-area.topLeft());
    for (const auto& [centre, reach] : lamps) {
        const qreal radius = (reach + 0.5) * geometry_.cellSize;
        QRadialGradient light(centre, radius);
        light.setStops({{1 - 1.2 / (reach + 0.5), Qt::black}, {1, Qt::transparent}});
        clearing.fillRect(QRectF(centre, centre).adjusted(-radius, -radius, radius, radius), light);
    }
    clearing.end();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(area, fog);
}

void FieldPainter::paintItemAt(QPainter& painter, snake::Item item, Fruit fruit, QPointF centre) {
    QPixmap& sprite = itemSprites_[{item, fruit}];
    // An item is larger than its cell, most of all on a crowded board, so that it is easy to find.
    const qreal side = std::max(1.12 * geometry_.cellSize, 13.0);
    // No more than the cells around an item are repainted.
    const qreal halo = std::max(std::min(2.2 * side, 3 * geometry_.cellSize), side);
    if (sprite.isNull())
        sprite = rasterised({halo, halo}, geometry_.pixelRatio, [&](QPainter& to, QRectF area) {
            paintItemGlow(to, area, item, fruit, theme_);
            paintItem(to, squareIn(area, side / halo), item, fruit);
        });
    painter.drawPixmap(centre - QPointF(halo, halo) / 2, sprite);
}

const QPixmap& FieldPainter::stoneSprite(bool cracked) {
    QPixmap& sprite = stoneSprites_[cracked];
    if (sprite.isNull())
        sprite =
            rasterised(geometry_.rectOf({}).size(), geometry_.pixelRatio,
                       [cracked](QPainter& to, QRectF area) { paintStone(to, area, cracked); });
    return sprite;
}

} // namespace serpentine
