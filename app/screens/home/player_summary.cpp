#include "app/screens/home/player_summary.h"

#include "app/game/catalogue/game_plugin.h"
#include "core/session/playback.h"

namespace serpentine {

QList<ScoreTable> PlayerSummary::currentTables(const QList<const GameInfo*>& games) {
    QList<ScoreTable> tables;
    for (const GameInfo* game : games)
        for (const ModeInfo& mode : game->modes)
            if (!mode.hasPicker() && !mode.daily)
                if (const auto session = startSession(game->plugin->setupFor(mode.id, 0)))
                    tables.append(
                        {game->id, mode.id, QString::fromStdString((*session)->ranking()->key())});
    return tables;
}

StoreResult<PlayerSummary> PlayerSummary::read(const Store& store, const QString& player,
                                               const QList<ScoreTable>& tables, QDate today) {
    return attempt([&] {
        PlayerSummary summary;
        for (const ScoreTable& table : tables)
            if (const auto best =
                    orThrow(store.statistics().best(GameFilter::fairIn(table, player))))
                summary.bests.insert(keyOf(table.game, table.mode), *best);
        const QList<DailyResult> dailies = orThrow(store.statistics().dailies({.player = player}));
        for (const DailyResult& result : dailies)
            if (result.day == today)
                summary.todays << keyOf(result.table.game, result.table.mode);
        summary.streak = Streak::of(dailies, today);
        return summary;
    });
}

} // namespace serpentine
