#pragma once

#include "resources/art/snake/snake_head.h"

#include <QPixmap>

namespace serpentine {

/// Points snakes out as a round begins: a name over each head, and a ring round those of people.
class SnakeMarkers {
public:
    struct Marker {
        friend bool operator==(const Marker& a, const Marker& b) {
            return a.snake == b.snake && a.name == b.name;
        }

        int snake = 0;
        QString name;
        SnakeLook look;
        bool isPersons = false;
    };

    void layOut(qreal cellSize, qreal pixelRatio, const Theme& theme);
    /// Returns whether that is a change.
    bool show(const QList<Marker>& markers);
    const QList<Marker>& shown() const { return markers_; }

    /// The names stay within `area`.
    void paint(QPainter& painter, const QRectF& area,
               const std::function<QPointF(int snake)>& headOf) const;

private:
    void makeTags();

    QList<Marker> markers_;
    QList<QPixmap> tags_;
    qreal cellSize_ = 1;
    qreal pixelRatio_ = 1;
    Theme theme_;
};

} // namespace serpentine
