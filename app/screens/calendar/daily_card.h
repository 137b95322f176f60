#pragma once

#include "app/data/history/listing.h"
#include "app/game/catalogue/game_info.h"

#include <QFrame>

class QLabel;

namespace serpentine {

class Button;
class Showcase;

/// One game's Daily: its picture, how it went, and the button that plays it.
class DailyCard : public QFrame {
    Q_OBJECT

public:
    explicit DailyCard(const GameInfo& game);

    /// `result` is null if the Daily has not been played.
    void showResult(const DailyResult* result);
    /// The game's name and how it went.
    QString spoken() const;

Q_SIGNALS:
    void chosen();

private:
    QString title_;
    Picture emblem_;
    decltype(GameInfo::targetsOn) targetsOn_;
    Showcase* picture_;
    QLabel* outcome_;
    Button* play_;
};

} // namespace serpentine
