#include "app/game/progress/badge_checker.h"

#include "app/data/history/streak.h"
#include "core/session/playback.h"
#include "core/session/replay_text.h"

#include <QDeadlineTimer>

namespace serpentine {
namespace {

constexpr int gamesAtOnce = 1000;
/// A batch is kept short, because the store's other jobs wait for it, and so does quitting.
constexpr std::chrono::milliseconds batchTime{200};

} // namespace

Marks BadgeChecker::marksOf(const Streak& streak) {
    BadgeProgress badgeProgress;
    badgeProgress.reach(weekBadge, streak.longest);
    badgeProgress.reach(monthBadge, streak.longest);
    return badgeProgress.marks();
}

Marks BadgeChecker::marksOf(const GameRecord& game, const Par& par) const {
    auto recording = parseReplay(game.recording.toStdString());
    if (!recording || !referees_.contains(game.table.game) ||
        recording->setup.game != game.table.game.toStdString())
        return {};
    auto playback = Playback::start(*std::move(recording));
    if (!playback)
        return {};
    const auto seat = static_cast<int>(game.figures.value("seat", 1) - 1);
    BadgeProgress badgeProgress = referees_[game.table.game].badgeProgress(
        playback->session(), *playback, {game.player, seat, !game.assisted});
    const Session& session = playback->session();
    if (!verdictOf(*playback).valid() || !session.isOver())
        return {};
    if (const auto day = dayOf(game.table);
        day && par(session).value_or(session.score()) < session.score() && !game.assisted)
        badgeProgress.collect(parBadge,
                              (game.table.game + day->toString(u"yyyyMMdd")).toStdString());
    return badgeProgress.marks();
}

qint64 BadgeChecker::parOf(const ScoreTable& daily, const Session& session) {
    const auto known = std::ranges::find(pars_, daily, &std::pair<ScoreTable, qint64>::first);
    if (known != pars_.end())
        return known->second;
    return pars_.emplace_back(daily, referees_[daily.game].par(session)).second;
}

StoreResult<qint64> BadgeChecker::catchUp(Store& store) {
    return attempt([&]() -> qint64 {
        const UncheckedGames batch = orThrow(store.backlog().uncheckedGames(gamesAtOnce));
        if (batch.lastNumber == 0)
            return 0;
        const QDeadlineTimer deadline(batchTime);
        QMap<QString, Marks> won;
        qint64 last = batch.lastNumber;
        for (const auto& [number, game] : batch.games.asKeyValueRange()) {
            raise(won[game.player],
                  marksOf(game, std::bind_front(&BadgeChecker::parOf, this, game.table)));
            if (deadline.hasExpired()) {
                last = number;
                break;
            }
        }
        const qint64 left = batch.waiting - (last - batch.firstNumber + 1);
        if (left <= 0)
            for (const QString& name : orThrow(store.statistics().players()))
                raise(won[name], marksOf(Streak::of(
                                     orThrow(store.statistics().dailies({.player = name})), {})));

        orThrow(store.backlog().markChecked(batch, last, won, std::exchange(pars_, {})));
        return std::max<qint64>(left, 0);
    });
}

} // namespace serpentine
