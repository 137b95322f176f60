#pragma once

#include "resources/art/ambience/sprite.h"

#include <map>
#include <vector>

namespace serpentine {

/// A vine that climbs round the board's frame from the middle of its foot, a sprig for each move.
/// Flowers follow it, and once it is full they open again and again in other colours.
class Vine {
public:
    void layOut(const QRectF& frame, qreal cellSize, qreal pixelRatio);
    /// Part of a move is a sprig or a flower that is still growing. Returns what has changed.
    QRegion growTo(qreal moves);
    qreal moves() const { return moves_; }
    void paint(QPainter& painter, const QRectF& exposed);

private:
    struct Sprig {
        QRectF bounds;
        Sprite sprite;
        qreal bakedAt = 0; ///< How far it had grown.
    };

    /// `along` runs from 0 to 1 over the sprig.
    QPointF pointOn(int sprig, qreal along) const;
    QPolygonF stemOf(int sprig) const;
    QRectF boundsOf(int sprig) const;
    void paintFlowers(QPainter& painter, int sprig);
    const Sprite& blossom(int season, bool isLarge);

    QRectF frame_;
    qreal cellSize_ = 1;
    qreal pixelRatio_ = 1;
    qreal moves_ = 0;
    std::vector<Sprig> sprigs_;
    std::map<std::pair<QRgb, bool>, Sprite> blossoms_;
};

} // namespace serpentine
