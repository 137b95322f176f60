#pragma once

#include "app/data/players/roster.h"
#include "app/game/catalogue/catalogue.h"
#include "app/platform/seed_source.h"

namespace serpentine {

/// What the pages of the history read from. All of it must outlive them.
struct HistorySources {
    StoreKeeper& keeper;
    Roster& roster;
    const Catalogue& catalogue;
    const SeedSource& calendar;

    /// The player's face, or a plain figure for somebody who is not known here.
    Picture faceOf(const QString& name) const;
    /// The face of the table's bots, or else the picture of its mode.
    Picture botsFaceIn(const ScoreTable& table) const;
    /// The picture of the table's mode, or else of its game.
    Picture emblemOf(const ScoreTable& table) const;
};

} // namespace serpentine
