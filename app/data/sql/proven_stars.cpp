#include "app/data/sql/proven_stars.h"

#include "app/data/players/starred_boards.h"
#include "app/data/sql/database.h"
#include "app/data/sql/game_queries.h"
#include "app/data/sql/player_queries.h"
#include "core/session/playback.h"
#include "core/session/replay_text.h"

using namespace Qt::StringLiterals;

namespace serpentine {

void restoreProvenStars(Database& database, qint64 first, const MayBeLost& mayBeLost) {
    const PlayerData data = queries::playerData(database);
    Changes changes;
    QHash<QStringList, QString> boards;
    database.forEachRow(
        uR"(SELECT player_id, game, mode, variant, json_extract(figures, '$.stars'), id
        FROM main.games NOT INDEXED
        WHERE seq >= ? AND instr(figures, '"stars"') AND json_valid(figures))"_s,
        {first}, [&](const QSqlQuery& row) {
            const auto text = [&row](int column) { return row.value(column).toString(); };
            const auto recording = [&] {
                return parseReplay(queries::recording(database, QUuid(text(5))).toStdString());
            };
            const QStringList table{text(1), text(2), text(3)};
            if (!boards.contains(table))
                if (const auto played = recording())
                    boards[table] = starredBoardOf(played->setup, {table[0], table[1], table[2]});

            const Player* player = data.withId(text(0));
            const QString mark = Player::starsKey(boards.value(table));
            const qint64 stars = std::min(row.value(4).toInt(), Player::mostStars);
            if (!player || boards.value(table).isEmpty() || stars <= player->marks.value(mark) ||
                stars <= changes.won[player->name].value(mark) ||
                (mayBeLost && !mayBeLost(player->name, mark)))
                return;
            if (const auto played = recording(); played && verify(*played).valid())
                changes.won[player->name].insert(mark, stars);
        });
    queries::apply(database, changes);
}

} // namespace serpentine
