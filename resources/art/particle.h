#pragma once

#include <QPixmap>
#include <QPolygonF>

namespace serpentine {

/// One short-lived thing over the board.
struct Particle {
    enum class Shape : std::uint8_t {
        Sprite, ///< It tumbles, if it has several pictures.
        Light,  ///< A glow, which cools and shrinks.
        Star,   ///< It shows its pictures one after another.
        Label,

        Beam, ///< It shoots from the one point of `path` along the longer side of its area, and
              ///< thins.
        Wave, ///< A ring that grows to fill its area.
        Arc   ///< Lightning along `path`, in even steps. Its pictures are the bolts, then the glow.
    };

    /// With `stark` (high contrast), plain lines replace the glow.
    void paint(QPainter& painter, bool stark) const;
    /// The glow around an arc.
    void paintHaze(QPainter& painter) const;

    Shape shape = Shape::Sprite;
    QList<QPixmap> pictures;

    QRectF area;
    QPolygonF path;
    QPointF velocity;
    qreal gravity = 0;
    qreal life = 1;
    qreal age = 0;
};

} // namespace serpentine
