#pragma once

#include "app/data/history/listing.h"

namespace serpentine {

/// Days in a row on which one player has finished that day's Daily, of either game.
struct Streak {
    /// `results` are one player's, by day.
    static Streak of(const QList<DailyResult>& results, QDate today);

    /// The streak that ends today or, while today's Daily can still be played, yesterday.
    int current = 0;
    int longest = 0;
    bool countsToday = false;
};

} // namespace serpentine
