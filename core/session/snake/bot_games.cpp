#include "core/session/snake/bot_games.h"

#include "core/base/limits.h"
#include "core/session/driver.h"
#include "core/session/snake/bot_seats.h"
#include "core/session/snake/snake_session.h"
#include "core/snake/bots/stall_watch.h"
#include "core/snake/checks/match_arena.h"
#include "core/snake/checks/problems.h"

namespace serpentine::snake {
namespace {

std::unique_ptr<Seat> firstSeat(const SnakeSession& session, const BotGameOptions& options) {
    if (!options.strength)
        return std::make_unique<AutopilotSeat>(session);
    auto seat = std::make_unique<BotSeat>(session, 0, *options.strength);
    if (options.seesThroughFog)
        seat->liftFog();
    return seat;
}

} // namespace

BotGame botGame(const Rules& rules, const Arena& arena, std::uint64_t seed,
                const BotGameOptions& options) {
    if (!isPlayable(arena))
        return {};
    SnakeSession session(rules, {.seed = seed}, {.mode = Mode::Board, .arena = arena});
    session.stopRecording();
    Seats seats = session.makeBots();
    seats.insert(seats.begin(), firstSeat(session, options));

    const World& world = session.world();
    Driver driver(session, std::move(seats));
    StallWatch watch;
    while (world.ticks() < options.mostSteps && !watch.hasStalled(world) &&
           !(options.cancelled && options.cancelled()) && driver.runTick()) {
    }

    BotGame game{world.isWon(), world.snakes().front().score, world.ticks()};
    for (const Event& event : world.events())
        if (event.type == Event::Type::Died && event.snake == 0)
            game.death = event.cell;
    return game;
}

BotRound botRound(const Arena& arena, std::span<const Strength> bots, std::uint64_t seed,
                  int game) {
    const auto count = static_cast<int>(bots.size());
    const auto botAt = [count, game](int seat) { return (seat + game) % count; };
    SnakeSession session(
        rulesOfNewGame(Mode::Versus, arena), {.seed = seed},
        {Mode::Versus, asMatchArena(arena), {.people = 0, .bots = count, .rounds = 1}});
    session.stopRecording();
    Seats seats;
    for (int seat = 0; seat < count; ++seat)
        seats.push_back(std::make_unique<BotSeat>(session, seat, bots[botAt(seat)]));

    Driver driver(session, std::move(seats));
    while (session.phase() != Session::Phase::RoundOver && driver.runTick()) {
    }
    const auto winner = session.roundWinner();
    return {winner ? std::optional(botAt(*winner)) : std::nullopt, session.ticks()};
}

void autoplay(SnakeSession& session) {
    Seats seats = session.makeBots();
    if (!session.playsItself())
        seats.insert(seats.begin(), firstSeat(session, {}));
    Driver driver(session, std::move(seats));
    StallWatch watch;
    while (session.ticks() < limits::replayTicks &&
           std::ssize(session.inputs()) < limits::replayInputs &&
           !watch.hasStalled(session.world()) && driver.runTick()) {
    }
}

} // namespace serpentine::snake
