#pragma once

#include "app/data/history/listing.h"
#include "app/game/catalogue/game_info.h"
#include "app/screens/calendar/month_view.h"

#include <QWidget>

class QLabel;

namespace serpentine {

class DailyCard;
class StoreKeeper;

/// One player's Dailies: today's, and a month of others. Any day up to today can be played from
/// here.
class CalendarPage : public QWidget {
    Q_OBJECT

public:
    CalendarPage(QList<const GameInfo*> games, StoreKeeper& scores, QString player, QDate today);

Q_SIGNALS:
    void dailyChosen(const QString& game, QDate day);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeDay();
    QLayout* makeMonth();

    /// Returns the day's result, preferring one without help; null if there is none.
    const DailyResult* resultOf(QDate day, const GameInfo& game) const;
    MonthView::Day marksOf(QDate day) const;
    void showDay();
    void offerSelected();

    QList<const GameInfo*> games_;
    StoreKeeper& scores_;
    QString player_;
    QDate today_;
    QList<DailyResult> results_;
    MonthView* month_;
    QLabel* streak_;
    QLabel* day_;
    QLabel* note_;
    QList<DailyCard*> cards_;
};

} // namespace serpentine
