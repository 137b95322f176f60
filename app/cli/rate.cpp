#include "app/cli/autoplay.h"
#include "app/cli/commands.h"
#include "app/cli/each_board.h"
#include "app/cli/progress.h"
#include "core/gems/search/bot.h"
#include "core/session/snake/bot_games.h"
#include "core/session/snake/snake_setup.h"
#include "core/snake/checks/match_arena.h"
#include "core/snake/checks/problems.h"
#include "core/snake/checks/starts.h"
#include "resources/files/board_file.h"
#include "resources/jobs/executor.h"

namespace serpentine::cli {
namespace {

Series seriesOf(const Invocation& call) {
    constexpr int mostGames = 1'000'000;
    return {call.count("games", 1, mostGames), call.number("seed")};
}

/// Plays `play(game)` on all cores. Each game has its own seed, so the results do not depend on how
/// many cores there are.
template <typename Play>
void playAll(Series series, Progress& progress, const Play& play) {
    executor::parallelFor(series.games, [&](int game) {
        play(game);
        progress.advance();
    });
}

/// For each of `bots` bots, the share of the games in which `wins(bot, seed)` holds.
template <typename Wins>
std::vector<double> winRates(int bots, Series series, const QString& path, const Wins& wins) {
    std::vector<double> rates;
    Progress progress(about(path, Cli::tr("Playing…")), qint64{series.games} * bots);
    for (int bot = 0; bot < bots; ++bot) {
        std::atomic<int> won = 0;
        playAll(series, progress, [&](int game) { won += wins(bot, series.seed(game)) ? 1 : 0; });
        rates.push_back(series.mean(won));
    }
    return rates;
}

struct Rating {
    QString words; ///< Has a placeholder for each rate.
    std::span<const std::string_view> bots;
    std::vector<double> rates;
};

Rating ratingOf(const gems::Design& design, Series series, const QString& path) {
    if (!design.refill || design.goal.type == gems::Goal::Type::None)
        return {Cli::tr("Not rated: it is not a Gems board that refills and has a goal.")};
    return {Cli::tr("Games won: %L1% at random, %L2% by the one-move bot, %L3% by the strong bot."),
            gems::botNames,
            winRates(gems::botNames.size(), series, path, [&design](int bot, quint64 seed) {
                return gems::gameBy(static_cast<gems::Bot>(bot), oldestRulesFor(design), design,
                                    seed)
                    .won;
            })};
}

std::vector<double> shareOfRounds(const snake::Arena& arena, Series series, const QString& path) {
    using enum snake::Strength;
    constexpr std::array bots{Easy, Medium, Hard, Expert};
    std::array<std::atomic<int>, bots.size()> wins{};
    Progress progress(about(path, Cli::tr("Playing…")), series.games);
    playAll(series, progress, [&](int game) {
        if (const auto winner = botRound(arena, bots, series.seed(game), game).winner)
            ++wins[*winner];
    });
    std::vector<double> rates(wins.size());
    std::ranges::transform(wins, rates.begin(), [series](int won) { return series.mean(won); });
    return rates;
}

Rating ratingOf(const snake::Arena& arena, Series series, const QString& path) {
    constexpr int bots = snake::strengthNames.size();
    if (!isPlayable(arena))
        return {Cli::tr("Not rated: it cannot be played.")};
    if (const auto seated = arena.hasGoal() ? std::nullopt : withStarts(asMatchArena(arena), bots))
        return {Cli::tr("Rounds won against each other: easy %L1%, medium %L2%, hard %L3%, expert "
                        "%L4%."),
                snake::strengthNames, shareOfRounds(*seated, series, path)};
    return {Cli::tr("Games won on one life: easy %L1%, medium %L2%, hard %L3%, expert %L4%."),
            snake::strengthNames, winRates(bots, series, path, [&arena](int bot, quint64 seed) {
                return botGame(rulesOfNewGame(snake::Mode::Board, arena), arena, seed,
                               {.strength = static_cast<snake::Strength>(bot),
                                .mostSteps = std::numeric_limits<std::int64_t>::max()})
                    .won;
            })};
}

Status rateBoard(const Subject& subject) {
    auto [words, bots, rates] = std::visit(
        [&](const auto& board) { return ratingOf(board, seriesOf(subject.call), subject.name()); },
        subject.board);
    QJsonObject facts{
        {"game", std::holds_alternative<gems::Design>(subject.board) ? "gems" : "snake"}};
    for (std::size_t bot = 0; bot < rates.size(); ++bot) {
        facts[QString::fromUtf8(bots[bot])] = rates[bot];
        words = words.arg(qRound(100 * rates[bot]));
    }
    subject.report(facts, words);
    return Status::Yes;
}

Status rateFiles(const Invocation& call) {
    // Checks the options now, so that a mistake is reported once and not for each file.
    seriesOf(call);
    return forEachBoard(call, rateBoard);
}

} // namespace

Command rateCommand() {
    return {
        .name = "rate",
        .summary = Cli::tr("Say how often each bot wins boards."),
        .operands = "FILE...",
        .details = Cli::tr(
            "A Gems board that refills and has a goal is played by the random, the "
            "one-move\nand the strong bot. An arena is played by the four Snake bots: "
            "each alone if it\nhas a goal, and otherwise against each other. All cores are used."),
        .options = {{"games", Cli::tr("How many games each bot plays (default: 100)."), "N", "100"},
                    {"seed", Cli::tr("The first game's seed (default: 1)."), "S", "1"}},
        .run = rateFiles};
}

} // namespace serpentine::cli
