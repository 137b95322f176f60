#include "app/game/view/speech_bubble.h"

#include "resources/theme/lettering.h"
#include "resources/theme/surfaces.h"
#include "resources/theme/typography.h"

namespace serpentine {
namespace {

constexpr int bubbleFlags = Qt::AlignCenter | Qt::TextWordWrap;

struct BubbleMeasures {
    qreal unit;
    qreal padding;
    qreal tail;
    QFont font;
    qreal wordsHeight;
};

qreal heightOf(const QString& text, const QFont& font, qreal width) {
    return QFontMetricsF(font).boundingRect(QRectF(0, 0, width, 0), bubbleFlags, text).height();
}

BubbleMeasures measure(const QString& text, int width) {
    const qreal unit = width / 270.0;
    const qreal padding = 12 * unit;
    const QFont font = textFont(std::max(17 * unit, 13.0));
    return {unit, padding, 14 * unit, font, heightOf(text, font, width - 2 * padding - 4)};
}

} // namespace

SpeechBubble::SpeechBubble(HelpTopic words, QWidget* parent)
    : QWidget(parent), words_(std::move(words)) {
    setObjectName(words_.picture ? "lesson" : "note");
    setAccessibleName(words_.picture ? words_.title : words_.text);
    setAccessibleDescription(words_.picture ? words_.text : QString());
}

bool SpeechBubble::wordsFitIn(QSize size) const {
    const BubbleMeasures needs = measure(words_.text, size.width());
    return needs.wordsHeight + 1.4 * needs.padding + needs.tail + 4 <= size.height();
}

void SpeechBubble::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    if (std::exchange(drawnIn_, theme.kind) != theme.kind ||
        picture_.size() != size() * devicePixelRatio())
        picture_ = rasterised(size(), devicePixelRatio(), [&](QPainter& painter, const QRectF&) {
            paintBubble(painter, theme);
        });
    QPainter(this).drawPixmap(0, 0, picture_);
}

void SpeechBubble::paintBubble(QPainter& painter, const Theme& theme) const {
    const Theme paper = theme.isHighContrast() ? theme : Theme::of(Theme::Kind::Light);
    const auto [unit, padding, tail, font, wordsHeight] = measure(words_.text, width());
    const qreal bottom = height() - tail - 2;
    // A lesson's title sits on the top edge, and its picture takes what room the words leave,
    // if they leave enough.
    const qreal title = words_.picture ? std::max(40 * unit, 31.0) : 0;
    const qreal room = bottom - 0.8 * title - 1.4 * padding;
    const qreal leastWordsHeight =
        heightOf(words_.text, textFont(smallestLetters), width() - 2 * padding - 4);
    const qreal head = words_.picture && room - leastWordsHeight >= 56 * unit
                           ? std::clamp(room - wordsHeight, 56 * unit, 104 * unit)
                           : 0;
    const QRectF bubble(QPointF(2, std::max(bottom - head - wordsHeight - 1.4 * padding - title / 2,
                                            2 + title / 2)),
                        QPointF(width() - 2, bottom));

    QPainterPath shape;
    shape.addRoundedRect(bubble, 18 * unit, 18 * unit);
    const qreal mouth = (height() > 0.7 * width() ? 0.3 : 0.6) * width();
    QPainterPath pointer({mouth - 30 * unit, bottom - 1});
    pointer.lineTo(mouth, bottom + tail);
    pointer.lineTo(mouth - 2 * unit, bottom - 1);
    painter.setPen(roundPen(theme.isHighContrast() ? theme.line : outlineOf(tones::gold),
                            std::max(2.5 * unit, 2.0)));
    painter.setBrush(paper.raised);
    painter.drawPath(shape + pointer);

    const QRectF inside =
        bubble.adjusted(padding, 0.7 * padding + title / 4, -padding, -0.6 * padding);
    if (head > 0) {
        const QRectF well(inside.topLeft(), QSizeF(inside.width(), head));
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.onDark().floor);
        painter.drawRoundedRect(well, 10 * unit, 10 * unit);
        painter.save();
        words_.picture(painter, well - (QMarginsF() + 4 * unit), theme.onDark());
        painter.restore();
    }
    if (words_.picture) {
        QRectF ribbon(0, 0, std::min(ribbonWidth(words_.title, title), bubble.width()), title);
        ribbon.moveCenter({bubble.center().x(), bubble.top()});
        paintRibbon(painter, ribbon, words_.title, tones::orange, theme);
    }
    drawFitted(painter, inside.adjusted(0, head, 0, 0), bubbleFlags, words_.text, font, paper.text);
}

} // namespace serpentine
