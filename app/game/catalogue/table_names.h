#pragma once

#include "app/data/history/game_record.h"

#include <functional>

namespace serpentine {

/// Translated names for what the history knows only by key. The history joins the three, as in
/// "Gems · Timed · 7 colours".
struct TableNames {
    std::function<QString(const QString& game)> game;
    std::function<QString(const QString& game, const QString& mode)> mode;
    /// What sets the table apart within its mode, such as "7 colours"; empty if nothing does.
    std::function<QString(const ScoreTable&, const QString& boardTitle)> table;
    /// A sentence on why the table is ranked separately, or empty if none is needed.
    std::function<QString(const ScoreTable&)> note = [](const ScoreTable&) { return QString(); };
};

} // namespace serpentine
