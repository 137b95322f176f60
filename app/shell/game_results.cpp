#include "app/shell/game_results.h"

#include "app/data/starred_boards.h"
#include "app/data/streak.h"
#include "app/shell/fair_play.h"
#include "core/session/replay_text.h"
#include "core/session/session.h"

namespace serpentine {
namespace {

/// The shipped board of a game in a mode with stars, and those after it. There are none for any
/// other board, such as a generated puzzle.
QList<ShippedBoard> boardsFrom(const Setup& setup, const ModeInfo& mode) {
    if (mode.stars == ModeInfo::Stars::None)
        return {};
    const QList<ShippedBoard> boards = mode.boards();
    const auto played = boardFromText(QString::fromStdString(setup.board));
    const qsizetype place = played ? placeOfBoard(*played, boards) : -1;
    return place < 0 ? QList<ShippedBoard>() : boards.sliced(place);
}

} // namespace

GameResults::GameResults(Profile& profile, const Catalogue& catalogue, const BadgeCabinet& badges)
    : profile_(profile), catalogue_(catalogue), badges_(badges) {}

// One game is one row, however often it is continued. Release 1 named the row after the ending
// too, and may have stored a game without removing its file.
QUuid GameResults::rowFor(const Ticket& ticket, const Session& session) const {
    const QUuid earlier =
        QUuid::createUuidV5(ticket.id, QByteArray::fromStdString(replayText(session.recording())));
    return profile_.scores.has(earlier) ? earlier : ticket.id;
}

std::optional<ScoreTable> GameResults::tableOf(const Session& session) {
    const auto ranking = session.ranking();
    if (!ranking)
        return std::nullopt;
    return ScoreTable{QString::fromStdString(ranking->game), QString::fromStdString(ranking->mode),
                      QString::fromStdString(ranking->key())};
}

qint64 GameResults::millisecondsOf(const Session& session) {
    return std::chrono::round<std::chrono::milliseconds>(session.duration()).count();
}

QList<GameRecord> GameResults::recordsOf(const Ticket& ticket, const Session& session,
                                         const ScoreTable& table) const {
    const GameRecord whole{
        .id = rowFor(ticket, session),
        .table = table,
        .boardTitle = QString::fromStdString(session.boardTitle()),
        .player = profile_.roster.current().name,
        .playedAt = ticket.endedAt.value_or(profile_.seeds.now()).toUTC(),
        .durationMs = millisecondsOf(session),
        .recording = QString::fromStdString(replayText(recordingOf(session, ticket.partners))),
        .startedAt = ticket.startedAt};
    QList<SeatResult> seats = catalogue_.gameOf(session.setup()).seatsOf(session);
    if (seats.isEmpty())
        seats.append({session.score(), session.figures()});

    QList<GameRecord> records;
    for (int seat = 0; seat < seats.size(); ++seat) {
        GameRecord record = whole;
        if (seat > 0) {
            record.id = QUuid::createUuidV5(whole.id, QByteArray::number(seat));
            record.player = ticket.partners.value(seat - 1);
        }
        record.score = seats[seat].score;
        for (const auto& [name, count] : seats[seat].figures)
            record.figures[QString::fromStdString(name)] = count;
        if (seats.size() > 1)
            record.figures["seat"] = seat + 1;
        if (!record.player.isEmpty())
            records << record;
    }
    return records;
}

/// Call it before the game is stored. 0 if the game adds no day.
int GameResults::lengthenedStreak(const GameRecord& game, Marks& marks) const {
    const auto day = dayOf(game.table);
    if (!day || game.assisted)
        return 0;
    const auto stored =
        profile_.scores.use([&](Store& store) { return store.dailies({.player = game.player}); });
    if (!stored)
        return 0;
    QList<DailyResult> results = *stored;
    const int before = Streak::of(results, *day).current;
    results.insert(std::ranges::upper_bound(results, *day, {}, &DailyResult::day), {.day = *day});
    const Streak streak = Streak::of(results, *day);
    raise(marks, Appraisal::marksOf(streak));
    return streak.current > before ? streak.current : 0;
}

GameResults::Result GameResults::enter(const Ticket& ticket, const Session& session,
                                       const Conclusion& conclusion) {
    // Any win has one star, and the search will add what is due.
    const int stars = conclusion.unrated ? 1 : conclusion.stars;
    const auto table = tableOf(session);
    if (!table || !ticket.ranked) {
        profile_.unfinished.remove(ticket);
        return {.gains = {.stars = stars}};
    }
    Roster& roster = profile_.roster;
    // The news is measured against what other programs have stored too.
    profile_.saves.flush();
    QList<GameRecord> records = recordsOf(ticket, session, *table);
    GameRecord& own = records.first();
    Gains gains{.score = own.score,
                .assistance = FairPlay(profile_, session, ticket).assistance(),
                .record = profile_.scores.best(*table),
                .ownBest = profile_.scores.best(*table, own.player),
                .before = roster.current()};
    own.assisted = gains.assistance.has_value();
    gains.missedThirdStar = own.assisted && stars == Player::mostStars;
    gains.stars = gains.missedThirdStar ? stars - 1 : stars;

    QMap<QString, Marks> won;
    for (const Appraisal appraisal = badges_.appraisal();
         const GameRecord& record : std::as_const(records))
        won.insert(record.player, appraisal.marksOf(record, [&conclusion](const Session&) {
            return conclusion.par;
        }));
    gains.streak = lengthenedStreak(own, won[own.player]);
    gains.feats = won[own.player];
    if (gains.stars > 0) {
        own.figures["stars"] = gains.stars;
        if (const QString board = starredBoardOf(session.setup(), *table); !board.isEmpty()) {
            gains.newStars = gains.stars - roster.stars(board);
            won[own.player].insert(Player::starsKey(board), gains.stars);
        }
    }
    roster.save({.won = won,
                 .games = records,
                 .unrated = conclusion.unrated ? QSet{own.id} : QSet<QUuid>(),
                 .dropped = {ticket.id}});
    gains.competes = profile_.saves.flush() && !own.assisted && session.outcome() != Outcome::Lost;
    gains.after = roster.current();
    return {table, own.id, gains};
}

CardText GameResults::cardFor(const Result& result, const Session& session,
                              const Conclusion& conclusion) const {
    CardText card{.headline = conclusion.headline,
                  .score = session.score(),
                  .stars = result.gains.missedThirdStar ? result.gains.stars : conclusion.stars,
                  .detail = conclusion.detail,
                  .marked = result.row,
                  .standings = conclusion.standings,
                  .news = result.gains.news(badges_.badges())};
    const bool isMatch = !card.standings.rows.isEmpty();
    if (isMatch)
        card.score.reset();
    if (!result.table)
        card.detail += '\n' + tr("This game is not ranked.");
    else if (conclusion.stars == 0 && session.score() > 0 && !isMatch)
        card.topTen = profile_.scores.topTen(*result.table);
    return card;
}

std::optional<Setup> GameResults::sequelOf(const Session& session) const {
    if (session.outcome() != Outcome::Won)
        return std::nullopt;
    const ModeInfo mode = catalogue_.modeOf(session.setup());
    const QList<ShippedBoard> boards = boardsFrom(session.setup(), mode);
    if (boards.size() < 2)
        return std::nullopt;
    return catalogue_.gameOf(session.setup())
        .setupFor(mode.id, boards[1].board, profile_.seeds.next(mode.daily));
}

Recording GameResults::recordingOf(const Session& session, const QStringList& partners) const {
    Recording recording = session.recording();
    recording.player = profile_.roster.current().name.toStdString();
    for (const QString& partner : partners)
        recording.partners.push_back(partner.toStdString());
    while (!recording.partners.empty() && recording.partners.back().empty())
        recording.partners.pop_back();
    return recording;
}

} // namespace serpentine
