#include "app/game/current/game_results.h"

#include "app/data/history/endings.h"
#include "app/data/history/streak.h"
#include "app/data/players/present_names.h"
#include "app/data/players/starred_boards.h"
#include "app/game/catalogue/unlocking.h"
#include "app/game/current/fair_play.h"
#include "core/session/replay_text.h"
#include "core/session/session.h"

namespace serpentine {
GameResults::GameResults(Roster& roster, SeedSource& seeds, const Catalogue& catalogue,
                         const BadgeTracker& badges)
    : roster_(roster), scores_(roster.saves().keeper()), seeds_(seeds), catalogue_(catalogue),
      badges_(badges) {}

// A game has one history row, however often it is continued. Release 1 derived the row id from the
// recording too, and may have stored a game without removing its saved file.
QUuid GameResults::rowFor(const GameMeta& meta, const Session& session) const {
    const QUuid earlier =
        QUuid::createUuidV5(meta.id, QByteArray::fromStdString(replayText(session.recording())));
    return scores_.has(earlier) ? earlier : meta.id;
}

std::optional<ScoreTable> GameResults::tableOf(const Session& session) {
    const auto ranking = session.ranking();
    if (!ranking)
        return std::nullopt;
    return ScoreTable{QString::fromStdString(ranking->game), QString::fromStdString(ranking->mode),
                      QString::fromStdString(ranking->key())};
}

QList<GameRecord> GameResults::recordsOf(const GameMeta& meta, const Session& session,
                                         const ScoreTable& table) const {
    const GameRecord whole{
        .id = rowFor(meta, session),
        .table = table,
        .boardTitle = QString::fromStdString(session.boardTitle()),
        .player = roster_.current().name,
        .playedAt = meta.endedAt.value_or(seeds_.now()).toUTC(),
        .recording = QString::fromStdString(replayText(recordingOf(session, meta.partners))),
        .startedAt = meta.startedAt};
    return recordsBySeat(whole, session, meta.partners);
}

/// Returns the new Daily streak, or 0 if the game adds no day. Call before storing the game.
int GameResults::lengthenedStreak(const GameRecord& game, Marks& marks) const {
    const auto day = dayOf(game.table);
    if (!day || !wasPlayedOn(*day, game))
        return 0;
    const auto stored = scores_.use(
        [&](Store& store) { return store.statistics().dailies({.player = game.player}); });
    if (!stored)
        return 0;
    QList<DailyResult> results = *stored;
    const int before = Streak::of(results, *day).current;
    results.insert(std::ranges::upper_bound(results, *day, {}, &DailyResult::day), {.day = *day});
    const Streak streak = Streak::of(results, *day);
    raise(marks, BadgeChecker::marksOf(streak));
    return streak.current > before ? streak.current : 0;
}

GameResults::Result GameResults::enter(const GameMeta& meta, const Session& session,
                                       const Conclusion& conclusion) {
    // Every win earns one star. StarSearch adds any others later.
    const int stars = conclusion.unrated ? 1 : conclusion.stars;
    const auto table = tableOf(session);
    if (!table || !meta.ranked) {
        roster_.saves().add({.dropped = {meta.id}});
        return {.gains = {.stars = stars}};
    }

    // Flush first, so that the result is also compared with what other processes have stored.
    roster_.saves().flush();
    QList<GameRecord> records = recordsOf(meta, session, *table);
    GameRecord& own = records.first();
    Gains gains{.score = own.score,
                .assistance = FairPlay(roster_, seeds_, session, meta).assistance(),
                .record = scores_.best(*table),
                .ownBest = scores_.best(*table, own.player),
                .before = roster_.current()};
    const ModeInfo mode = catalogue_.modeOf(session.setup());
    gains.hasRecords = !isMatch(*table);
    own.assisted = gains.assistance.has_value();
    gains.missedThirdStar = own.assisted && stars == Player::mostStars;
    gains.stars = gains.missedThirdStar ? stars - 1 : stars;

    QMap<QString, Marks> won;
    for (const BadgeChecker checker = badges_.checker();
         const GameRecord& record : std::as_const(records))
        won.insert(record.player, checker.marksOf(record, [&conclusion](const Session&) {
            return conclusion.par;
        }));
    gains.streak = lengthenedStreak(own, won[own.player]);
    gains.badgeProgress = won[own.player];
    if (gains.stars > 0) {
        own.figures["stars"] = gains.stars;
        if (const QString board = starredBoardOf(session.setup(), *table); !board.isEmpty())
            raise(won[own.player], marksForWin(mode, gains.before, board, gains.stars));
    }
    roster_.save({.won = won,
                  .games = records,
                  .unrated = conclusion.unrated ? QSet{own.id} : QSet<QUuid>(),
                  .dropped = {meta.id}});
    gains.competes = roster_.saves().flush() && !own.assisted &&
                     session.outcome() != Outcome::Lost && gains.hasRecords;
    gains.after = roster_.current();
    return {table, own.id, gains};
}

GameResults::Result GameResults::enterMatch(const GameMeta& meta, const Session& session,
                                            const Recording& recording,
                                            const QList<int>& ownSeats) {
    const GameRecord whole{.id = meta.id,
                           .table = tableOf(session).value(),
                           .boardTitle = QString::fromStdString(session.boardTitle()),
                           .playedAt = seeds_.now().toUTC(),
                           .recording = QString::fromStdString(replayText(recording)),
                           .startedAt = meta.startedAt};
    const QList<GameRecord> records =
        recordsOfOwnSeats(whole, session, namesIn(recording), ownSeats);
    Gains gains{.score = records.first().score, .before = roster_.current()};
    gains.hasRecords = false;
    QMap<QString, Marks> won;
    for (const BadgeChecker checker = badges_.checker(); const GameRecord& record : records)
        won.insert(record.player, checker.marksOf(record, {}));
    gains.badgeProgress = won.value(gains.before.name);
    roster_.save({.won = won, .games = records});
    roster_.saves().flush();
    gains.after = roster_.current();
    return {whole.table, records.first().id, gains};
}

std::optional<qint64> GameResults::recordFor(const Session& session) const {
    const auto table = tableOf(session);
    const ModeInfo mode = catalogue_.modeOf(session.setup());
    return table && mode.stars == ModeInfo::Stars::None ? scores_.best(*table) : std::nullopt;
}

CardText GameResults::cardFor(const Result& result, const Session& session,
                              const Conclusion& conclusion) const {
    using enum CardText::Mood;
    const bool won = session.outcome() == Outcome::Won || result.gains.isRecord() ||
                     (conclusion.par && session.score() > *conclusion.par) ||
                     std::ranges::any_of(conclusion.contenders, &Contender::isUp);
    const bool isLost = session.outcome() == Outcome::Lost;
    CardText card{.headline = conclusion.headline,
                  .mood = isLost ? Lost : (won ? Won : (conclusion.crashed ? Lost : Plain)),
                  .score = session.score(),
                  .stars = result.gains.missedThirdStar ? result.gains.stars : conclusion.stars,
                  .nearness = conclusion.nearness,
                  .goals = conclusion.goals,
                  .detail = conclusion.detail,
                  .marked = result.row,
                  .standings = conclusion.standings,
                  .contenders = conclusion.contenders,
                  .news = result.gains.news(badges_.badges(), isLost)};
    if (conclusion.isClose()) {
        card.detail = card.detail.isEmpty() ? card.headline : card.detail;
        card.headline = tr("So close!");
    }
    const bool isMatch = !card.standings.rows.isEmpty() || !card.contenders.isEmpty();
    if (isMatch)
        card.score.reset();
    if (!result.table)
        card.detail = (card.detail + '\n' + tr("This game does not count.")).trimmed();
    else if (conclusion.stars == 0 && session.score() > 0 && !isMatch && !isLost)
        card.topTen = scores_.topTen(*result.table);
    return card;
}

std::optional<Setup> GameResults::sequelOf(const Session& session) const {
    if (session.outcome() != Outcome::Won)
        return std::nullopt;
    const ModeInfo mode = catalogue_.modeOf(session.setup());
    const auto place = catalogue_.placeOf(session.setup());
    const QList<ShippedBoard> boards = place ? mode.boards().sliced(*place) : QList<ShippedBoard>();
    if (boards.size() < 2)
        return std::nullopt;
    return catalogue_.gameOf(session.setup())
        .plugin->setupFor(mode.id, boards[1].board, seeds_.next(mode.daily));
}

QStringList GameResults::looksIn(const Session& session, const QStringList& partners) const {
    const auto& lookOf = catalogue_.gameOf(session.setup()).lookOf;
    if (!lookOf)
        return {};
    QStringList looks{lookOf(roster_.current())};
    for (const QString& name : partners) {
        const Player* partner = roster_.findByAnyName(name);
        looks << (partner ? lookOf(*partner) : QString());
    }
    while (!looks.isEmpty() && looks.last().isEmpty())
        looks.removeLast();
    return looks;
}

Recording GameResults::recordingOf(const Session& session, const QStringList& partners) const {
    Recording recording = session.recording();
    recording.player = roster_.current().name.toStdString();
    for (const QString& partner : partners)
        recording.partners.push_back(partner.toStdString());
    while (!recording.partners.empty() && recording.partners.back().empty())
        recording.partners.pop_back();
    for (const QString& look : looksIn(session, partners))
        recording.looks.push_back(look.toStdString());
    return recording;
}

} // namespace serpentine
