#pragma once

#include "resources/art/board_geometry.h"
#include "resources/art/snake/snake_head.h"

#include <QHash>
#include <QPixmap>

#include <span>

namespace serpentine {

/// The sides of a cell on which a wall or a body goes on.
struct Sides {
    int bits = 0;

    void add(Direction side) { bits |= 1 << static_cast<int>(side); }
    bool has(Direction side) const { return (bits >> static_cast<int>(side) & 1) != 0; }
};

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
    std::span<const Bulge> bulges;
};

/// Paints snakes at one size. Whole cells of a body are sprites; only its ends are stroked.
class SnakePainter {
public:
    SnakePainter() = default;
    SnakePainter(const BoardGeometry& geometry, const Theme& theme)
        : geometry_(geometry), theme_(theme) {}

    void paint(QPainter& painter, const SnakePose& pose, SnakeLook look);

    /// The point at a distance along the track.
    QPointF pointAt(const SnakePose& pose, qreal distance) const;

private:
    enum class Part : std::uint8_t { Body, Pattern };

    QPointF pointInCell(const SnakePose& pose, std::size_t index, qreal distance) const;
    void paintBody(QPainter& painter, const SnakePose& pose, SnakeLook look);
    void paintBulges(QPainter& painter, const SnakePose& pose, qreal radius,
                     const QColor& colour) const;
    void paintSprite(QPainter& painter, QPointF centre, Part part, int variant, SnakeLook look);

    BoardGeometry geometry_;
    Theme theme_;
    QHash<int, QPixmap> sprites_;
};

} // namespace serpentine
