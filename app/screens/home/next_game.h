#pragma once

#include "app/screens/home/player_summary.h"

#include <QCoreApplication>

namespace serpentine {

/// The game that the home screen suggests playing next.
struct NextGame {
    Q_DECLARE_TR_FUNCTIONS(NextGame)

public:
    /// Suggests a newcomer's first boards, then today's Daily, and then alternates between the next
    /// board of a mode with stars and a mode not yet tried.
    static NextGame of(const QList<const GameInfo*>& games, const Player& player,
                       const PlayerSummary& summary);

    /// The card's words and picture.
    ModeInfo look() const;

    const GameInfo* game = nullptr;
    ModeInfo mode;
    QString reason;
    QString boardPath; ///< Empty if the suggestion is a mode and not one board.
    int boardNumber = 0;
};

} // namespace serpentine
