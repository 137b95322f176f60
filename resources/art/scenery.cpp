#include "resources/art/scenery.h"

#include "resources/art/land/vista.h"

#include <QPainter>

namespace serpentine {

void paintScenery(QPainter& painter, QSizeF size, const Scenery& scenery, const Theme& theme) {
    if (theme.isHighContrast())
        return painter.fillRect(QRectF({}, size), theme.window);
    painter.save();
    const qreal scale = size.height() / vistaHeight;
    painter.scale(scale, scale);
    paintVista(painter, size.width() / scale, scenery, theme);
    painter.restore();
}

} // namespace serpentine
