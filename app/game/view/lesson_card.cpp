#include "app/game/view/lesson_card.h"

#include "resources/theme/typography.h"

#include <QtMath>

namespace serpentine {
namespace {

// These sizes are in lines of text.
constexpr qreal lessonMargin = 0.6;
constexpr qreal lessonHead = 2.6;
constexpr qreal lessonFoot = 2.2;

} // namespace

LessonCard::LessonCard(HelpTopic lesson, QWidget* parent)
    : QWidget(parent), lesson_(std::move(lesson)) {
    setObjectName("lesson");
    setAccessibleName(lesson_.title);
    setAccessibleDescription(lesson_.text);
}

int LessonCard::heightForWidth(int width) const {
    const qreal line = fontMetrics().height();
    const QRect column(0, 0, qFloor(width - 2 * lessonMargin * line), 0);
    return fontMetrics().boundingRect(column, Qt::TextWordWrap, lesson_.text).height() +
           qCeil((2.4 * lessonMargin + lessonHead + lessonFoot) * line);
}

QRect LessonCard::buttonPlace() const {
    const int line = fontMetrics().height();
    QRect place = geometry() - (QMargins() + qRound(lessonMargin * line));
    place.setTop(place.bottom() - qRound(0.8 * lessonFoot * line));
    return place;
}

void LessonCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    const qreal line = fontMetrics().height();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.gold, 2));
    painter.setBrush(blended(theme.surface, theme.gold, theme.isHighContrast() ? 0 : 0.1));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), line / 2, line / 2);

    const QRectF inside = QRectF(rect()) - (QMarginsF() + lessonMargin * line);
    const QRectF picture(inside.topLeft(), QSizeF(1.2, 1) * lessonHead * line);
    lesson_.picture(painter, picture, theme);
    drawFitted(painter,
               QRectF(picture.topRight() + QPointF(0.4 * line, 0),
                      QPointF(inside.right(), picture.bottom())),
               Qt::AlignVCenter | Qt::TextWordWrap, lesson_.title, sized(font(), 1.1, true),
               theme.text);
    drawFitted(painter,
               inside.adjusted(0, (lessonHead + 0.4 * lessonMargin) * line, 0, -lessonFoot * line),
               Qt::TextWordWrap, lesson_.text, font(), theme.text);
}

} // namespace serpentine
