#pragma once

#include "resources/art/picture.h"
#include "resources/theme/drawing.h"
#include "resources/theme/theme.h"

#include <memory>

namespace serpentine {

/// The same picture, drawn only once for as long as its size and its theme stay the same.
inline Picture bakedPicture(Picture picture) {
    struct Baking {
        std::tuple<QSize, qreal, Theme::Kind> form;
        QPixmap pixmap;
    };
    return [picture = std::move(picture), baking = std::make_shared<Baking>()](
               QPainter& painter, const QRectF& area, const Theme& theme) {
        const QSize size = area.size().toSize();
        const qreal ratio = painter.device()->devicePixelRatio();
        if (const std::tuple form(size, ratio, theme.kind);
            std::exchange(baking->form, form) != form)
            baking->pixmap = rasterised(
                size, ratio, [&](QPainter& to, const QRectF& whole) { picture(to, whole, theme); });
        painter.drawPixmap(area.topLeft().toPoint(), baking->pixmap);
    };
}

} // namespace serpentine
