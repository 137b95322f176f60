#include "editor/document/balance_advice.h"

#include "editor/document/verdicts.h"
#include "resources/files/words/prose.h"

namespace serpentine {

std::optional<Advice> BalanceAdvice::obstacleIn(const BoardKit& kit, const AnyBoard& board,
                                                const AnyBoard& tried) {
    for (const Finding& finding : kit.analysis.findings(tried)) {
        if (!finding.preventsPlay && !finding.rulesOutTheGoal)
            continue;
        Advice advice{Prose::paragraph({tr("The goal cannot be met."), finding.text})};
        if (auto cured = finding.fixLabel.isEmpty() ? std::nullopt : finding.fixed(board))
            advice.suggestions.push_back({{},
                                          //: %1 is a remedy, such as "Remove the goal".
                                          tr("One way out: %1").arg(finding.fixLabel),
                                          std::move(*cured),
                                          finding.cells});
        return advice;
    }
    return std::nullopt;
}

QList<QStringList> BalanceAdvice::tableOf(const BotTrial& trial) {
    QList<QStringList> table{{tr("Bot"), tr("Wins"), tr("Moves needed")}};
    for (const auto& [name, efforts] : trial.bots()) {
        const QString needs = efforts.wins() == 0 ? QStringLiteral("–")
                                                  : QStringLiteral("%L1 (%L2–%L3)")
                                                        .arg(efforts.enoughFor(50))
                                                        .arg(efforts.enoughFor(10))
                                                        .arg(efforts.enoughFor(90));
        table << QStringList{name, tr("%L1 of %L2").arg(efforts.wins()).arg(efforts.games()),
                             needs};
    }
    return table;
}

Advice BalanceAdvice::limitsFor(const BotTrial& trial, const QString& setting,
                                const std::function<AnyBoard(Allowance)>& allowed) {
    Advice advice{
        Prose::paragraph(
            {setting, tr("The list shows what a win usually takes. Four wins in five lie between "
                         "the two numbers.")}),
        tableOf(trial)};
    if (trial.risk != Difficulty::Easy)
        advice.text = Prose::paragraph(
            {advice.text,
             tr("It is not easy with any limit, because games are lost in other ways too.")});
    for (const Difficulty difficulty : difficulties) {
        if (difficulty < trial.risk)
            continue;
        const Allowance allowance =
            allowanceFor(difficulty, trial.ordinary.efforts, trial.strong.efforts);
        advice.suggestions.push_back(
            {Verdicts::nameOf(difficulty),
             Prose::paragraph({tr("A limit of %Ln move(s), with two stars in %L1 and three in %L2.",
                                  nullptr, allowance.limit)
                                   .arg(allowance.marks.two)
                                   .arg(allowance.marks.three),
                               Verdicts::winRates(trial, allowance.limit)}),
             allowed(allowance)});
    }
    advice.preferred = preferredIn(advice);
    return advice;
}

int BalanceAdvice::preferredIn(const Advice& advice) {
    const auto medium = std::ranges::find(advice.suggestions, Verdicts::nameOf(Difficulty::Medium),
                                          &Suggestion::name);
    return medium == advice.suggestions.end()
               ? 0
               : static_cast<int>(medium - advice.suggestions.begin());
}

} // namespace serpentine
