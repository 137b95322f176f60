#pragma once

#include "core/base/landscape.h"
#include "core/base/table.h"
#include "resources/theme/theme.h"

class QPainter;

namespace serpentine {

/// The place in which a mode or a chapter is played.
struct Scenery {
    Landscape landscape = Landscape::Hills;
    QColor tint{0x5468d8};

    friend bool operator==(const Scenery&, const Scenery&) = default;
};

/// The landscape in the tint that it has as a place of its own.
constexpr Scenery sceneryOf(Landscape landscape) {
    constexpr std::array<QRgb, landscapeNames.size()> tints{0x5468d8, 0x4fb4ee, 0x2f7fd0, 0x9068d8,
                                                            0xe8ae3c, 0x2f9a55, 0xe8603c, 0xc04a9a,
                                                            0xe8883c, 0x2fb8a0};
    const QRgb tint = table::rowOf(tints, landscape);
    return {landscape, {qRed(tint), qGreen(tint), qBlue(tint)}};
}

/// Paints the backdrop, by day in the light theme and at dusk in the dark. It is too rich for
/// plain text to lie on.
void paintScenery(QPainter& painter, QSizeF size, const Scenery& scenery, const Theme& theme);

} // namespace serpentine
