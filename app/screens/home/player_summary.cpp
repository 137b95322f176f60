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
        for (const ModeTotal& total : orThrow(store.statistics().modeTotals({.player = player})))
            summary.games.insert(keyOf(total.mainTable.game, total.mainTable.mode), total.games);
        for (const ScoreTable& table : tables)
            if (const auto best =
                    orThrow(store.statistics().best(GameFilter::fairIn(table, player))))
                summary.bests.insert(keyOf(table.game, table.mode), *best);
        const QList<DailyResult> dailies = orThrow(store.statistics().dailies({.player = player}));
        for (const DailyResult& result : dailies)
            if (const QString key = keyOf(result.table.game, result.table.mode);
                result.day == today && (!result.assisted || !summary.todays.contains(key)))
                summary.todays.insert(key, result);
        summary.streak = Streak::of(dailies, today);
        return summary;
    });
}

StarCount::StarCount(const ModeInfo& mode, const Player& player) {
    const QStringList paths = shippedBoards(mode.folder);
    QList<int> stars;
    for (const QString& path : paths) {
        won += stars.emplace_back(player.stars(shippedId(path)));
        possible += Player::mostStars;
    }
    auto board = std::ranges::find(stars, 0);
    if (board == stars.end())
        board = std::ranges::find_if(stars, [](int count) { return count < Player::mostStars; });
    if (board != stars.end()) {
        next = static_cast<int>(board - stars.begin());
        nextPath = paths[*next];
    }
}

} // namespace serpentine
