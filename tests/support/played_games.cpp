#include "tests/support/played_games.h"

#include "app/data/history/endings.h"
#include "core/session/gems/gems_session.h"
#include "core/session/playback.h"
#include "core/session/replay_text.h"
#include "core/session/snake/bot_seats.h"
#include "core/session/snake/snake_session.h"

namespace serpentine {
namespace {

void playOn(gems::GemsSession& session) {
    constexpr int movesOfAnEndlessGame = 12;
    constexpr int ticksForAMove = 20;
    while (!session.isOver()) {
        const bool enough =
            session.isEndless() && session.game().movesMade() >= movesOfAnEndlessGame;
        session.input(
            {session.mover(), enough ? std::string(endAction)
                                     : gems::moveName(gems::bestMove(session.game()).value())});
        for (int tick = 0; tick < ticksForAMove; ++tick)
            session.tick();
    }
}

void playOn(snake::SnakeSession& session) {
    Seats seats = session.makeBots();
    for (int seat = 0; seat < std::max(session.traits().people, 1); ++seat)
        seats.insert(seats.begin() + seat,
                     std::make_unique<snake::BotSeat>(session, seat, snake::Strength::Easy));
    for (Driver driver(session, std::move(seats)); driver.step();) {
    }
}

std::unique_ptr<Session> playedByBots(const Setup& setup, const QStringList& opening) {
    auto session = *startSession(setup);
    for (const QString& action : opening)
        if (!session->input(action.toStdString()))
            qFatal("The game refuses %s.", qPrintable(action));
    if (auto* match = dynamic_cast<gems::GemsSession*>(session.get()))
        playOn(*match);
    else
        playOn(dynamic_cast<snake::SnakeSession&>(*session));
    return session;
}

} // namespace

QList<GameRecord> recordsOf(const Session& session, const QStringList& players,
                            const QDateTime& playedAt) {
    Recording recording = session.recording();
    recording.player = players.first().toStdString();
    for (const QString& partner : players.sliced(1))
        recording.partners.push_back(partner.toStdString());
    const Ranking ranking = session.ranking().value();
    return recordsBySeat(
        {.id = QUuid::createUuid(),
         .table = {QString::fromStdString(ranking.game), QString::fromStdString(ranking.mode),
                   QString::fromStdString(ranking.key())},
         .boardTitle = QString::fromStdString(session.boardTitle()),
         .player = players.first(),
         .playedAt = playedAt,
         .recording = QString::fromStdString(replayText(recording))},
        session, players.sliced(1));
}

GameRecord recordOf(const Session& session, const QString& player, const QDateTime& playedAt) {
    return recordsOf(session, {player}, playedAt).first();
}

GameRecord botGame(const Setup& setup, const QString& player, const QDateTime& playedAt,
                   const QStringList& opening) {
    return recordOf(*playedByBots(setup, opening), player, playedAt);
}

QList<GameRecord> botMatch(const Setup& setup, const QStringList& players,
                           const QDateTime& playedAt) {
    return recordsOf(*playedByBots(setup, {}), players, playedAt);
}

} // namespace serpentine
