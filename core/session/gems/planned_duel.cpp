#include "core/session/gems/planned_duel.h"

#include "core/gems/formats/design_text.h"
#include "core/session/gems/gems_session.h"

namespace serpentine::gems {
namespace {

Result<Design> designOf(const MatchPlan& plan) {
    return plan.boards.empty() ? Duel::design() : parseDesign(plan.boards.back());
}

} // namespace

Result<int> roomIn(const MatchPlan& plan) {
    const auto design = designOf(plan);
    if (!design)
        return design.error();
    if (!GemsSession::start(setupOf(DuelSetup(), *design, 0)))
        return Fault{FaultCode::Unplayable};
    return Duel::sides;
}

Setup plannedDuel(const MatchPlan& plan, const MatchTurnout& turnout) {
    DuelSetup duel{.terms = {.starter = turnout.earlier % Duel::sides}};
    if (turnout.boosters.size() < Duel::sides)
        duel.bots.back() = &ladder[table::rowOf(rungsByStrength, plan.strength)];
    for (std::size_t seat = 0; seat < Duel::sides; ++seat) {
        // A bot takes the person's booster.
        const std::string& wish = turnout.boosters[seat % turnout.boosters.size()];
        duel.terms.boosters[seat] =
            duelBoosters[table::named<std::size_t>(duelBoosterNames, wish).value_or(0)];
    }
    return setupOf(duel, *designOf(plan), turnout.seed);
}

} // namespace serpentine::gems
