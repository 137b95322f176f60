#include "app/data/sql/judging.h"

#include "app/data/players/player_key.h"
#include "app/data/sql/database.h"
#include "app/data/sql/game_queries.h"

using namespace Qt::StringLiterals;

namespace serpentine::judging {
namespace {

QVariantList rowOf(std::uint64_t deal, const QString& player, const QUuid& game,
                   const QDateTime& at) {
    return {static_cast<qint64>(deal), player, queries::idText(game), at.toMSecsSinceEpoch()};
}

/// The row for a finished game, whose deal may not have been noted at its first move.
QVariantList rowOf(std::uint64_t deal, const QString& playerId, const GameRecord& game) {
    return rowOf(deal, playerId, game.id,
                 game.startedAt.isValid() ? game.startedAt : game.playedAt);
}

void noteUnlessNoted(Database& database, const QList<QVariantList>& rows) {
    database.runForEach(u"INSERT OR IGNORE INTO main.sightings VALUES (?, ?, ?, ?)"_s, rows);
}

/// Selects the unassisted games among `sightings` that are not the first of their `group`. At a
/// tie, a game comes before a row with no game, which may be left from deleting that same game.
QString repeats(const QString& group, const QString& sightings) {
    return uR"(FROM (SELECT game AS repeated, player_id AS seer, row_number() OVER (
            PARTITION BY %1 ORDER BY at, game = '%3', game) AS turn FROM main.sightings WHERE %2)
        CROSS JOIN main.games ON id = repeated WHERE turn > 1 AND player_id = seer AND NOT assisted)"_s
        .arg(group, sightings, queries::idText({}));
}

} // namespace

void note(Database& database, const SeenDeal& seen, const QString& playerId) {
    database.run(u"INSERT INTO main.sightings VALUES (?, ?, ?, ?)%1"_s.arg(keepingTheFirst),
                 rowOf(seen.deal, playerId, seen.game, seen.at));
}

bool isKnown(Database& database, const SeenDeal& seen) {
    return database
        .value(uR"(SELECT 1 FROM sightings
            WHERE deal = ? AND player_id = %1 AND game <> ? AND at <= ? LIMIT 1)"_s.arg(
                   queries::idOfNameKey),
               rowOf(seen.deal, playerKey(seen.player), seen.game, seen.at))
        .toBool();
}

void insertJudged(Database& database, GameRecord game, const QString& playerId,
                  const QString& rivals) {
    const AssistInfo assistInfo = assistInfoOf(game);
    game.assisted = game.assisted || assistanceIn(game, assistInfo);
    if (assistInfo.deal) {
        game.assisted = game.assisted ||
                        isKnown(database, {*assistInfo.deal, game.player, game.id, game.playedAt});
        noteUnlessNoted(database, {rowOf(*assistInfo.deal, playerId, game)});
    }
    queries::insert(database, game, playerId, rivals);
}

QList<qint64> noteDeals(Database& database, qint64 first, Verdicts verdicts,
                        const std::function<void(double)>& progress) {
    constexpr int gamesAtOnce = 500;
    const qint64 last = queries::lastNumber(database);
    QList<qint64> deals;
    for (qint64 next = first; next <= last;) {
        if (progress)
            progress(static_cast<double>(next - first) / static_cast<double>(last - first + 1));
        QList<QVariantList> assisted;
        QList<QVariantList> sightings;
        queries::scan(database, schema::currentVersion, std::exchange(next, last + 1), last,
                      gamesAtOnce, [&](const queries::Row& row) {
                          const AssistInfo assistInfo = assistInfoOf(row.game);
                          if (verdicts == Verdicts::Missing && assistanceIn(row.game, assistInfo))
                              assisted.append(QVariantList{row.number});
                          if (assistInfo.deal) {
                              sightings.append(rowOf(*assistInfo.deal, row.owner, row.game));
                              deals << static_cast<qint64>(*assistInfo.deal);
                          }
                          next = row.number + 1;
                      });
        database.runForEach(u"UPDATE main.games SET assisted = 1 WHERE seq = ?"_s, assisted);
        noteUnlessNoted(database, sightings);
    }
    return deals;
}

void markRepeats(Database& database, const std::optional<QList<qint64>>& deals) {
    QStringList numbers;
    for (const qint64 deal : deals.value_or(QList<qint64>()))
        numbers << QString::number(deal);
    database.run(u"UPDATE main.games SET assisted = 1 WHERE seq IN (SELECT seq %1)"_s.arg(repeats(
        u"deal, player_id"_s, deals ? u"deal IN (%1)"_s.arg(numbers.join(u',')) : u"true"_s)));
}

QString repeatsAcross(Database& database, const QString& playerId, const QString& otherId) {
    return database
        .value(u"SELECT json_group_array(id) "_s + repeats(u"deal"_s, u"player_id IN (?, ?)"_s),
               {playerId, otherId})
        .toString();
}

} // namespace serpentine::judging
