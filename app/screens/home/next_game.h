#pragma once

#include "app/screens/home/player_summary.h"

#include <QCoreApplication>

namespace serpentine {

/// One thing to play next.
struct NextGame {
    Q_DECLARE_TR_FUNCTIONS(NextGame)

public:
    /// A newcomer's first boards, then today's Daily, and then the next board of a mode with stars
    /// or a mode not yet tried, in turn.
    static NextGame of(const QList<const GameInfo*>& games, const Player& player,
                       const PlayerSummary& summary);

    /// The card's words and picture.
    ModeInfo look() const;

    const GameInfo* game = nullptr;
    ModeInfo mode;
    QString reason;
    QString boardPath; ///< Empty for the mode itself.
    int boardNumber = 0;
};

} // namespace serpentine
