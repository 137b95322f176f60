#pragma once

#include "resources/theme/drawing.h"

namespace serpentine {

/// A small baked picture that knows where its origin is.
struct Sprite {
    /// `paint` draws within `bounds`, around the origin.
    template <std::invocable<QPainter&> Paint>
    static Sprite baked(const QRectF& bounds, qreal pixelRatio, const Paint& paint) {
        const QRect whole = bounds.toAlignedRect();
        return {rasterised(whole.size(), pixelRatio,
                           [&](QPainter& painter, const QRectF&) {
                               painter.translate(-whole.topLeft());
                               painter.setPen(Qt::NoPen);
                               paint(painter);
                           }),
                whole};
    }

    bool isNull() const { return picture.isNull(); }

    /// At its own size, it is only copied.
    void draw(QPainter& painter, QPointF at, qreal scale = 1) const {
        if (scale == 1)
            painter.drawPixmap(at + bounds.topLeft(), picture);
        else if (scale > 0)
            painter.drawPixmap(QRectF(at + scale * bounds.topLeft(), scale * bounds.size()),
                               picture, picture.rect());
    }

    QPixmap picture;
    QRectF bounds;
};

} // namespace serpentine
