#pragma once

#include "resources/theme/drawing.h"

#include <functional>

namespace serpentine {

/// A frame of any size, copied together from the picture of a small one.
class TiledFrame {
public:
    TiledFrame() = default;
    /// `paint` gets a square, and draws no further than `reach` to either side of its outline.
    TiledFrame(qreal reach, qreal pixelRatio,
               const std::function<void(QPainter&, const QRectF&)>& paint);

    bool isNull() const { return picture_.isNull(); }
    void draw(QPainter& painter, const QRectF& outline, const QRectF& exposed) const;

private:
    // In device pixels, so that the tiles meet exactly.
    int reach_ = 0;
    int corner_ = 0;
    QPixmap picture_;
};

} // namespace serpentine
