#pragma once

#include "resources/art/picture.h"

#include <QCalendarWidget>

namespace serpentine {

/// A month of days as tiles, up to today.
class MonthView : public QCalendarWidget {
public:
    struct Day {
        bool keptStreak = false;
        QList<Picture> played; ///< The emblems of the games that were finished.
    };

    MonthView(QDate today, std::function<Day(QDate)> dayAt);

    using QCalendarWidget::updateCells;

protected:
    void paintCell(QPainter* painter, const QRect& cell, QDate date) const override;

private:
    void hideOtherMonthsWeeks();

    std::function<Day(QDate)> dayAt_;
};

} // namespace serpentine
