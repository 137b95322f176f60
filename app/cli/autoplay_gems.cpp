#include "app/cli/autoplay.h"
#include "app/cli/progress.h"
#include "core/base/limits.h"
#include "core/gems/design_text.h"
#include "core/session/games.h"
#include "core/session/gems/gems_session.h"
#include "resources/files/replay_file.h"

#include <QElapsedTimer>

namespace serpentine::cli {
namespace {

using gems::AutoplayTotals;

struct Plan {
    gems::Bot bot = gems::Bot::Best;
    gems::RuleSet rules = gems::RuleSet::Full;
    int moves = 0;
    std::optional<int> classicColours; ///< Set for Classic.
};

Setup classicSetup(const Plan& plan, quint64 seed) {
    return currentSetup(gems::standardSetup(gems::Mode::Classic, *plan.classicColours, seed));
}

gems::BotGame playClassic(const Plan& plan, quint64 seed) {
    const auto session = *gems::GemsSession::start(classicSetup(plan, seed));
    return gems::playOn(plan.bot, session->game(), plan.moves, seed);
}

AutoplayTotals playGame(const Plan& plan, quint64 seed) {
    if (!plan.classicColours)
        return gems::autoplay(plan.bot, plan.rules, plan.moves, seed);
    const gems::BotGame game = playClassic(plan, seed);
    return {std::ssize(game.moves), game.score, game.removed};
}

std::optional<int> classicColoursOf(const Invocation& call) {
    if (!call.has("mode")) {
        if (call.has("colours"))
            call.refuse(Cli::tr("--colours needs --mode classic."));
        return std::nullopt;
    }
    call.choice<int>("mode", std::array{traitsOf(gems::Mode::Classic).name});
    call.forbid({"specials"}, "--mode classic");
    return call.count("colours", gems::fewestModeColours, gems::colourCount);
}

void record(const Plan& plan, quint64 seed, const QString& path) {
    const Progress progress(Cli::tr("Recording…"));
    const Recording recording =
        plan.classicColours
            ? gems::recordingOf(classicSetup(plan, seed), playClassic(plan, seed).moves)
            : gems::autoplayRecording(plan.bot, plan.rules, plan.moves, seed);
    orFail(path, saveReplay(recording, path));
}

AutoplayTotals play(const Plan& plan, Series series) {
    Progress progress(Cli::tr("Playing…"), series.games);
    AutoplayTotals totals;
    for (int index = 0; index < series.games; ++index) {
        const auto game = playGame(plan, series.seed(index));
        totals.moves += game.moves;
        totals.score += game.score;
        totals.gemsRemoved += game.gemsRemoved;
        progress.advance();
    }
    return totals;
}

} // namespace

void autoplayGems(const Invocation& call, Series series) {
    // A recording has one more input than moves: the one that ends the game.
    const int mostMoves = call.has("record") ? limits::replayInputs - 1 : 2'000'000'000;
    const Plan plan{call.choice<gems::Bot>("bot", gems::botNames),
                    call.choice<gems::RuleSet>("specials", gems::ruleSetNames),
                    call.count("moves", 1, mostMoves), classicColoursOf(call)};
    if (call.has("record"))
        record(plan, series.firstSeed, call.text("record"));

    QElapsedTimer clock;
    clock.start();
    const AutoplayTotals totals = play(plan, series);
    const auto moves = static_cast<double>(totals.moves);
    const qint64 speed = qRound64(moves * 1e9 / static_cast<double>(clock.nsecsElapsed() + 1));
    const double gemsPerMove = static_cast<double>(totals.gemsRemoved) / moves;
    call.report({{"games", series.games},
                 {"moves", qint64{totals.moves}},
                 {"mean_score", series.mean(totals.score)},
                 {"moves_per_second", speed},
                 {"gems_per_move", gemsPerMove}},
                {Cli::tr("Games: %1").arg(countText(series.games)),
                 Cli::tr("Moves: %1").arg(countText(totals.moves)),
                 Cli::tr("Mean score: %1").arg(meanText(series.mean(totals.score))),
                 Cli::tr("Gems a move: %1").arg(meanText(gemsPerMove)),
                 Cli::tr("Moves a second: %1").arg(countText(speed))});
}

} // namespace serpentine::cli
