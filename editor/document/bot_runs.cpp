#include "editor/document/bot_runs.h"

#include <QCoreApplication>

#include <algorithm>

namespace serpentine {
namespace {

struct BotRuns {
    Q_DECLARE_TR_FUNCTIONS(BotRuns)
};

} // namespace

int percentOf(int wins, int games) {
    const int rounded = qRound(100.0 * wins / games);
    return wins % games == 0 ? rounded : std::clamp(rounded, 1, 99);
}

Report scoresReport(std::vector<std::int64_t> scores, std::optional<int> wins) {
    std::ranges::sort(scores);
    const int games = static_cast<int>(scores.size());
    const qint64 median = scores[scores.size() / 2];
    Report report{.scores = std::move(scores)};
    if (!wins) {
        report.verdict = BotRuns::tr("A bot usually scores %L1").arg(median);
        report.detail = BotRuns::tr("That is the middle score of %n game(s).", nullptr, games);
        return report;
    }
    report.tone = *wins > 0 ? Report::Tone::Good : Report::Tone::Bad;
    report.verdict = BotRuns::tr("A bot wins %L1% of its games").arg(percentOf(*wins, games));
    report.detail =
        BotRuns::tr("Its middle score in %n game(s) is %L1.", nullptr, games).arg(median);
    return report;
}

} // namespace serpentine
