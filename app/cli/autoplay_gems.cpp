#include "app/cli/autoplay.h"
#include "app/cli/progress.h"
#include "core/base/limits.h"
#include "core/gems/formats/design_text.h"
#include "core/session/gems/gems_session.h"
#include "resources/files/replay_file.h"

#include <QElapsedTimer>

namespace serpentine::cli {
namespace {

using gems::AutoplayTotals;

struct Plan {
    gems::Bot bot = gems::Bot::Best;
    gems::SpecialGems specials = gems::SpecialGems::Full;
    int moves = 0;
    gems::Rules rules;
    std::optional<int> classicColours; ///< Set for Classic.
};

Setup setupOfGame(const Plan& plan, quint64 seed) {
    return withRules(plan.rules, setupOf(gems::Mode::Classic, *plan.classicColours, seed));
}

gems::BotGame playClassic(const Plan& plan, quint64 seed) {
    const auto session = *gems::GemsSession::start(setupOfGame(plan, seed));
    return gems::playOn(plan.bot, session->game(), plan.moves, seed);
}

AutoplayTotals playGame(const Plan& plan, quint64 seed) {
    if (!plan.classicColours)
        return gems::autoplay(plan.bot, plan.rules, plan.specials, plan.moves, seed);
    const gems::BotGame game = playClassic(plan, seed);
    return {std::ssize(game.moves), game.score, game.removed};
}

std::optional<int> classicColoursOf(const Invocation& call) {
    if (!call.has("mode")) {
        if (call.has("colours"))
            call.refuse(Cli::tr("--colours needs --mode classic."));
        return std::nullopt;
    }

    call.forbid({"specials"}, "--mode classic");
    return call.count("colours", gems::fewestModeColours, gems::colourCount);
}

gems::Rules rulesOf(const Invocation& call) {
    return call.has("rules")
               ? gems::rulebook[call.count("rules", 1, gems::newestRules) - 1]
               : gems::rulebook[call.has("mode") ? traitsOf(gems::Mode::Classic).rulesVersion - 1
                                                 : gems::newestRules - 1];
}

void record(const Plan& plan, quint64 seed, const QString& path) {
    const Progress progress(Cli::tr("Recording…"));
    const Recording recording =
        plan.classicColours
            ? gems::recordingOf(setupOfGame(plan, seed), playClassic(plan, seed).moves)
            : gems::autoplayRecording(plan.bot, plan.rules, plan.specials, plan.moves, seed);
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
    constexpr std::array modes{gems::Mode::Classic, gems::Mode::Duel};
    constexpr std::array names{traitsOf(modes[0]).name, traitsOf(modes[1]).name};
    if (call.has("mode") && modes[call.choice<std::size_t>("mode", names)] == gems::Mode::Duel)
        return autoplayDuel(call, series);
    for (const QString option : {"bots", "boosters"})
        if (call.has(option))
            call.refuse(Cli::tr("--%1 needs --mode duel.").arg(option));
    // A recording has one more input than moves: the one that ends the game.
    const int mostMoves = call.has("record") ? limits::replayInputs - 1 : 2'000'000'000;
    const Plan plan{call.choice<gems::Bot>("bot", gems::botNames),
                    call.choice<gems::SpecialGems>("specials", gems::specialGemsNames),
                    call.count("moves", 1, mostMoves), rulesOf(call), classicColoursOf(call)};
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
