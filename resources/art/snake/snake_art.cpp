#include "resources/art/snake/snake_art.h"

#include "resources/art/snake/snake_body.h"
#include "resources/theme/drawing.h"

#include <QVarLengthArray>

namespace serpentine {

namespace {

// In cells.
/// The tail reaches past the middle of its cell, so that all of the cell is seen to be taken.
constexpr qreal tipReach = 0.3;
constexpr qreal longestTaper = 2.2;
constexpr qreal bulgeReach = 0.9;

/// A short snake has a blunter tail.
constexpr qreal finestTip = 0.24;
constexpr qreal bluntestTip = 0.7;
constexpr qreal bulgeGirth = 0.5;
/// A pattern shrinks with the tail in this many steps, each of which is a sprite.
constexpr int patternSizes = 12;

qreal tipOf(const SnakePose& pose) {
    return pose.tail + tipReach;
}

qreal taperOf(const SnakePose& pose) {
    return std::min(longestTaper, 0.6 * (tipOf(pose) - pose.head));
}

qreal girthAt(const SnakePose& pose, qreal distance) {
    qreal swell = 0;
    for (const Bulge bulge : pose.bulges)
        if (const qreal off = (distance - pose.head - bulge.behindHead) / bulgeReach; qAbs(off) < 1)
            swell = std::max(swell, bulge.size * (1 + qCos(M_PI * off)) / 2);
    const qreal fromTip = std::clamp((tipOf(pose) - distance) / taperOf(pose), 0.0, 1.0);
    const qreal tip = std::lerp(bluntestTip, finestTip, taperOf(pose) / longestTaper);
    return std::lerp(tip, 1, qSin(M_PI_2 * fromTip)) * (1 + bulgeGirth * swell);
}

/// Whether the body has its plain girth through all of the cell at this distance.
bool isPlainAt(const SnakePose& pose, qreal distance) {
    return distance - 0.5 >= pose.head && distance + 0.5 <= tipOf(pose) - taperOf(pose) &&
           std::ranges::none_of(pose.bulges, [&](Bulge bulge) {
               return qAbs(distance - pose.head - bulge.behindHead) < bulgeReach + 0.5;
           });
}

Bend bendAt(const SnakePose& pose, std::size_t index) {
    return {pose.track[index].entered, pose.track[index > 0 ? index - 1 : 0].entered};
}

std::size_t nearestTo(const SnakePose& pose, qreal distance) {
    return std::min(static_cast<std::size_t>(qMax(0, qRound(distance))), pose.track.size() - 1);
}

/// Enough ribs for the outline to look smooth at this size.
int ribsIn(const BoardGeometry& geometry) {
    return std::clamp(qRound(geometry.cellSize * geometry.pixelRatio / 5), 3, 12);
}

} // namespace

QPointF SnakePainter::headOf(const SnakePose& pose) const {
    const std::size_t index = nearestTo(pose, pose.head);
    const qreal ahead = static_cast<qreal>(index) - pose.head;
    const Bend bend = bendAt(pose, index);
    return geometry_.centreOf(pose.track[index].cell) +
           unitVector(ahead > 0 ? bend.left : bend.entered) * ahead * geometry_.cellSize;
}

void SnakePainter::paint(QPainter& painter, const SnakePose& pose, SnakeLook look) {
    if (pose.track.empty())
        return;
    for (std::size_t index = pose.track.size(); index-- > 0;)
        paintCell(painter, pose, index, look);
    paintPatterns(painter, pose, look);
    QRectF cell = geometry_.rectOf({});
    cell.moveCenter(headOf(pose));
    paintAsOne(painter, cell, [&](QPainter& to) {
        paintSnakeHead(to, cell, pose.facing, look, theme_, pose.face);
    });
}

void SnakePainter::paintCell(QPainter& painter, const SnakePose& pose, std::size_t index,
                             SnakeLook look) {
    const auto middle = static_cast<qreal>(index);
    // The neck would show through a translucent head.
    const qreal from = std::max(pose.head + (painter.opacity() < 1 ? 0.4 : 0), middle - 0.5);
    const qreal to = std::min(tipOf(pose), middle + 0.5);
    if (from >= to)
        return;
    const Bend bend = bendAt(pose, index);
    const auto paintIn = [&](QPainter& target, const QRectF& cell) {
        const int steps = ribsIn(geometry_);
        QVarLengthArray<Rib, 20> ribs;
        for (int step = 0; step <= steps; ++step) {
            const qreal distance = std::lerp(from, to, 1.0 * step / steps);
            ribs.append(bend.at(middle - distance));
            ribs.last().girth = girthAt(pose, distance);
        }
        paintBody(target, cell, {ribs.data(), ribs.data() + ribs.size()}, to == tipOf(pose), look,
                  theme_);
    };
    const QRectF cell = geometry_.rectOf(pose.track[index].cell);
    if (!isPlainAt(pose, middle))
        return paintAsOne(painter, cell, [&](QPainter& target) { paintIn(target, cell); });
    QPixmap& sprite = spriteOf(
        Part::Body, static_cast<int>(bend.entered) << 2 | static_cast<int>(bend.left), look);
    if (sprite.isNull())
        sprite = rasterised(cell.size(), geometry_.pixelRatio, paintIn);
    painter.drawPixmap(cell.topLeft(), sprite);
}

void SnakePainter::paintPatterns(QPainter& painter, const SnakePose& pose, SnakeLook look) {
    const qreal side = geometry_.cellSize;
    for (int mark = 1; pose.head + mark <= pose.tail + 0.01; ++mark) {
        const qreal distance = pose.head + mark;
        const int size = qRound(patternSizes * std::min(girthAt(pose, distance), 1.0));
        QPixmap& sprite = spriteOf(Part::Pattern, size, look);
        if (sprite.isNull())
            sprite = rasterised({side, side}, geometry_.pixelRatio, [&](QPainter& to, QRectF area) {
                paintPattern(to, squareIn(area, 1.0 * size / patternSizes), look);
            });
        const std::size_t index = nearestTo(pose, distance);
        const Rib rib = bendAt(pose, index).at(static_cast<qreal>(index) - distance);
        painter.drawPixmap(geometry_.rectOf(pose.track[index].cell).topLeft() + rib.centre * side,
                           sprite);
    }
}

QPixmap& SnakePainter::spriteOf(Part part, int variant, SnakeLook look) {
    return sprites_[look.player << 6 | (look.alive ? 1 << 5 : 0) | static_cast<int>(part) << 4 |
                    variant];
}

void SnakePainter::paintAsOne(QPainter& painter, const QRectF& cell,
                              const std::function<void(QPainter&)>& paintShapes) const {
    if (painter.opacity() == 1)
        return paintShapes(painter);
    const qreal ratio = geometry_.pixelRatio;
    const QRectF around = cell + (QMarginsF() + 0.6 * cell.width());
    const QPointF corner = QPointF((around.topLeft() * ratio).toPoint()) / ratio;
    painter.drawPixmap(corner, rasterised(around.size(), ratio, [&](QPainter& to, QRectF) {
                           to.translate(-corner);
                           paintShapes(to);
                       }));
}

} // namespace serpentine
