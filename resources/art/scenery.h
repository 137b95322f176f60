#pragma once

#include "resources/theme/theme.h"

#include <QPainterPath>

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
    bool hasSunOrMoon = true; ///< In the top right corner.

    friend bool operator==(const Scenery&, const Scenery&) = default;
};

/// Paints the backdrop, by day in the light theme and at dusk in the dark. It is too rich for
/// plain text to lie on.
void paintScenery(QPainter& painter, QSizeF size, const Scenery& scenery, const Theme& theme);

/// The theme, with floors and walls in the scenery's colour.
Theme themeIn(const Scenery& scenery, Theme theme);

/// A soft edge that lifts a board off the scenery.
void paintShadow(QPainter& painter, const QPainterPath& outline, qreal width, const Theme& theme);
/// A frame centred on the outline, which is made of straight lines, with studs on its corners.
void paintFrame(QPainter& painter, const QPainterPath& outline, qreal width, const Scenery& scenery,
                const Theme& theme);

} // namespace serpentine
