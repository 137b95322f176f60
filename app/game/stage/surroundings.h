#pragma once

#include "resources/art/scenery.h"

#include <algorithm>
#include <functional>

namespace serpentine {

/// The size, theme and backdrop for which a stage is laid out.
struct Surroundings {
    qreal frameWidth() const { return 2 + std::min(size.width(), size.height()) / 75; }

    QSizeF size{1, 1};
    qreal pixelRatio = 1;
    Theme theme = Theme::of(Theme::Kind::Dark);
    Scenery scenery;
    /// Paints what lies behind a part of the stage.
    std::function<void(QPainter&, const QRectF&)> paintBehind = [](QPainter&, const QRectF&) {};
    /// One scenery is fading into another, so what lies behind must not be baked.
    bool isFading = false;
    /// The whole page, as seen from the stage.
    QRectF page;
};

} // namespace serpentine
