#include "editor/document/balance_advice.h"

#include "editor/document/bot_runs.h"

namespace serpentine {

QString BalanceAdvice::nameOf(Difficulty difficulty) {
    return QStringList{tr("Easy"), tr("Medium"), tr("Hard")}[static_cast<int>(difficulty)];
}

std::optional<Advice> BalanceAdvice::obstacleIn(const BoardKit& kit, const AnyBoard& board,
                                                const AnyBoard& tried) {
    for (const Finding& finding : kit.analysis.findings(tried)) {
        if (!finding.preventsPlay && !finding.rulesOutTheGoal)
            continue;
        Advice advice{tr("The goal cannot be met.") + u' ' + finding.text};
        if (auto cured = finding.fixLabel.isEmpty() ? std::nullopt : finding.fixed(board))
            advice.suggestions.push_back({{},
                                          tr("One way out: %1").arg(finding.fixLabel),
                                          std::move(*cured),
                                          finding.cells});
        return advice;
    }
    return std::nullopt;
}

QString BalanceAdvice::legend() {
    return tr(
        "The list shows what a win usually takes. Four wins in five lie between the two numbers.");
}

QList<QStringList> BalanceAdvice::tableOf(const QString& needed, std::span<const BotRow> bots) {
    QList<QStringList> table{{tr("Bot"), tr("Wins"), needed}};
    for (const auto& [name, efforts] : bots) {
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

QString BalanceAdvice::winRates(int limit, const BotRow& ordinary, const BotRow& strong) {
    const auto rate = [limit](const BotRow& bot) {
        return tr("%1 %L2%").arg(bot.name).arg(
            percentOf(bot.efforts.winsWithin(limit), bot.efforts.games()));
    };
    return tr("Games won within it: %1, %2.").arg(rate(ordinary), rate(strong));
}

} // namespace serpentine
