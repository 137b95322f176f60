#include "resources/theme/lettering.h"

#include "resources/theme/faces.h"
#include "resources/theme/typography.h"

#include <QFontMetricsF>
#include <QRegularExpression>

namespace serpentine {

namespace {

constexpr QLatin1StringView titleFamily{"Comfortaa"};
constexpr QLatin1StringView textFamily{"Manrope"};

// These are shares of the font's size.
constexpr qreal edgeWidth = 0.17;
constexpr qreal edgeDrop = 0.07;
/// The title face has no weight above bold, so its strokes are thickened.
constexpr qreal titleWeight = 0.055;
constexpr qreal capitalHeight = 0.73;
constexpr qreal leastShrunk = 0.6;

QFont displayFont(const QStringList& families, QFont::Weight weight, qreal pixels) {
    QFont font(faces::withFallback(families));
    font.setWeight(weight);
    font.setPixelSize(std::max(qRound(pixels), 1));
    // Hinted letters would not lie exactly within their outlines.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

/// The letters of a line that are in the title face. Japanese and Chinese have too many strokes to
/// be thickened like those.
QPainterPath thinLettersOf(const QString& line, const QFont& font, QPointF start) {
    static const QRegularExpression thin(QStringLiteral(R"([^\x{2e80}-\x{ffef}]+)"));
    QPainterPath letters;
    for (const QRegularExpressionMatch& run : thin.globalMatch(line)) {
        const qreal before = QFontMetricsF(font).horizontalAdvance(line.first(run.capturedStart()));
        letters.addText(start + QPointF(before, 0), font, run.captured());
    }
    return letters;
}

} // namespace

QFont titleFont(qreal pixels) {
    return displayFont({titleFamily}, QFont::Bold, pixels);
}

QFont heavyFont(qreal pixels) {
    return displayFont({textFamily}, QFont::ExtraBold, pixels);
}

QFont textFont(qreal pixels) {
#ifdef Q_OS_WIN
    // There each weight is a family of its own, and the short name leads to the heaviest.
    return displayFont({"Manrope SemiBold", textFamily}, QFont::DemiBold, pixels);
#else
    return displayFont({textFamily}, QFont::DemiBold, pixels);
#endif
}

QList<QPainterPath> outlinesOf(const QPainterPath& letters, qreal width) {
    QList<QPainterPath> contours;
    for (int index = 0; index < letters.elementCount(); ++index) {
        const QPainterPath::Element element = letters.elementAt(index);
        if (element.isMoveTo())
            contours.emplace_back(element);
        else if (element.isLineTo())
            contours.last().lineTo(element);
        else if (element.isCurveTo())
            contours.last().cubicTo(element, letters.elementAt(index + 1),
                                    letters.elementAt(index + 2));
    }
    const QPainterPathStroker stroker(roundPen({}, width));
    for (QPainterPath& contour : contours)
        contour = stroker.createStroke(contour);
    return contours;
}

void drawLettering(QPainter& painter, const QRectF& area, const QString& text,
                   const Lettering& lettering) {
    QFont font = lettering.font;
    const bool outlined = lettering.edge.alpha() > 0;
    const qreal rim = outlined ? edgeWidth * font.pixelSize() / 2 : 0;
    const QRectF room = area.adjusted(rim, 0, -rim, 0);
    QString line = text;
    if (const qreal fit = room.width() / QFontMetricsF(font).horizontalAdvance(text); fit < 1) {
        const int shrunk = qFloor(font.pixelSize() * std::max(fit, leastShrunk));
        font.setPixelSize(std::max(shrunk, std::min(font.pixelSize(), smallestLetters)));
        line = QFontMetricsF(font).elidedText(text, Qt::ElideRight, room.width() + 1);
    }
    logFit(text, line, font);
    const qreal size = font.pixelSize();
    const qreal slack = room.width() - QFontMetricsF(font).horizontalAdvance(line);
    const qreal indent = lettering.side == Qt::AlignHCenter ? slack / 2
                         : lettering.side == Qt::AlignRight ? slack
                                                            : 0;
    const QPointF start(room.left() + indent, qRound(room.center().y() + capitalHeight * size / 2));

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal weight = font.family() == titleFamily ? titleWeight * size : 0;
    if (outlined) {
        QPainterPath letters;
        letters.addText(start, font, line);
        for (const QPainterPath& edge : outlinesOf(letters, edgeWidth * size + weight))
            for (const qreal drop : {0.0, edgeDrop})
                painter.fillPath(edge.translated(0, drop * size), lettering.edge);
    }
    if (weight > 0)
        for (const QPainterPath& edge : outlinesOf(thinLettersOf(line, font, start), weight))
            painter.fillPath(edge, lettering.fill);
    painter.setFont(font);
    painter.setPen(lettering.fill);
    painter.drawText(start, line);
    painter.restore();
}

} // namespace serpentine
