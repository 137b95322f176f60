#include "app/games/gems/duel/duel_together.h"

#include "app/game/catalogue/game_plugin.h"
#include "app/game/progress/looks.h"
#include "app/games/gems/duel/duel_choices.h"
#include "app/games/gems/duel/duel_report.h"
#include "core/session/gems/gems_session.h"
#include "core/session/gems/planned_duel.h"
#include "resources/art/gems/booster_art.h"
#include "resources/files/words/gems_words.h"

namespace serpentine {
namespace {

struct DuelTogether {
    Q_DECLARE_TR_FUNCTIONS(DuelTogether)
};

QList<Portrait> duelPortraits(const gems::GemsSession& session, const QStringList& names,
                              const QStringList& looks) {
    QList<Portrait> portraits;
    for (int seat = 0; seat < gems::Duel::sides; ++seat) {
        const gems::DuelBot* bot = session.duelSetup()->botIn(seat);
        const gems::Booster booster = session.game().duel()->side(seat).booster;
        portraits.append({DuelReport::nameAt(session, names, seat),
                          bot ? Rival::of(*bot).face() : avatarAt(looks, seat),
                          boosterPicture(booster), nameOf(booster)});
    }
    return portraits;
}

} // namespace

TogetherInfo duelTogether() {
    PlanChoice rival{"strength", DuelTogether::tr("Bot"), &MatchPlan::strength, {}, true};
    for (int strength = 0; const std::size_t rung : gems::rungsByStrength)
        rival.options.insert(
            strength++, DuelTogether::tr("Against %1").arg(Rival::of(gems::ladder[rung]).name));
    Choice booster = DuelChoices::boosterChoice(0);
    for (std::size_t place = 0; Choice::Option& option : booster.options)
        option.label = nameOf(gems::duelBoosters.at(place++));
    return {.mode = QString::fromUtf8(traitsOf(gems::Mode::Duel).name),
            .choices = {rival},
            .booster = booster,
            .ownBoard = gems::Duel::design(),
            .portraitsOf = forOwnSession(duelPortraits)};
}

} // namespace serpentine
