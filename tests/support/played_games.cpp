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
        session.input(enough ? std::string(endAction)
                             : gems::moveName(gems::bestMove(session.game()).value()));
        for (int tick = 0; tick < ticksForAMove; ++tick)
            session.tick();
    }
}

void playOn(snake::SnakeSession& session) {
    Seats seats = session.makeBots();
    seats.insert(seats.begin(),
                 std::make_unique<snake::BotSeat>(session, 0, snake::Strength::Easy));
    for (Driver driver(session, std::move(seats)); driver.step();) {
    }
}

} // namespace

GameRecord recordOf(const Session& session, const QString& player, const QDateTime& playedAt) {
    Recording recording = session.recording();
    recording.player = player.toStdString();
    const Ranking ranking = session.ranking().value();
    GameRecord game{.id = QUuid::createUuid(),
                    .table = {QString::fromStdString(ranking.game),
                              QString::fromStdString(ranking.mode),
                              QString::fromStdString(ranking.key())},
                    .boardTitle = QString::fromStdString(session.boardTitle()),
                    .player = player,
                    .score = session.score(),
                    .playedAt = playedAt,
                    .recording = QString::fromStdString(replayText(recording))};
    for (const auto& [name, count] : session.figures())
        game.figures[QString::fromStdString(name)] = count;
    Ending::of(session).enterIn(game);
    return game;
}

GameRecord botGame(const Setup& setup, const QString& player, const QDateTime& playedAt,
                   const QStringList& opening) {
    const auto session = *startSession(setup);
    for (const QString& action : opening)
        if (!session->input(action.toStdString()))
            qFatal("The game refuses %s.", qPrintable(action));
    if (auto* match = dynamic_cast<gems::GemsSession*>(session.get()))
        playOn(*match);
    else
        playOn(dynamic_cast<snake::SnakeSession&>(*session));
    return recordOf(*session, player, playedAt);
}

} // namespace serpentine
