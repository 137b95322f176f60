#pragma once

#include "app/settings/choice.h"
#include "core/session/file_formats.h"
#include "core/session/match_plan.h"
#include "resources/art/picture.h"

#include <QMap>

namespace serpentine {

class Session;

/// One thing that a lobby's leader chooses for a match.
struct PlanChoice {
    QString id;
    QString label;
    int MatchPlan::* field = nullptr;
    QMap<int, QString> options;
    bool needsBots = false; ///< It makes no difference while only people would play.
};

/// Who has a seat, as a lobby shows them.
struct Portrait {
    QString name;
    Picture face;
    Picture token; ///< What they bring along, if anything.
    QString tokenName;
};

/// What a lobby needs to know about a game.
struct TogetherInfo {
    QString mode;
    QList<PlanChoice> choices;
    /// Each person's choice of a booster. It has no options in a game without any.
    Choice booster;
    /// If set, the board that is played when a plan names none.
    std::optional<AnyBoard> ownBoard;
    /// One for each seat, bots included. `names` and `looks` are as in a StageContext.
    std::function<QList<Portrait>(const Session&, const QStringList& names,
                                  const QStringList& looks)>
        portraitsOf;
};

} // namespace serpentine
