#pragma once

#include "resources/art/picture.h"
#include "resources/theme/theme.h"

#include <QRectF>

namespace serpentine {

/// A tongue of fire that stands on the origin.
struct Flame {
    /// From the outside in. When all of one layer is painted before any of the next, flames that
    /// touch become one fire.
    static constexpr int layers = 3;

    /// In high contrast, the first layer is the outline and the second fills it.
    void paint(QPainter& painter, int layer, const Theme& theme) const;
    QRectF boundsOf(int layer) const;

    qreal height = 1;
    qreal lean = 0;  ///< How far its tip is to the right, as a share of its height.
    qreal phase = 0; ///< Its flicker comes round again at 1.
};

/// A red-hot outline, and the warm light that reaches `reach` to either side of it. High contrast
/// has neither.
void paintFirelight(QPainter& painter, const QRectF& outline, qreal reach, qreal lineWidth,
                    const Theme& theme);
/// The white-hot heart of that outline.
void paintHeartOfFire(QPainter& painter, const QRectF& outline, qreal lineWidth,
                      const Theme& theme);

/// The picture in front of a fire.
Picture inFlames(const Picture& picture);

} // namespace serpentine
