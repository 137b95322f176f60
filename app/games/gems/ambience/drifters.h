#pragma once

#include "app/game/stage/surroundings.h"
#include "resources/art/ambience/sprite.h"

#include <map>
#include <vector>

namespace serpentine {

/// Petals that fall over the scenery, and fireflies at dusk or butterflies by day. Each fades in,
/// drifts for some seconds, and fades away.
class Drifters {
public:
    /// They keep to either side of `frame`.
    void layOut(const Surroundings& surroundings, const QRectF& frame, qreal cellSize);
    void release(int count);
    /// These return what has changed.
    QRegion advance(qreal seconds);
    QRegion clear();
    bool isEmpty() const { return drifters_.empty(); }
    void paint(QPainter& painter, const QRectF& exposed);

private:
    enum class Kind : std::uint8_t { Petal, Firefly, Butterfly };

    struct Drifter {
        Kind kind = Kind::Petal;
        QPointF start;
        QPointF velocity;
        qreal offset = 0; ///< Keeps it out of step with the others.
        qreal age = 0;    ///< In seconds. It is negative while it waits for its turn.
        QPointF place;
    };

    QPointF placeOf(const Drifter& drifter) const;
    qreal radiusOf(Kind kind) const;
    const Sprite& spriteOf(const Drifter& drifter);
    QRegion covered() const;

    QRectF page_;
    QRectF frame_;
    qreal cellSize_ = 1;
    qreal pixelRatio_ = 1;
    bool isDay_ = false;
    Random random_;
    std::vector<Drifter> drifters_;
    std::map<std::pair<Kind, int>, Sprite> sprites_; ///< By kind and pose.
};

} // namespace serpentine
