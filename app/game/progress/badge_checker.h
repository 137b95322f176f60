#pragma once

#include "app/data/store.h"
#include "app/game/catalogue/referee.h"

#include <QHash>

namespace serpentine {

struct Streak;

/// Replays recordings to find their badge progress. It can be copied to any thread.
class BadgeChecker {
public:
    /// The badges that belong to neither game.
    static constexpr QLatin1StringView parBadge{"par"};
    static constexpr QLatin1StringView weekBadge{"week"};
    static constexpr QLatin1StringView monthBadge{"month"};

    /// `referees` is keyed by game id.
    explicit BadgeChecker(QHash<QString, Referee> referees) : referees_(std::move(referees)) {}

    static Marks marksOf(const Streak& streak);
    /// Gives a Daily's par, if it can be had. Working it out takes a bot's whole game.
    using Par = std::function<std::optional<qint64>(const Session&)>;
    /// Returns no marks unless the game's recording is valid and plays to an end.
    Marks marksOf(const GameRecord& game, const Par& par) const;

    /// Checks one short batch of stored games, including those from earlier versions and from
    /// backups. Returns roughly how many are left.
    StoreResult<qint64> catchUp(Store& store);

private:
    qint64 parOf(const ScoreTable& daily, const Session& session);

    QHash<QString, Referee> referees_;
    QList<std::pair<ScoreTable, qint64>> pars_;
};

} // namespace serpentine
