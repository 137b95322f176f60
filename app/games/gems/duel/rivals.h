#pragma once

#include "core/gems/search/duel_bot.h"
#include "core/session/ranking.h"
#include "resources/art/faces/faces.h"

#include <QCoreApplication>

namespace serpentine {

/// A duel's bot as the player knows it.
struct Rival {
    Q_DECLARE_TR_FUNCTIONS(Rival)

public:
    /// A bot of the command line takes the face of the rung that plays most like it.
    static Rival of(const gems::DuelBot& bot);
    /// Empty unless the ranking is of duels against a bot.
    static Picture faceIn(const Ranking& ranking);

    Picture face(FaceMood mood = FaceMood::Calm) const { return rivalFace(rung, mood); }

    int rung = 0;
    QString name;
    QString motto;
    gems::Booster booster = gems::Booster::Bomb;
};

} // namespace serpentine
