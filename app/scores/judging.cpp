#include "app/scores/judging.h"

#include "app/scores/database.h"
#include "app/scores/game_queries.h"
#include "app/scores/player_key.h"

using namespace Qt::StringLiterals;

namespace serpentine::judging {
namespace {

QVariantList rowOf(const Sighting& sighting) {
    return {static_cast<qint64>(sighting.deal), playerKey(sighting.player),
            queries::idText(sighting.game), sighting.at.toMSecsSinceEpoch()};
}

std::optional<Sighting> sightingIn(const GameRecord& game, const Conduct& conduct) {
    if (!conduct.deal)
        return std::nullopt;
    return Sighting{*conduct.deal, game.player, game.id, game.playedAt};
}

void noteAll(Database& database, const QList<Sighting>& sightings) {
    QList<QVariantList> rows;
    for (const Sighting& sighting : sightings)
        rows.append(rowOf(sighting));
    database.runForEach(u"INSERT OR IGNORE INTO sightings VALUES (?, ?, ?, ?)"_s, rows);
}

} // namespace

void note(Database& database, const Sighting& sighting) {
    noteAll(database, {sighting});
}

bool isKnown(Database& database, const Sighting& sighting) {
    return database
        .value(uR"(SELECT 1 FROM sightings
            WHERE deal = ? AND player_key = ? AND game <> ? AND at <= ? LIMIT 1)"_s,
               rowOf(sighting))
        .toBool();
}

qint64 insertJudged(Database& database, GameRecord game) {
    const Conduct conduct = conductOf(game);
    game.assisted = game.assisted || assistanceIn(game, conduct);
    if (const auto sighting = sightingIn(game, conduct)) {
        game.assisted = game.assisted || isKnown(database, *sighting);
        note(database, *sighting);
    }
    return queries::insert(database, game);
}

void judgeOldGames(Database& database, qint64 first, const std::function<void(double)>& progress) {
    constexpr int gamesAtOnce = 500;
    const qint64 last = queries::lastNumber(database);
    for (qint64 next = first; next <= last;) {
        if (progress)
            progress(static_cast<double>(next - first) / static_cast<double>(last - first + 1));
        QList<QVariantList> verdicts;
        QList<Sighting> sightings;
        queries::scan(database, 1, std::exchange(next, last + 1), last, gamesAtOnce,
                      [&](qint64 number, const GameRecord& game, bool /*whole*/) {
                          const Conduct conduct = conductOf(game);
                          verdicts.append({playerKey(game.player),
                                           assistanceIn(game, conduct).has_value(), number});
                          if (const auto sighting = sightingIn(game, conduct))
                              sightings << *sighting;
                          next = number + 1;
                      });
        database.runForEach(
            u"UPDATE games SET player_key = ?, assisted = assisted OR ? WHERE seq = ?"_s, verdicts);
        noteAll(database, sightings);
    }
    // Afterwards, because games that came from a backup are not numbered in the order of play.
    database.run(uR"(UPDATE games SET assisted = 1 WHERE +seq >= ? AND NOT assisted AND id IN (
        SELECT game FROM (
            SELECT game, row_number() OVER (PARTITION BY deal, player_key ORDER BY at, rowid) AS turn
            FROM sightings)
        WHERE turn > 1))"_s,
                 {first});
}

void joinSightings(Database& database, qint64 first) {
    // What both files know has been judged already, and a merge of players must not change that.
    database.run(uR"(UPDATE main.games SET assisted = 1 WHERE id IN (
        SELECT game FROM other.sightings AS theirs
        WHERE game IN (SELECT id FROM main.games WHERE seq >= ? AND NOT assisted) AND EXISTS (
            SELECT 1 FROM main.sightings AS ours
            WHERE (ours.deal, ours.player_key) = (theirs.deal, theirs.player_key) AND ours.at < theirs.at
            AND (ours.deal, ours.player_key, ours.game) NOT IN (SELECT deal, player_key, game FROM other.sightings))))"_s,
                 {first});
    database.run(u"INSERT OR IGNORE INTO main.sightings SELECT * FROM other.sightings"_s);
}

} // namespace serpentine::judging
