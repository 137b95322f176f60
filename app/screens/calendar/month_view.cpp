#include "app/screens/calendar/month_view.h"

#include "app/ui/arrow_focus.h"
#include "app/ui/see_through.h"
#include "resources/art/emblems.h"
#include "resources/files/words/locales.h"
#include "resources/theme/cards.h"
#include "resources/theme/lettering.h"

#include <QTableView>

namespace serpentine {

MonthView::MonthView(QDate today, std::function<Day(QDate)> dayAt) : dayAt_(std::move(dayAt)) {
    // The window's locale is the one for numbers.
    setLocale(Locales::dates());
    setFirstDayOfWeek(locale().firstDayOfWeek());
    setNavigationBarVisible(false);
    setVerticalHeaderFormat(NoVerticalHeader);
    // Qt's row of weekday names would be as tall as a week's row, so the page has its own.
    setHorizontalHeaderFormat(NoHorizontalHeader);
    setMaximumDate(today);
    // Qt's popup for typing a date leaks if the page closes while the popup is open.
    setDateEditEnabled(false);
    setMinimumSize(7 * touchTarget, 6 * touchTarget);
    setAutoFillBackground(false);
    letSceneryThrough(*findChild<QTableView*>());
    connect(this, &QCalendarWidget::currentPageChanged, this, &MonthView::hideOtherMonthsWeeks);
    hideOtherMonthsWeeks();
}

/// Qt always shows six weeks, and starts them in the month before.
void MonthView::hideOtherMonthsWeeks() {
    constexpr int week = 7;
    const QDate first(yearShown(), monthShown(), 1);
    const int daysBefore = (first.dayOfWeek() - firstDayOfWeek() + week - 1) % week + 1;
    const int firstRow = daysBefore / week;
    const int lastRow = (daysBefore + first.daysInMonth() - 1) / week;
    auto* weeks = findChild<QTableView*>();
    for (int row = 0; row < weeks->model()->rowCount(); ++row)
        weeks->setRowHidden(row, row < firstRow || row > lastRow);
}

void MonthView::paintCell(QPainter* painter, const QRect& cell, QDate date) const {
    const Theme theme = Theme::of(palette());
    const QRectF area = QRectF(cell).adjusted(2, 2, -2, -2);
    const qreal side = std::min(area.width(), area.height());
    const QString number = QLocale().toString(date.day());
    const bool inMonth = date.month() == monthShown();
    if (!inMonth || date > maximumDate()) {
        if (inMonth)
            paintHollow(*painter, area, side / 4, theme);
        return drawLettering(*painter, area, number,
                             {heavyFont(0.34 * side), withAlpha(theme.quiet, inMonth ? 0.6 : 0.35),
                              Qt::transparent});
    }
    const Day day = dayAt_(date);
    const bool chosen = date == selectedDate();
    const bool focused = chosen && showsFocus(*this);
    const QRectF face =
        paintCard(*painter, area, side / 4, {.chosen = chosen, .focused = focused}, theme);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (day.keptStreak) {
        paintFlame(*painter, squareIn(face, 1.02), theme);
        drawLettering(*painter, face.translated(0, 0.14 * side), number, {heavyFont(0.34 * side)});
    } else {
        drawLettering(*painter, face, number,
                      {heavyFont(0.36 * side), theme.text, Qt::transparent});
    }
    QRectF spot(face.topRight() + QPointF(-0.34, 0.04) * side, QSizeF(0.32, 0.32) * side);
    for (const Picture& emblem : day.played) {
        emblem(*painter, spot, theme.onDark());
        spot.translate(0, 0.34 * side);
    }
    painter->restore();
}

} // namespace serpentine
