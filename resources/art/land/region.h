#pragma once

#include "core/base/random.h"
#include "resources/art/land/habitat.h"
#include "resources/art/land/trail.h"
#include "resources/art/picture.h"

namespace serpentine {

/// One chapter's land, with its left border at 0.
struct Region {
    Scenery scenery;
    Trail trail;
    Picture emblem; ///< For its signpost.
    bool isFirst = false;
    bool isLast = false;

    const Habitat& habitat() const { return Habitat::of(scenery.landscape); }
    bool isFlooded() const { return habitat().form == Habitat::Form::Islands; }
};

/// What it takes to paint the part of a region that lies in `area`.
struct RegionCanvas {
    QPainter& painter;
    const Region& region;
    QRectF area;
    Climate climate;
    const Theme& theme;

    /// Each use has its own `purpose`, so that what it scatters is the same in every `area`.
    Random randomFor(std::uint64_t purpose) const {
        return Random::stream(region.scenery.tint.rgb(), purpose);
    }
};

/// The layers of a region, the furthest first. Each reaches a little beyond the borders, so every
/// region in view must have one layer painted before any has the next.

void paintRegionSky(const RegionCanvas& canvas);
void paintRegionRange(const RegionCanvas& canvas);
void paintRegionGround(const RegionCanvas& canvas);
void paintRegionWater(const RegionCanvas& canvas);
void paintRegionRoad(const RegionCanvas& canvas);
void paintRegionThings(const RegionCanvas& canvas);

} // namespace serpentine
