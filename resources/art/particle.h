#pragma once

#include <QColor>
#include <QPixmap>
#include <QPolygonF>

namespace serpentine {

/// One short-lived thing over the board.
struct Particle {
    enum class Shape : std::uint8_t {
        Sprite,
        Label,
        Headline, ///< If it moves at all, it pops up.
        Scrap,    ///< Of confetti: it tumbles.
        Beam,     ///< It shoots along the longer side of its area, and thins.
        Wave,     ///< A ring that grows to fill its area.
        Arc       ///< Lightning along `path`.
    };

    /// Stark, it has plain lines in place of light.
    void paint(QPainter& painter, bool stark) const;

    Shape shape = Shape::Sprite;
    QPixmap picture;
    QColor colour;
    QRectF area;
    QPolygonF path;
    qreal thickness = 1;
    QPointF velocity;
    qreal gravity = 0;
    qreal life = 1;
    qreal age = 0;
};

} // namespace serpentine
