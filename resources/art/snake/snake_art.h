#pragma once

#include "resources/art/board_geometry.h"
#include "resources/art/snake/snake_head.h"

#include <QPixmap>

#include <functional>
#include <map>
#include <span>
#include <vector>

namespace serpentine {

/// A cell of a snake's track, and the heading with which the head came into it.
struct TrackCell {
    Cell cell;
    Direction entered = Direction::Right;
};

/// A meal on its way down.
struct Bulge {
    qreal behindHead = 0; ///< In cells.
    qreal size = 1;       ///< From 0 to 1.
};

/// A snake between two ticks. Distances count cells back along the track from its first cell.
struct SnakePose {
    std::span<const TrackCell> track;
    qreal head = 0;
    qreal tail = 0;
    Direction facing = Direction::Right;
    SnakeFace face;
    /// A copy, since a meal may come between posing and painting.
    std::vector<Bulge> bulges;
};

/// Paints snakes at one size. A body is sprites, except where it bulges.
class SnakePainter {
public:
    SnakePainter() = default;
    SnakePainter(const BoardGeometry& geometry, const Theme& theme)
        : geometry_(geometry), theme_(theme) {}

    void paint(QPainter& painter, const SnakePose& pose, SnakeLook look);
    void paintHeadless(QPainter& painter, const SnakePose& pose, SnakeLook look);

    /// The middle of the head. Unlike the body, it does not cut corners.
    QPointF headOf(const SnakePose& pose) const;

private:
    /// All that decides how a cell of a body looks.
    using SpriteKey =
        std::tuple<SnakeLook::Skin, bool, Direction, Direction, bool, std::array<int, 4>>;

    void paintCell(QPainter& painter, const SnakePose& pose, std::size_t index, SnakeLook look);
    const QPixmap& spriteOf(const SpriteKey& key, const std::function<QPixmap()>& make);
    /// Draws shapes that overlap in and around a cell, as one even if the painter is translucent.
    void paintAsOne(QPainter& painter, const QRectF& cell,
                    const std::function<void(QPainter&)>& paintShapes) const;

    BoardGeometry geometry_;
    Theme theme_;
    std::map<SpriteKey, QPixmap> sprites_;
    qsizetype spritePixels_ = 0;
};

} // namespace serpentine
