#pragma once

#include "resources/art/board_geometry.h"
#include "resources/theme/theme.h"
#include "resources/theme/tones.h"

class QPainter;

namespace serpentine {

/// The sides of a cell on which a wall goes on.
struct Sides {
    int bits = 0;

    void add(Direction side) { bits |= 1 << static_cast<int>(side); }
    bool has(Direction side) const { return (bits >> static_cast<int>(side) & 1) != 0; }
};

/// The colours of an arena. It is dark in every theme, so that what lies on it glows.
struct Lawn {
    /// The grass leans towards the `tint` of the scenery, and the walls take its hue.
    static Lawn of(const Theme& theme, const QColor& tint = tones::slate.body);

    Theme theme; ///< For whatever lies on the lawn.
    QColor grass;
    QColor mown; ///< Every other cell.
    Tone wall;
};

/// Paints the chequered grass of these columns and rows.
void paintGrass(QPainter& painter, const BoardGeometry& geometry, const QRect& cells,
                const Lawn& lawn);
/// Lights the middle of `area` and shades its corners.
void paintLawnLight(QPainter& painter, const QRectF& area, const Lawn& lawn);
/// One stone of a wall. Its front shows unless the wall goes on below.
void paintWall(QPainter& painter, const QRectF& cell, Sides joined, const Lawn& lawn);
/// Bare earth, on which no fruit grows.
void paintBarren(QPainter& painter, const QRectF& cell, const Lawn& lawn);
QColor earthOf(const Lawn& lawn);

} // namespace serpentine
