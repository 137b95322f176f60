#include "app/scores/assistance.h"

#include "core/session/games.h"
#include "core/session/replay_text.h"

namespace serpentine {

std::optional<QDate> dayOf(const ScoreTable& table) {
    if (table.mode != dailyMode)
        return std::nullopt;
    const auto ranking = Ranking::fromKey(table.game.toStdString(), table.mode.toStdString(),
                                          table.variant.toStdString());
    const int number = ranking ? QString::fromStdString(ranking->term(ranked_by::day)).toInt() : 0;
    return QDate(number / 10'000, number / 100 % 100, number % 100);
}

Conduct conductOf(const GameRecord& game) {
    if (const auto recording = parseReplay(game.recording.toStdString()))
        return conductOf(*recording);
    return {.askedForHint = game.figures.value("hints") > 0,
            .undid = game.figures.value("undos") > 0 && game.table.mode != u"puzzle"};
}

std::optional<Assistance> assistanceIn(const GameRecord& game, const Conduct& conduct) {
    if (conduct.askedForHint)
        return Assistance::Hint;
    if (conduct.undid)
        return Assistance::Undo;
    // A game that runs past midnight belongs to both days.
    if (const auto day = dayOf(game.table);
        day && *day != game.playedAt.toLocalTime().date() &&
        *day != game.playedAt.addMSecs(-game.durationMs).toLocalTime().date())
        return Assistance::OtherDay;
    return std::nullopt;
}

} // namespace serpentine
