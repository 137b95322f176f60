#include "app/cli/autoplay.h"
#include "app/cli/commands.h"
#include "app/cli/progress.h"
#include "core/gems/bot.h"
#include "resources/files/board_file.h"

#include <QThreadPool>

namespace serpentine::cli {
namespace {

Series seriesOf(const Invocation& call) {
    constexpr int mostGames = 1'000'000;
    return {call.count("games", 1, mostGames), call.number("seed")};
}

/// On all cores. Each game has its own seed, so the count does not depend on how many there are.
int winsOf(gems::Bot bot, const gems::Design& design, Series series, Progress& progress) {
    std::atomic<int> next = 0;
    std::atomic<int> wins = 0;
    QThreadPool workers;
    for (int worker = 0; worker < workers.maxThreadCount(); ++worker)
        workers.start([&] {
            for (int game = next++; game < series.games; game = next++) {
                wins += gems::gameBy(bot, rulesFor(design), design, series.seed(game)).won ? 1 : 0;
                progress.advance();
            }
        });
    workers.waitForDone();
    return wins;
}

using WinRates = std::array<double, gems::botNames.size()>;

WinRates winRatesOn(const gems::Design& design, Series series, const QString& path) {
    WinRates rates{};
    Progress progress(about(path, Cli::tr("Playing…")), series.games * std::ssize(rates));
    for (std::size_t bot = 0; bot < rates.size(); ++bot)
        rates[bot] = series.mean(winsOf(static_cast<gems::Bot>(bot), design, series, progress));
    return rates;
}

Status rateFile(const Invocation& call, const QString& path) {
    const OpenedBoard opened = orFail(path, openBoard(path));
    const auto* design = std::get_if<gems::Design>(&opened.board);
    QJsonObject facts{{"file", path}, {"game", design ? "gems" : "snake"}};
    if (!design || !design->refill || design->goal.type == gems::Goal::Type::None) {
        call.report(facts, {about(path, Cli::tr("Not rated: it is not a Gems board that refills "
                                                "and has a goal."))});
        return Status::Yes;
    }
    const WinRates rates = winRatesOn(*design, seriesOf(call), path);
    QString words =
        Cli::tr("Games won: %L1% at random, %L2% by the one-move bot, %L3% by the strong bot.");
    for (std::size_t bot = 0; bot < rates.size(); ++bot) {
        facts[QString::fromUtf8(gems::botNames[bot])] = rates[bot];
        words = words.arg(qRound(100 * rates[bot]));
    }
    call.report(facts, {about(path, words)});
    return Status::Yes;
}

Status rateFiles(const Invocation& call) {
    // A wrong call is refused once, not for each file.
    seriesOf(call);
    return call.forEachFile(rateFile);
}

} // namespace

Command rateCommand() {
    return {
        .name = "rate",
        .summary = Cli::tr("Say how often each bot wins Gems boards."),
        .operands = "FILE...",
        .details = Cli::tr("A board that refills and has a goal is played by the random, the "
                           "one-move and\nthe strong bot, on all cores."),
        .options = {{"games", Cli::tr("How many games each bot plays (default: 100)."), "N", "100"},
                    {"seed", Cli::tr("The first game's seed (default: 1)."), "S", "1"}},
        .run = rateFiles};
}

} // namespace serpentine::cli
