#include "app/games/snake/versus/versus_together.h"

#include "app/game/catalogue/game_plugin.h"
#include "app/games/snake/cast.h"
#include "app/games/snake/versus/lineup_form.h"
#include "core/session/snake/snake_session.h"

namespace serpentine {
namespace {

struct VersusTogether {
    Q_DECLARE_TR_FUNCTIONS(VersusTogether)
};

/// An option stands for its number if it is one, and otherwise for its place in the list.
PlanChoice planChoiceOf(const Choice& choice, int MatchPlan::* field) {
    PlanChoice planned{
        choice.key.section(u'/', -1), choice.label, field, {}, field == &MatchPlan::strength};
    for (int place = 0; const auto& [value, label] : choice.options) {
        bool isNumber = false;
        const int number = value.toInt(&isNumber);
        planned.options.insert(isNumber ? number : place++, label);
    }
    return planned;
}

QList<Portrait> snakePortraits(const snake::SnakeSession& session, const QStringList& names,
                               const QStringList& looks) {
    const Cast cast(session, names, looks);
    QList<Portrait> portraits;
    for (int seat = 0; seat < session.lineup().snakes(); ++seat)
        portraits.append({cast.nameOf(seat), facePicture(cast.lookOf(seat))});
    return portraits;
}

} // namespace

TogetherInfo versusTogether() {
    const PlanChoice speed{"speed",
                           VersusTogether::tr("Speed"),
                           &MatchPlan::speed,
                           {{0, VersusTogether::tr("Slow speed")},
                            {1, VersusTogether::tr("Normal speed")},
                            {2, VersusTogether::tr("Fast speed")}}};
    return {.mode = QString::fromUtf8(traitsOf(snake::Mode::Versus).name),
            .choices = {planChoiceOf(LineupForm::contestChoice(), &MatchPlan::contest),
                        planChoiceOf(LineupForm::roundsChoice(), &MatchPlan::rounds), speed,
                        planChoiceOf(LineupForm::botsChoice(), &MatchPlan::bots),
                        planChoiceOf(LineupForm::strengthChoice(), &MatchPlan::strength)},
            .portraitsOf = forOwnSession(snakePortraits)};
}

} // namespace serpentine
