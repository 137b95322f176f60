#pragma once

#include "resources/art/scenery.h"

namespace serpentine {

/// The light of a place, and the colours of what it is made of.
struct Climate {
    static Climate of(const Scenery& scenery, const Theme& theme);

    /// How a colour looks here. `light` runs from -1, in deep shade, to 1, facing the sun.
    QColor lit(const QColor& colour, qreal light = 0) const;

    QColor zenith;
    QColor sky;
    QColor horizon;
    QColor mist;
    QColor ambient; ///< The colour of white.
    QColor ground;
    QColor leaves;
    QColor bloom;
    QColor rock;
    QColor water; ///< As it looks: it needs no lighting.
    QColor road;
    QColor spark; ///< Fireflies, snow or embers.
    QColor roofs;
    bool isDusk = false;
};

} // namespace serpentine
