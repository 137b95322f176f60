#pragma once

#include "resources/art/land/region.h"

namespace serpentine {

/// The land of a whole map: regions side by side, with one road through them all.
class MapLand {
public:
    /// Adds a region on the right. It has two stops or more.
    void add(const Scenery& scenery, int stops, const Picture& emblem);

    qreal width() const { return regions_.size() * regionSize.width(); }
    int regionAt(qreal x) const;
    /// The point of the road at a stop, from 0, or between two.
    QPointF pointAt(qreal place) const;

    /// Paints at least `area`. Neighbouring areas join without a seam.
    void paint(QPainter& painter, const QRectF& area, const Theme& theme) const;

private:
    QList<Region> regions_;
};

} // namespace serpentine
