#include "resources/art/snake/name_tag.h"

#include "resources/theme/lettering.h"
#include "resources/theme/surfaces.h"

#include <QFontMetricsF>

namespace serpentine {

QPixmap nameTag(const QString& name, SnakeLook look, qreal height, qreal pixelRatio,
                const Theme& theme) {
    const QFont font = heavyFont(0.52 * height);
    const qreal width = std::min(QFontMetricsF(font).horizontalAdvance(name), 6 * height) + height;
    return rasterised({width, height}, pixelRatio, [&](QPainter& painter, const QRectF& area) {
        const Tone tone = skinOf(look);
        const qreal rim = height / 12;
        const QRectF plate = area - (QMarginsF() + rim);
        painter.setPen(QPen(glaze(tone, area), rim));
        painter.setBrush(theme.isHighContrast() ? theme.window : withAlpha(ink, 0.9));
        painter.drawRoundedRect(plate, plate.height() / 2, plate.height() / 2);
        drawLettering(painter, plate.adjusted(height / 6, 0, -height / 6, 0), name, {font});
    });
}

} // namespace serpentine
