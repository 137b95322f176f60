#pragma once

#include "core/gems/rules/booster.h"

#include <QCoreApplication>

namespace serpentine {

/// What the game says about boosters, apart from their names.
class BoosterWords {
    Q_DECLARE_TR_FUNCTIONS(BoosterWords)

public:
    /// What it does, in a line.
    static QString describe(gems::Booster booster);
    /// Asks the player where a booster that must be aimed is to go.
    static QString prompt(gems::Booster booster);
};

} // namespace serpentine
