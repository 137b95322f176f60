#include "resources/art/snake/snake_art.h"

#include "core/snake/rules/arena.h"
#include "resources/theme/drawing.h"

namespace serpentine {
namespace {

/// Strokes from wide and dark to narrow and light, which makes a flat line look round.
void strokeBody(QPainter& painter, const QPainterPath& spine, std::optional<QPointF> tailTip,
                qreal cellSize, SnakeLook look, const Theme& theme) {
    const QColor skin = skinOf(look);
    const std::array<std::pair<QColor, qreal>, 3> layers{
        {{edgeOf(look, theme), 0.82}, {blended(skin, ink, 0.14), 0.72}, {skin, 0.5}}};
    painter.setPen(Qt::NoPen);
    for (const auto& [colour, share] : layers) {
        const qreal width = share * cellSize;
        painter.strokePath(spine, QPen(colour, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        painter.setBrush(colour);
        if (tailTip)
            painter.drawEllipse(*tailTip, width / 2, width / 2);
    }
}

void paintWholeCell(QPainter& painter, const QRectF& cell, Sides sides, SnakeLook look,
                    const Theme& theme) {
    QPainterPath spine;
    for (const Direction side : allDirections) {
        if (!sides.has(side))
            continue;
        spine.moveTo(cell.center());
        spine.lineTo(cell.center() + unitVector(side) * cell.width());
    }
    strokeBody(painter, spine, cell.center(), cell.width(), look, theme);
}

/// Each player has their own pattern, so that snakes can be told apart without colour.
void paintPattern(QPainter& painter, const QRectF& cell, SnakeLook look) {
    const UnitSquare square(painter, cell);
    const QColor dark = blended(skinOf(look), ink, 0.6);
    painter.setBrush(dark);
    switch (look.player % snake::mostSnakes) {
    case 0: return painter.drawPolygon(starPolygon(2, 0.34, 0.34));
    case 1: painter.setBrush(Qt::white); return painter.drawEllipse(QPointF(), 0.27, 0.27);
    case 2:
        painter.setPen(QPen(dark, 0.15));
        painter.setBrush(Qt::NoBrush);
        return painter.drawEllipse(QPointF(), 0.32, 0.32);
    case 3: painter.rotate(45); return painter.drawPolygon(starPolygon(4, 0.58, 0.16));
    case 4: painter.setBrush(Qt::white); return painter.drawPolygon(starPolygon(3, 0.44, 0.22));
    default: return painter.drawRect(QRectF(-0.36, -0.36, 0.72, 0.72));
    }
}

} // namespace

QPointF SnakePainter::pointInCell(const SnakePose& pose, std::size_t index, qreal distance) const {
    const qreal ahead = static_cast<qreal>(index) - distance;
    const Direction along = pose.track[ahead > 0 && index > 0 ? index - 1 : index].entered;
    return geometry_.centreOf(pose.track[index].cell) +
           unitVector(along) * ahead * geometry_.cellSize;
}

QPointF SnakePainter::pointAt(const SnakePose& pose, qreal distance) const {
    const auto nearest = static_cast<std::size_t>(qMax(0, qRound(distance)));
    return pointInCell(pose, std::min(nearest, pose.track.size() - 1), distance);
}

void SnakePainter::paint(QPainter& painter, const SnakePose& pose, SnakeLook look) {
    if (pose.track.empty())
        return;
    paintBulges(painter, pose, 0.41, edgeOf(look, theme_));
    paintBody(painter, pose, look);
    paintBulges(painter, pose, 0.36, blended(skinOf(look), ink, 0.14));
    paintBulges(painter, pose, 0.25, skinOf(look));
    for (int mark = 1; pose.head + mark <= pose.tail + 0.01; ++mark)
        paintSprite(painter, pointAt(pose, pose.head + mark), Part::Pattern, 0, look);
    QRectF cell = geometry_.rectOf({});
    cell.moveCenter(pointAt(pose, pose.head));
    paintSnakeHead(painter, cell, pose.facing, look, theme_, pose.face);
}

void SnakePainter::paintBulges(QPainter& painter, const SnakePose& pose, qreal radius,
                               const QColor& colour) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    for (const Bulge bulge : pose.bulges) {
        // A bulge is a row of discs, so that it rises smoothly out of the body.
        for (const qreal off : {-0.6, -0.3, 0.0, 0.3, 0.6}) {
            const qreal behind = bulge.behindHead + off;
            const qreal swell = 0.2 * bulge.size * (1 - 2.7 * off * off);
            const qreal reach = (radius + swell) * geometry_.cellSize;
            if (behind > 0 && pose.head + behind < pose.tail)
                painter.drawEllipse(pointAt(pose, pose.head + behind), reach, reach);
        }
    }
    painter.restore();
}

void SnakePainter::paintBody(QPainter& painter, const SnakePose& pose, SnakeLook look) {
    QPainterPath ends;
    std::vector<std::size_t> wholeCells;
    for (std::size_t index = 0; index < pose.track.size(); ++index) {
        const auto centre = static_cast<qreal>(index);
        const qreal from = std::max(pose.head, centre - 0.5);
        const qreal to = std::min(pose.tail, centre + 0.5);
        if (to - from == 1 && index > 0) {
            wholeCells.push_back(index);
        } else if (from < to) {
            ends.moveTo(pointInCell(pose, index, from));
            ends.lineTo(pointInCell(pose, index, std::clamp(centre, from, to)));
            ends.lineTo(pointInCell(pose, index, to));
        }
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    strokeBody(painter, ends, pointAt(pose, pose.tail), geometry_.cellSize, look, theme_);
    painter.restore();

    for (const std::size_t index : wholeCells) {
        Sides sides;
        sides.add(pose.track[index - 1].entered);
        sides.add(opposite(pose.track[index].entered));
        paintSprite(painter, geometry_.centreOf(pose.track[index].cell), Part::Body, sides.bits,
                    look);
    }
}

void SnakePainter::paintSprite(QPainter& painter, QPointF centre, Part part, int variant,
                               SnakeLook look) {
    const QSizeF size = geometry_.rectOf({}).size();
    const QPointF half(size.width() / 2, size.height() / 2);
    const int key = look.player << 8 | (look.alive ? 1 << 7 : 0) | static_cast<int>(part) << 4;
    QPixmap& sprite = sprites_[key | variant];
    if (sprite.isNull())
        sprite = rasterised(size, geometry_.pixelRatio, [&](QPainter& to, const QRectF& area) {
            if (part == Part::Body)
                paintWholeCell(to, area, {variant}, look, theme_);
            else
                paintPattern(to, area, look);
        });
    painter.drawPixmap(centre - half, sprite);
}

} // namespace serpentine
