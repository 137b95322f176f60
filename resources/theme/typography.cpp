#include "resources/theme/typography.h"

#include <QFontInfo>
#include <QLoggingCategory>
#include <QTextBoundaryFinder>

namespace serpentine {
namespace {

Q_LOGGING_CATEGORY(textLog, "serpentine.text", QtWarningMsg)

bool fitsIn(const QRectF& area, int flags, const QString& text, const QFont& font) {
    const QSizeF needed = QFontMetricsF(font).boundingRect(area, flags, text).size();
    return needed.width() <= area.width() && needed.height() <= area.height() + 1;
}

/// A font has its size either in points or in pixels, and gives -1 for the other.
int pixelsOf(const QFont& font) {
    return font.pixelSize() > 0 ? font.pixelSize() : QFontInfo(font).pixelSize();
}

QString cutToFit(const QRectF& area, int flags, const QString& text, const QFont& font) {
    if (fitsIn(area, flags, text, font))
        return text;
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, text);
    letters.toEnd();
    while (letters.toPreviousBoundary() > 0)
        if (QString cut = text.first(letters.position()).trimmed() + u'…';
            fitsIn(area, flags, cut, font))
            return cut;
    // Not even a line has room, and a part of one says more than nothing.
    return text;
}

} // namespace

QFont fittedFont(QFont font, const QRectF& area, int flags, const QString& text) {
    for (int pixels = pixelsOf(font); pixels > smallestLetters && !fitsIn(area, flags, text, font);)
        font.setPixelSize(pixels = std::max(pixels * 19 / 20, smallestLetters));
    return font;
}

void drawFitted(QPainter& painter, const QRectF& area, int flags, const QString& text,
                const QFont& font, const QColor& colour) {
    const QFont fitted = fittedFont(font, area, flags, text);
    QString shown = cutToFit(area, flags, text, fitted);
    logFit(text, shown, fitted);
    // A word that is wider than a line, such as a link, is broken, so that what follows it shows.
    if (shown != text && (flags & Qt::TextWordWrap) != 0 &&
        QFontMetricsF(fitted).boundingRect(area, flags, text).width() > area.width()) {
        flags ^= Qt::TextWordWrap | Qt::TextWrapAnywhere;
        shown = cutToFit(area, flags, text, fitted);
    }
    painter.setFont(fitted);
    painter.setPen(colour);
    painter.drawText(area, flags, shown);
}

void logFit(const QString& text, const QString& shown, const QFont& font) {
    if (!textLog().isDebugEnabled())
        return;
    if (shown != text)
        qCDebug(textLog).noquote() << "Cut short:" << text;
    // Figures and the names of keys are known by their shapes.
    else if (pixelsOf(font) < smallestLetters &&
             std::ranges::count_if(text, [](QChar sign) { return sign.isLetter(); }) > 1)
        qCDebug(textLog).noquote() << "Too small:" << text;
}

} // namespace serpentine
