#include "app/cli/autoplay.h"
#include "app/cli/progress.h"
#include "core/session/snake/pilots.h"
#include "core/snake/arena_text.h"
#include "core/snake/bot_game.h"
#include "core/snake/stock_arenas.h"
#include "resources/files/board_file.h"
#include "resources/files/messages.h"
#include "resources/files/replay_file.h"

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
    for (const snake::Problem& problem : snake::findProblems(*arena))
        if (problem.blocksPlay())
            throw Failure{about(path, describe(problem))};
    return *arena;
}

Arena chosenArena(const Invocation& call) {
    if (call.has("board")) {
        call.forbid({"size", "edges"}, "--board");
        protectInput(call.text("board"), call.text("record"));
        return arenaFromFile(call.text("board"));
    }
    const QStringList sides = call.text("size").toLower().split(u'x');
    const Size size{sides.value(0).toInt(), sides.value(1).toInt()};
    if (sides.size() != 2 || snake::sizeFault(size, 0))
        call.refuse(Cli::tr("--size must be like 20x20, with sides from %1 to %2, not “%3”.")
                        .arg(QString::number(snake::smallestSide),
                             QString::number(snake::largestSide), call.text("size")));
    return snake::openArena(size, call.choice<snake::Edges>("edges", snake::edgeNames));
}

Totals play(const Arena& arena, Series series) {
    Progress progress(Cli::tr("Playing…"), series.games);
    Totals totals;
    for (int index = 0; index < series.games; ++index) {
        const snake::BotGame game = snake::botGame(
            arena, series.seed(index), {.mostSteps = std::numeric_limits<std::int64_t>::max()});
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

} // namespace

void autoplaySnake(const Invocation& call, Series series) {
    const Arena arena = chosenArena(call);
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
        record(snake::watchSetup(arena, series.firstSeed), totals.firstGameSteps,
               call.text("record"));
}

} // namespace serpentine::cli
