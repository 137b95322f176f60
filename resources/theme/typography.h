#pragma once

#include <QFont>
#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>

namespace serpentine {

/// How much a screen enlarges its text and spacing in a window of this size.
inline qreal scaleFor(QSize window) {
    return std::clamp(std::min(window.width() / 940.0, window.height() / 640.0), 1.0, 3.2);
}

inline QFont sized(QFont font, qreal factor, bool bold = false) {
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setBold(bold);
    return font;
}

/// The font, shrunk until the text fits.
inline QFont fittedFont(QFont font, const QRectF& area, int flags, const QString& text) {
    constexpr qreal smallestPoints = 5;
    constexpr int smallestPixels = 8;
    const auto fits = [&] {
        const QSizeF needed = QFontMetricsF(font).boundingRect(area, flags, text).size();
        return needed.width() <= area.width() && needed.height() <= area.height() + 1;
    };
    // A font has its size either in points or in pixels, and gives -1 for the other.
    while (font.pointSizeF() > smallestPoints && !fits())
        font.setPointSizeF(font.pointSizeF() * 0.94);
    while (font.pixelSize() > smallestPixels && !fits())
        font.setPixelSize(font.pixelSize() - 1);
    return font;
}

/// Draws text whole, in a font that fits.
inline void drawFitted(QPainter& painter, const QRectF& area, int flags, const QString& text,
                       const QFont& font, const QColor& colour) {
    painter.setFont(fittedFont(font, area, flags, text));
    painter.setPen(colour);
    painter.drawText(area, flags, text);
}

} // namespace serpentine
