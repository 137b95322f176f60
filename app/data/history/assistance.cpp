#include "app/data/history/assistance.h"

#include "core/session/games.h"
#include "core/session/replay_text.h"

namespace serpentine {

std::optional<QDate> dayOf(const ScoreTable& table) {
    if (table.mode != dailyMode)
        return std::nullopt;
    const auto ranking = table.ranking();
    const int number = ranking ? QString::fromStdString(ranking->term(ranked_by::day)).toInt() : 0;
    return QDate(number / 10'000, number / 100 % 100, number % 100);
}

bool wasPlayedOn(QDate day, const GameRecord& game) {
    const QDateTime end = game.playedAt.toUTC();
    if (game.startedAt.isValid())
        return game.startedAt.date() == day &&
               end.addSecs(game.startedAt.offsetFromUtc()).date() <= day.addDays(1);
    // Older games have no start time or time zone, so any zone on Earth is accepted.
    constexpr qint64 hour = 3600;
    return day.isValid() && end.addSecs(14 * hour).date() >= day &&
           end.addSecs(-12 * hour).date() <= day.addDays(1);
}

AssistInfo assistInfoOf(const GameRecord& game) {
    if (const auto recording = parseReplay(game.recording.toStdString()))
        return assistInfoOf(*recording);
    return {.askedForHint = game.figures.value("hints") > 0,
            .undid = game.figures.value("undos") > 0 && game.table.mode != u"puzzle",
            .boosted = game.figures.value("boosters") > 0};
}

std::optional<Assistance> assistanceIn(const GameRecord& game, const AssistInfo& assistInfo) {
    if (assistInfo.askedForHint)
        return Assistance::Hint;
    if (assistInfo.undid)
        return Assistance::Undo;
    if (assistInfo.boosted)
        return Assistance::Booster;
    if (const auto day = dayOf(game.table); day && !wasPlayedOn(*day, game))
        return Assistance::OtherDay;
    return std::nullopt;
}

} // namespace serpentine
