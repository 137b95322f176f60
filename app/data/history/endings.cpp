#include "app/data/history/endings.h"

#include "core/session/games.h"
#include "core/session/playback.h"
#include "core/session/replay_text.h"
#include "core/session/session.h"

#include <compare>
#include <limits>
#include <numeric>
#include <ranges>

using namespace Qt::StringLiterals;

namespace serpentine {
namespace {

GameOutcome outcomeBy(std::strong_ordering comparison) {
    if (std::is_eq(comparison))
        return GameOutcome::Drawn;
    return std::is_gt(comparison) ? GameOutcome::Won : GameOutcome::Lost;
}

/// Release 1 stored one game for all the people of a match, with the figures of the best of them.
int seatOf(const GameRecord& game, const Session& session) {
    if (game.figures.contains(u"seat"_s))
        return static_cast<int>(
            std::clamp<qint64>(game.figures[u"seat"_s], 1, session.traits().people) - 1);
    return Ending::seatOfBestPerson(session);
}

} // namespace

const QStringList& matchModes() {
    static const QStringList modes = [] {
        QStringList names;
        for (const ModeFacts& mode : allModes())
            if (mode.isMatch)
                names << QString::fromUtf8(mode.name);
        return names;
    }();
    return modes;
}

bool isMatch(const ScoreTable& table) {
    return matchModes().contains(table.mode);
}

QStringList openEndedModes() {
    QStringList names;
    for (const ModeFacts& mode : allModes())
        if (mode.isOpenEnded)
            names << QString::fromUtf8(mode.game) + u'/' + QString::fromUtf8(mode.name);
    return names;
}

Ending Ending::of(const Session& session, int seat, const QStringList& names) {
    Ending ending{.durationMs =
                      std::chrono::round<std::chrono::milliseconds>(session.timePlayed()).count()};
    const std::vector<SeatResult> seats = session.seatResults();
    if (seats.empty()) {
        if (session.traits().hasGoal)
            ending.outcome =
                session.outcome() == Outcome::Won ? GameOutcome::Won : GameOutcome::Lost;
        return ending;
    }

    const int people = session.traits().people;
    const auto againstBestFrom = [&](int first, int end) {
        int best = std::numeric_limits<int>::max();
        for (int other = first; other < end; ++other)
            best = other == seat ? best : std::min(best, seats[other].place);
        return session.isOver() ? outcomeBy(best <=> seats[seat].place) : GameOutcome::Played;
    };
    const auto count = static_cast<int>(seats.size());
    ending.outcome = againstBestFrom(0, count);
    for (int other = 0; other < people; ++other)
        if (other != seat)
            ending.opponents.append({other, names.value(other), againstBestFrom(other, other + 1)});
    if (people > 1 && count > people)
        ending.againstBots = againstBestFrom(people, count);
    return ending;
}

int Ending::seatOfBestPerson(const Session& session) {
    const std::vector<SeatResult> seats = session.seatResults();
    const auto people = seats | std::views::take(session.traits().people);
    const auto best = std::ranges::min_element(
        people, {}, [](const SeatResult& seat) { return std::pair(seat.place, -seat.score); });
    return static_cast<int>(best - people.begin());
}

std::optional<Ending> Ending::replayed(const GameRecord& game) {
    auto recording = parseReplay(game.recording.toStdString());
    if (!recording)
        return std::nullopt;
    QStringList names{QString::fromStdString(recording->player)};
    for (const std::string& partner : recording->partners)
        names << QString::fromStdString(partner);
    auto playback = Playback::start(*std::move(recording));
    if (!playback || !playback->finish() || !verdictOf(*playback).valid())
        return std::nullopt;
    const Session& session = playback->session();
    if (!session.isOver() || session.traits().people == 0)
        return std::nullopt;
    // Without a seat, the recording's one name does not say who sat where.
    return of(session, seatOf(game, session),
              game.figures.contains(u"seat"_s) ? names : QStringList());
}

void Ending::enterIn(GameRecord& game) const {
    game.outcome = outcome;
    game.durationMs = durationMs;
    game.opponents.clear();
    game.visitors.clear();
    for (const Opponent& opponent : opponents) {
        if (opponent.isVisitor)
            game.visitors << game.opponents.size();
        game.opponents << opponent.name;
    }
}

QList<GameRecord> recordsBySeat(const GameRecord& whole, const Session& session,
                                const QStringList& partners) {
    QList<int> everyone(std::max(session.traits().people, 1));
    std::iota(everyone.begin(), everyone.end(), 0);
    return recordsOfOwnSeats(whole, session, QStringList{whole.player} + partners, everyone);
}

QList<GameRecord> recordsOfOwnSeats(const GameRecord& whole, const Session& session,
                                    const QStringList& names, const QList<int>& ownSeats) {
    const bool isShared = session.traits().people > 1;
    const std::vector<SeatResult> seats =
        isShared ? session.seatResults()
                 : std::vector{SeatResult{session.score(), session.figures()}};
    QList<GameRecord> records;
    for (const int seat : ownSeats) {
        GameRecord record = whole;
        if (seat > 0)
            record.id = QUuid::createUuidV5(whole.id, QByteArray::number(seat));
        record.player = names.value(seat);
        Ending ending = Ending::of(session, seat, names);
        for (Ending::Opponent& opponent : ending.opponents)
            opponent.isVisitor = !ownSeats.contains(opponent.seat);
        ending.enterIn(record);
        record.score = seats[seat].score;
        for (const auto& [name, count] : seats[seat].figures)
            record.figures[QString::fromStdString(name)] = count;
        if (isShared)
            record.figures[u"seat"_s] = seat + 1;
        if (seat == ownSeats.first() || !record.player.isEmpty())
            records << record;
    }
    return records;
}

std::optional<bool> hasGoal(const QString& recording) {
    const auto parsed = parseReplay(recording.toStdString());
    if (!parsed)
        return std::nullopt;
    const auto session = startSession(parsed->setup);
    return session ? std::optional((*session)->traits().hasGoal) : std::nullopt;
}

std::optional<GameOutcome> outcomeByFigures(const GameRecord& game) {
    const QMap<QString, qint64>& figures = game.figures;
    if (figures.value(u"stars"_s) > 0)
        return GameOutcome::Won;
    if (figures.contains(u"lives"_s))
        return figures[u"lives"_s] > 0 ? GameOutcome::Won : GameOutcome::Lost;
    if (figures.contains(u"against"_s))
        return outcomeBy(game.score <=> figures[u"against"_s]);
    return std::nullopt;
}

} // namespace serpentine
