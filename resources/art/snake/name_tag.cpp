#include "resources/art/snake/name_tag.h"

#include "resources/art/snake/snake_head.h"
#include "resources/theme/lettering.h"
#include "resources/theme/surfaces.h"

#include <QFontMetricsF>

namespace serpentine {

QPixmap nameTag(const QString& name, int player, qreal height, qreal pixelRatio,
                const Theme& theme) {
    const QFont font = heavyFont(0.46 * height);
    const qreal width = std::min(QFontMetricsF(font).horizontalAdvance(name), 5 * height) + height;
    return rasterised({width, height}, pixelRatio, [&](QPainter& painter, const QRectF& area) {
        const Tone tone = skinOf({player});
        const QRectF face = paintButton(painter, area, tone, {}, theme);
        drawLettering(painter, face.adjusted(height / 6, 0, -height / 6, 0), name,
                      {font, Qt::white, outlineOf(tone)});
    });
}

} // namespace serpentine
