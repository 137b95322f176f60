#pragma once

#include "editor/document/bot_runs.h"

#include <QCoreApplication>

namespace serpentine {

/// The verdicts that both games share.
class Verdicts {
    Q_DECLARE_TR_FUNCTIONS(Verdicts)

public:
    static QString nameOf(Difficulty difficulty);

    /// For a board with a goal. A `limit` of 0 is none.
    static Report on(const BotTrial& trial, int limit);
    static Report freePlay();
    /// `why` must be proved.
    static Report impossible(const QString& why = tr("The goal cannot be met."));
    static Report unknown(const QString& why);

    /// Such as "Games won: Random 2%, Beginner 60%, Expert 98%."
    static QString winRates(const BotTrial& trial, int limit);
};

} // namespace serpentine
