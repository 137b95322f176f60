#pragma once

#include "app/game/stage/surroundings.h"

#include <QRegion>

namespace serpentine {

/// What a stage shows around its board, such as flames. It lies over the floor and under the
/// pieces, and spills over the scenery of the whole page. Places are those of the scene.
class Ambience {
public:
    virtual ~Ambience() = default;

    /// Comes after the stage's own layout.
    virtual void layOut(const Surroundings& surroundings) = 0;
    /// Keeps to real time, even in a fast replay. Returns what must be painted again.
    virtual QRegion advance(qreal seconds, bool reducedMotion) = 0;
    virtual bool needsFrames() const = 0;
    virtual void paint(QPainter& painter, const QRectF& exposed) = 0;
};

} // namespace serpentine
