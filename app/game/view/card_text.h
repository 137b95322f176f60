#pragma once

#include "app/data/history/game_record.h"
#include "app/game/stage/status.h"
#include "resources/art/picture.h"

namespace serpentine {

/// One line on the result card, such as a new record, a new badge or the next goal.
struct News {
    QString text;
    Picture icon;
    bool good = true;
};

/// What a card over the board says.
struct CardText {
    enum class Mood : std::uint8_t { Plain, Won, Lost };

    QString headline;
    Mood mood = Mood::Plain;
    std::optional<qint64> score;
    int stars = 0;
    std::optional<qreal> nearness; ///< After a loss: how much of the goal was reached.
    QList<Readout> goals;          ///< What was still wanted, or the medals to be won.
    QString detail;
    QString closing; ///< What the author of the board has to say.
    QList<GameRecord> topTen;
    QUuid marked;
    Standings standings;
    QList<Contender> contenders;
    QList<News> news;
    bool isFresh = false; ///< The game has only just ended, so the card makes an entrance.
};

} // namespace serpentine
