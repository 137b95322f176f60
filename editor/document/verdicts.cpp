#include "editor/document/verdicts.h"

#include "resources/files/words/prose.h"

#include <QStringList>

namespace serpentine {

QString Verdicts::nameOf(Difficulty difficulty) {
    return QStringList{tr("Easy"), tr("Medium"), tr("Hard")}.at(static_cast<int>(difficulty));
}

Report Verdicts::on(const BotTrial& trial, int limit) {
    QString figures = winRates(trial, limit);
    if (const int need = trial.ordinary.efforts.enoughFor(50); need > 0)
        figures =
            Prose::paragraph({figures, tr("A win usually takes %Ln move(s).", nullptr, need)});
    if (!trial.isWonWithin(limit) && trial.careless.winsWithin(limit) == 0)
        return {Report::Tone::Bad, tr("Too hard?"), tr("No bot could win it."), figures};
    const Difficulty difficulty = trial.difficultyWithin(limit);
    const QStringList outlooks{tr("Most players should win it in a try or two."),
                               tr("It may take a player a few tries."),
                               tr("It may take a player many tries.")};
    return {Report::Tone::Good, nameOf(difficulty), outlooks.at(static_cast<int>(difficulty)),
            figures};
}

Report Verdicts::freePlay() {
    return {Report::Tone::Neutral, tr("Free play"),
            tr("It has no goal, so players try for a high score.")};
}

Report Verdicts::impossible(const QString& why) {
    return {Report::Tone::Bad, tr("Impossible"), why};
}

Report Verdicts::unknown(const QString& why) {
    return {Report::Tone::Neutral, tr("Not known yet"), why};
}

QString Verdicts::winRates(const BotTrial& trial, int limit) {
    QStringList rates;
    //: A bot, and the share of games that it won.
    for (const BotTrial::Bot& bot : trial.bots())
        rates << tr("%1 %L2%").arg(bot.name).arg(
            percentOf(bot.winsWithin(limit), bot.efforts.games()));
    //: %1 is a list such as "Beginner 40%, Expert 90%".
    return tr("Games won: %1.").arg(Prose::list(rates));
}

} // namespace serpentine
