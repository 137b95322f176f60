#pragma once

#include "resources/art/picture.h"
#include "resources/theme/drawing.h"

namespace serpentine {

/// The side of a goal's icon in pixels. The panel and the cards scale it down.
inline constexpr qreal goalIconSide = 144;

inline QPixmap goalIconOf(const Picture& picture, const Theme& theme) {
    return rasterised({goalIconSide, goalIconSide}, 1, [&](QPainter& painter, const QRectF& area) {
        picture(painter, area, theme);
    });
}

} // namespace serpentine
