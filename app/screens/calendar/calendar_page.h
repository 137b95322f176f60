#pragma once

#include "app/data/history/listing.h"
#include "app/game/catalogue/game_info.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace serpentine {

class StoreKeeper;

/// One player's Dailies by the month. Any day up to today can be played from here.
class CalendarPage : public QWidget {
    Q_OBJECT

public:
    CalendarPage(QList<const GameInfo*> games, StoreKeeper& scores, QString player, QDate today);

Q_SIGNALS:
    void dailyChosen(const QString& game, QDate day);

protected:
    void showEvent(QShowEvent* event) override;

private:
    class Month;

    /// Returns the day's result, preferring an unassisted one; null if there is none.
    const DailyResult* resultOf(QDate day, const GameInfo& game) const;
    QString wordsFor(const DailyResult* result) const;
    void showDay();
    void offerSelected();

    QList<const GameInfo*> games_;
    StoreKeeper& scores_;
    QString player_;
    QDate today_;
    QList<DailyResult> results_;
    Month* month_;
    QLabel* streak_;
    QLabel* day_;
    QLabel* note_;
    QList<QLabel*> outcomes_;
    QList<QPushButton*> buttons_;
};

} // namespace serpentine
