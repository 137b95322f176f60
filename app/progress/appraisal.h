#pragma once

#include "app/play/badge.h"
#include "app/players/user_folders.h"
#include "app/scores/score_store.h"

#include <QHash>

namespace serpentine {

struct Streak;

/// Finds in recordings what their games did towards badges. It is a value, for any thread.
class Appraisal {
public:
    /// The badges that belong to neither game.
    static constexpr QLatin1StringView parBadge{"par"};
    static constexpr QLatin1StringView weekBadge{"week"};
    static constexpr QLatin1StringView monthBadge{"month"};

    /// By the names of their games.
    explicit Appraisal(QHash<QString, Referee> referees) : referees_(std::move(referees)) {}

    static Marks marksOf(const Streak& streak);
    /// Nothing unless the game's recording is valid and plays to an end.
    Marks marksOf(const GameRecord& game);

    /// Goes through stored games for a moment: those of earlier versions and of backups too.
    /// Returns about how many are left.
    StoreResult<qint64> catchUp(ScoreStore& store, const UserFolders& folders);

private:
    qint64 parOf(const ScoreTable& daily, const Session& session);

    QHash<QString, Referee> referees_;
    QList<std::pair<ScoreTable, qint64>> pars_;
};

} // namespace serpentine
