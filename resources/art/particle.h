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
        Headline, ///< Text that pops up, unless its velocity is zero.
        Scrap,    ///< A piece of confetti, which tumbles.
        Beam,     ///< It shoots along the longer side of its area, and thins.
        Wave,     ///< A ring that grows to fill its area.
        Arc       ///< Lightning along `path`.
    };

    /// With `stark` (high contrast), plain lines replace the glow.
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
