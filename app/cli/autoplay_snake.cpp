#include "app/cli/autoplay.h"
#include "app/cli/progress.h"
#include "core/session/snake/bot_games.h"
#include "core/session/snake/snake_session.h"
#include "core/snake/checks/match_arena.h"
#include "core/snake/checks/starts.h"
#include "core/snake/formats/arena_text.h"
#include "core/snake/rules/stock_arenas.h"
#include "resources/files/board_file.h"
#include "resources/files/replay_file.h"
#include "resources/files/words/snake_messages.h"

#include <ranges>

namespace serpentine::cli {
namespace {

using snake::Arena;

struct Totals {
    int won = 0;
    qint64 steps = 0;
    qint64 score = 0;
    qint64 firstGameSteps = 0;
};

Arena arenaFromFile(const QString& path) {
    const OpenedBoard opened = orFail(path, openBoard(path));
    const auto* arena = std::get_if<Arena>(&opened.board);
    if (!arena)
        throw Failure{about(path, Cli::tr("It is a Gems board, not a Snake arena."))};
    return *arena;
}

Arena bareArena(const Invocation& call) {
    if (call.has("board")) {
        call.forbid({"size", "edges"}, "--board");
        return arenaFromFile(call.text("board"));
    }
    const QStringList sides = call.text("size").toLower().split(u'x');
    const Size size{sides.value(0).toInt(), sides.value(1).toInt()};
    if (sides.size() != 2 || !snake::checkSize(size, 0))
        call.refuse(Cli::tr("--size must be like 20x20, with sides from %1 to %2, not “%3”.")
                        .arg(QString::number(snake::smallestSide),
                             QString::number(snake::largestSide), call.text("size")));
    return snake::openArena(size, call.choice<snake::Edges>("edges", snake::edgeNames));
}

Arena chosenArena(const Invocation& call) {
    Arena arena = bareArena(call);
    if (call.has("variants"))
        for (const auto variant : call.choices<snake::Variant>("variants", snake::variantNames))
            arena.variants.set(variant);
    return arena;
}

void requirePlayable(const Invocation& call, const Arena& arena) {
    for (const snake::Problem& problem : snake::findProblems(arena))
        if (problem.blocksPlay())
            throw Failure{call.has("board") ? about(call.text("board"), describe(problem))
                                            : describe(problem)};
}

Totals play(const Arena& arena, Series series) {
    Progress progress(Cli::tr("Playing…"), series.games);
    Totals totals;
    for (int index = 0; index < series.games; ++index) {
        const snake::BotGame game =
            snake::botGame(rulesOfNewGame(snake::Mode::Board, arena), arena, series.seed(index),
                           {.mostSteps = std::numeric_limits<std::int64_t>::max()});
        totals.won += game.won ? 1 : 0;
        totals.steps += game.steps;
        totals.score += game.score;
        if (index == 0)
            totals.firstGameSteps = game.steps;
        progress.advance();
    }
    return totals;
}

void record(const Setup& setup, qint64 steps, const QString& path) {
    const Progress progress(Cli::tr("Recording…"));
    const auto session = *snake::SnakeSession::start(setup);
    snake::autoplay(*session);
    if (session->ticks() < steps)
        throw Failure{about(path, Cli::tr("The game is too long for a replay."))};
    orFail(path, saveReplay(session->recording(), path));
}

Arena arenaForMatch(const Invocation& call, int snakes) {
    const Arena arena = snake::asMatchArena(chosenArena(call));
    requirePlayable(call, arena);
    const auto seated = snake::withStarts(arena, snakes);
    if (!seated)
        throw Failure{Cli::tr("The arena has no room for %n snake(s).", nullptr, snakes)};
    return *seated;
}

void playVersus(const Invocation& call, Series series) {
    constexpr std::array<std::string_view, 1> modes{"versus"};
    call.choice<int>("mode", modes);
    call.forbid({"record"}, "--mode versus");
    const auto bots = call.choices<snake::Strength>("bots", snake::strengthNames);
    if (bots.size() < 2 || std::ssize(bots) > snake::mostSnakes)
        call.refuse(Cli::tr("--bots must name from 2 to %1 bots.").arg(snake::mostSnakes));
    const Arena arena = arenaForMatch(call, static_cast<int>(bots.size()));

    QList<int> wins(std::ssize(bots));
    qint64 steps = 0;
    for (Progress progress(Cli::tr("Playing…"), series.games);
         const int game : std::views::iota(0, series.games)) {
        const snake::BotRound round = snake::botRound(arena, bots, series.seed(game), game);
        if (round.winner)
            ++wins[*round.winner];
        steps += round.steps;
        progress.advance();
    }

    QStringList names;
    for (const snake::Strength bot : bots)
        names << QString::fromUtf8(table::rowOf(snake::strengthNames, bot));
    reportWins(call, series, names, wins, {{"mean_steps", series.mean(steps)}},
               Cli::tr("Mean steps: %1").arg(meanText(series.mean(steps))));
}

} // namespace

void autoplaySnake(const Invocation& call, Series series) {
    if (call.has("mode"))
        return playVersus(call, series);
    if (call.has("bots"))
        call.refuse(Cli::tr("--bots needs --mode versus."));
    const Arena arena = chosenArena(call);
    requirePlayable(call, arena);
    const Totals totals = play(arena, series);
    call.report({{"games", series.games},
                 {"won", totals.won},
                 {"mean_steps", series.mean(totals.steps)},
                 {"mean_score", series.mean(totals.score)}},
                {Cli::tr("Games: %1").arg(countText(series.games)),
                 Cli::tr("Won: %1").arg(countText(totals.won)),
                 Cli::tr("Mean steps: %1").arg(meanText(series.mean(totals.steps))),
                 Cli::tr("Mean score: %1").arg(meanText(series.mean(totals.score)))});
    if (call.has("record"))
        record(snake::setupOn(arena, snake::Mode::Watch, series.firstSeed), totals.firstGameSteps,
               call.text("record"));
}

} // namespace serpentine::cli
