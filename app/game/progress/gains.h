#pragma once

#include "app/data/history/assistance.h"
#include "app/game/catalogue/badge.h"
#include "app/game/view/card_text.h"

#include <QCoreApplication>

namespace serpentine {

/// What one game has changed for its player.
struct Gains {
    Q_DECLARE_TR_FUNCTIONS(Gains)

public:
    static QString reasonFor(Assistance assistance);

    /// A record needs something to beat, so the first score in a table is none.
    bool isRecord() const { return competes && record && score > *record; }
    /// Returns the lines for the result card, most important first.
    QList<News> news(const QList<Badge>& badges, bool isLost) const;

    qint64 score = 0;
    std::optional<Assistance> assistance;
    /// True if the game can set a record: it was stored, unassisted and not lost.
    bool competes = false;
    bool hasRecords = true; ///< False for a match, where help therefore costs nothing.
    /// The best scores in the table before this game: overall, and the player's own.
    std::optional<qint64> record;
    std::optional<qint64> ownBest;
    int stars = 0;

    bool missedThirdStar = false;
    int streak = 0; ///< 0 unless the game has lengthened it.
    Player before;
    Player after;
    Marks badgeProgress;

private:
    std::optional<News> onScore() const;
    std::optional<News> onRewards() const;
    std::optional<News> nextGoal(const QList<Badge>& badges) const;
};

} // namespace serpentine
