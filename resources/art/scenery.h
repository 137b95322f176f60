#pragma once

#include "resources/theme/theme.h"

class QPainter;

namespace serpentine {

enum class Landscape : std::uint8_t {
    Hills,
    Peaks,
    Sea,
    Castle,
    Ruins,
    Forest,
    Works,
    Cavern,
    Dunes,
    Marsh
};

/// The place in which a mode or a chapter is played.
struct Scenery {
    Landscape landscape = Landscape::Hills;
    QColor tint{0x5468d8};

    friend bool operator==(const Scenery&, const Scenery&) = default;
};

/// Paints the backdrop, by day in the light theme and at dusk in the dark. It is too rich for
/// plain text to lie on.
void paintScenery(QPainter& painter, QSizeF size, const Scenery& scenery, const Theme& theme);

} // namespace serpentine
