#include "app/cli/autoplay.h"
#include "app/cli/progress.h"
#include "core/session/snake/bot_games.h"
#include "core/session/snake/daily_targets.h"
#include "core/session/snake/snake_session.h"
#include "core/snake/checks/match_arena.h"
#include "core/snake/checks/starts.h"
#include "core/snake/formats/arena_text.h"
#include "core/snake/rules/stock_arenas.h"
#include "resources/files/board_file.h"
#include "resources/files/replay_file.h"
#include "resources/files/words/snake_messages.h"

#include <QDate>
#include <QJsonArray>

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

/// `gameOf` plays the game with this index in the series.
Totals play(Series series, const std::function<snake::BotGame(int)>& gameOf) {
    Progress progress(Cli::tr("Playing…"), series.games);
    Totals totals;
    for (int index = 0; index < series.games; ++index) {
        const snake::BotGame game = gameOf(index);
        totals.won += game.won ? 1 : 0;
        totals.steps += game.steps;
        totals.score += game.score;
        if (index == 0)
            totals.firstGameSteps = game.steps;
        progress.advance();
    }
    return totals;
}

void report(const Invocation& call, Series series, const Totals& totals, QJsonObject keys = {},
            const QStringList& moreLines = {}) {
    keys.insert("games", series.games);
    keys.insert("won", totals.won);
    keys.insert("mean_steps", series.mean(totals.steps));
    keys.insert("mean_score", series.mean(totals.score));
    call.report(keys,
                QStringList{Cli::tr("Games: %1").arg(countText(series.games)),
                            Cli::tr("Won: %1").arg(countText(totals.won)),
                            Cli::tr("Mean steps: %1").arg(meanText(series.mean(totals.steps))),
                            Cli::tr("Mean score: %1").arg(meanText(series.mean(totals.score)))} +
                    moreLines);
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

void playDaily(const Invocation& call, Series series) {
    call.forbid({"size", "edges", "board", "variants", "bots"}, "--mode daily");
    const QString format = QStringLiteral("yyyyMMdd");
    const QDate first = QDate::fromString(QString::number(series.firstSeed), format);
    if (!first.isValid())
        call.refuse(Cli::tr("With --mode daily, --seed must be a day, such as 20270131."));
    const snake::Rules& rules = snake::rulebook.back();
    const Totals totals = play(series, [&](int index) {
        const std::uint64_t day = first.addDays(index).toString(format).toULongLong();
        return snake::botGame(rules, snake::dailyArena(rules, day), day);
    });
    const auto [bronze, silver, gold] = snake::targetsFor(snake::dailyPar(rules, series.firstSeed));
    report(call, series, totals, {{"targets", QJsonArray{bronze, silver, gold}}},
           {Cli::tr("Targets: bronze %1, silver %2, gold %3")
                .arg(countText(bronze), countText(silver), countText(gold))});
    if (call.has("record"))
        record(snake::withRules(rules, {.game = std::string(snake::gameName),
                                        .mode = "daily",
                                        .seed = series.firstSeed}),
               totals.firstGameSteps, call.text("record"));
}

void playAlone(const Invocation& call, Series series) {
    if (call.has("bots"))
        call.refuse(Cli::tr("--bots needs --mode versus."));
    const Arena arena = chosenArena(call);
    requirePlayable(call, arena);
    const Totals totals = play(series, [&](int index) {
        return snake::botGame(rulesOfNewGame(snake::Mode::Board, arena), arena, series.seed(index),
                              {.mostSteps = std::numeric_limits<std::int64_t>::max()});
    });
    report(call, series, totals);
    if (call.has("record"))
        record(snake::setupOn(arena, snake::Mode::Watch, series.firstSeed), totals.firstGameSteps,
               call.text("record"));
}

} // namespace

void autoplaySnake(const Invocation& call, Series series) {
    constexpr auto modes = std::to_array<std::string_view>({"versus", "daily"});
    if (!call.has("mode"))
        playAlone(call, series);
    else if (modes[call.choice<std::size_t>("mode", modes)] == "versus")
        playVersus(call, series);
    else
        playDaily(call, series);
}

} // namespace serpentine::cli
