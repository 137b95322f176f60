#include "app/cli/autoplay.h"
#include "app/cli/progress.h"
#include "core/session/driver.h"
#include "core/session/gems/gems_session.h"
#include "resources/files/replay_file.h"

namespace serpentine::cli {

namespace {

constexpr auto duelSides = static_cast<std::size_t>(gems::Duel::sides);

/// The duel of each game in a series, but for its starter and, unless they are named, its boosters.
struct DuelPlan {
    gems::DuelSetup duel;
    std::vector<std::size_t> boosters;

    /// Every pair of boosters comes twice in a row, once with each starter.
    gems::DuelSetup forGame(std::size_t game) const {
        gems::DuelSetup next = duel;
        next.terms.starter = static_cast<int>(game % duelSides);
        std::size_t pairing = game / duelSides;
        for (std::size_t side = 0; side < duelSides; ++side) {
            const std::size_t inTurn = pairing % gems::duelBoosters.size();
            next.terms.boosters[side] =
                gems::duelBoosters[boosters.empty() ? inTurn : boosters[side]];
            pairing /= gems::duelBoosters.size();
        }
        return next;
    }
};

DuelPlan duelPlanOf(const Invocation& call) {
    call.forbid({"bot", "specials", "moves", "colours", "rules"}, "--mode duel");
    if (!call.has("bots"))
        call.refuse(Cli::tr("--mode duel needs --bots, such as --bots strong,best."));
    const auto bots = call.choices<std::size_t>("bots", gems::duelBotNames);
    if (bots.size() != duelSides)
        call.refuse(Cli::tr("--bots must name two bots."));
    DuelPlan plan{
        {.bots = {&gems::duelBots[bots[0]], &gems::duelBots[bots[1]]}, .hasClock = false}};
    if (call.has("boosters")) {
        plan.boosters = call.choices<std::size_t>("boosters", gems::duelBoosterNames);
        if (plan.boosters.size() != duelSides)
            call.refuse(Cli::tr("--boosters must name two boosters."));
    }
    return plan;
}

} // namespace

void autoplayDuel(const Invocation& call, Series series) {
    const DuelPlan plan = duelPlanOf(call);
    QList<int> wins(gems::Duel::sides);
    int starterWins = 0;
    Progress progress(Cli::tr("Playing…"), series.games);
    for (int game = 0; game < series.games; ++game) {
        const auto session = *gems::GemsSession::start(setupOf(
            plan.forGame(static_cast<std::size_t>(game)), gems::Duel::design(), series.seed(game)));
        for (Driver driver(*session); driver.step();) {
        }
        const gems::Duel& duel = *session->game().duel();
        if (const auto winner = duel.leader()) {
            ++wins[*winner];
            starterWins += *winner == duel.starter() ? 1 : 0;
        }
        if (game == 0 && call.has("record"))
            orFail(call.text("record"), saveReplay(session->recording(), call.text("record")));
        progress.advance();
    }

    QStringList names;
    for (const gems::DuelBot* bot : plan.duel.bots)
        names << QString::fromUtf8(bot->name);
    reportWins(call, series, names, wins, {{"starter_wins", starterWins}},
               Cli::tr("Won by the starter: %1").arg(countText(starterWins)));
}

} // namespace serpentine::cli
