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

/// Text never shrinks to an em of fewer pixels than this.
inline constexpr int smallestLetters = 11;

/// The font, shrunk until the text fits or would no longer be readable.
QFont fittedFont(QFont font, const QRectF& area, int flags, const QString& text);

/// Draws text in a font that fits. What is too long even then is cut short.
void drawFitted(QPainter& painter, const QRectF& area, int flags, const QString& text,
                const QFont& font, const QColor& colour);

/// Tells translators of a text that was cut short or is too small, if they ask for it with
/// `QT_LOGGING_RULES=serpentine.text.debug=true`.
void logFit(const QString& text, const QString& shown, const QFont& font);

} // namespace serpentine
