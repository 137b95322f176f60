#pragma once

#include "resources/art/board_geometry.h"
#include "resources/theme/theme.h"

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

struct SnakeLook {
    int player = 0; ///< Chooses both the colour and the pattern.
    bool alive = true;
};

/// A cell of a snake's track, and the heading with which the head came into it.
struct TrackCell {
    Cell cell;
    Direction entered = Direction::Right;
};

/// A snake between two ticks. Distances count cells back along the track from its first cell.
struct SnakePose {
    std::span<const TrackCell> track;
    qreal head = 0;
    qreal tail = 0;
    Direction facing = Direction::Right;
};

QColor snakeColour(int player);

void paintSnakeHead(QPainter& painter, const QRectF& cell, Direction facing, SnakeLook look,
                    const Theme& theme);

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
    enum class Part : std::uint8_t { Body, Pattern, Head };

    QPointF pointInCell(const SnakePose& pose, std::size_t index, qreal distance) const;
    void paintBody(QPainter& painter, const SnakePose& pose, SnakeLook look);
    void paintSprite(QPainter& painter, QPointF centre, Part part, int variant, SnakeLook look);

    BoardGeometry geometry_;
    Theme theme_;
    QHash<int, QPixmap> sprites_;
};

} // namespace serpentine
