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
/// Every sprite is dropped when they have more pixels than this, to keep memory in bounds.
constexpr qsizetype mostSpritePixels = 8'000'000;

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

/// Whether a meal swells any of the cell at this distance.
bool bulgesAt(const SnakePose& pose, qreal distance) {
    return std::ranges::any_of(pose.bulges, [&](Bulge bulge) {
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

/// A body slides through a cell in this many steps, each of which has its own sprites.
int slidesIn(const BoardGeometry& geometry) {
    return std::clamp(qRound(geometry.cellSize * geometry.pixelRatio), 1, 32);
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
    paintHeadless(painter, pose, look);
    QRectF cell = geometry_.rectOf({});
    cell.moveCenter(headOf(pose));
    paintAsOne(painter, cell, [&](QPainter& to) {
        paintSnakeHead(to, cell, pose.facing, look, theme_, pose.face);
    });
}

void SnakePainter::paintHeadless(QPainter& painter, const SnakePose& pose, SnakeLook look) {
    const int slides = slidesIn(geometry_);
    SnakePose snapped = pose;
    snapped.head = std::round(pose.head * slides) / slides;
    snapped.tail = std::round(pose.tail * slides) / slides;
    for (std::size_t index = pose.track.size(); index-- > 0;)
        paintCell(painter, snapped, index, look);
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
    const bool isTip = to == tipOf(pose);
    const qreal slid = std::fmod(pose.head, 1);
    const auto paintIn = [&](QPainter& target, const QRectF& cell) {
        const int steps = ribsIn(geometry_);
        QVarLengthArray<Rib, 20> ribs;
        for (int step = 0; step <= steps; ++step) {
            const qreal distance = std::lerp(from, to, 1.0 * step / steps);
            ribs.append(bend.at(middle - distance));
            ribs.last().girth = girthAt(pose, distance);
            ribs.last().along = distance - middle + 1.5 - slid;
        }
        paintBody(target, cell, {ribs.data(), ribs.data() + ribs.size()}, isTip, look, theme_);
    };
    const QRectF cell = geometry_.rectOf(pose.track[index].cell);
    if (bulgesAt(pose, middle))
        return paintAsOne(painter, cell, [&](QPainter& target) { paintIn(target, cell); });

    const auto inSlides = [slides = slidesIn(geometry_)](qreal cells) {
        return qRound(cells * slides);
    };
    const qreal toTail = std::min(pose.tail - middle, longestTaper + 0.5);
    const std::array form{inSlides(slid), inSlides(from - middle), inSlides(toTail),
                          inSlides(taperOf(pose))};
    // The rounded tip may reach into the next cell.
    const qreal ratio = geometry_.pixelRatio;
    const QMarginsF spare =
        QMarginsF() + (isTip ? std::ceil(0.4 * cell.width() * ratio) / ratio : 0);
    const QRectF around = cell + spare;
    const QPixmap& sprite =
        spriteOf({look.skin, look.alive, bend.entered, bend.left, isTip, form}, [&] {
            return rasterised(around.size(), ratio, [&](QPainter& target, const QRectF& area) {
                paintIn(target, area - spare);
            });
        });
    painter.drawPixmap(around.topLeft(), sprite);
}

const QPixmap& SnakePainter::spriteOf(const SpriteKey& key, const std::function<QPixmap()>& make) {
    if (const auto found = sprites_.find(key); found != sprites_.end())
        return found->second;
    if (spritePixels_ > mostSpritePixels) {
        sprites_.clear();
        spritePixels_ = 0;
    }
    const QPixmap& sprite = sprites_[key] = make();
    spritePixels_ += qsizetype{sprite.width()} * sprite.height();
    return sprite;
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
