#pragma once

#include "app/data/history/streak.h"
#include "app/data/store.h"

namespace serpentine {

/// The part of a player's shelf that is quick to read.
struct Shelf {
    /// It throws a StoreError.
    static Shelf read(const Store& store, const QString& player);

    /// The newest first.
    QList<GameRecord> latest;
    qint64 games = 0;
    qint64 durationMs = 0;
};

/// The part that takes a look at every table and every Daily, and so is read in the background.
struct Honours {
    /// The player's best game in one table.
    struct Trophy {
        GameRecord game;
        /// In the household, from 1 to 3; or 0 where it has earned no medal.
        int place = 0;
    };

    /// Bests without a medal are shown only to fill a shelf up to this many.
    static constexpr int fewestTrophies = 5;

    /// It throws a StoreError.
    static Honours read(const Store& store, const QString& player, QDate today);

    int records() const;

    /// Gold first, and then the tables that are played most.
    QList<Trophy> trophies;
    Streak streak;
};

} // namespace serpentine
