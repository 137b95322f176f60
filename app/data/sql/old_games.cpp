#include "app/data/sql/old_games.h"

#include "app/data/sql/database.h"
#include "app/data/sql/game_queries.h"
#include "app/data/sql/player_queries.h"
#include "app/data/sql/rivals.h"
#include "resources/jobs/executor.h"

#include <QHash>

using namespace Qt::StringLiterals;

namespace serpentine {
namespace {

class OldGames {
public:
    explicit OldGames(Database& database) : database_(database) {
        queries::readPlayers(database, players_);
    }

    void complete(const QList<queries::Row>& rows) {
        QList<QVariantList> outcomes;
        QList<const queries::Row*> toPlay;
        for (const queries::Row& row : rows) {
            const GameRecord& game = row.game;
            if (!isMatch(game.table) && lacksGoal(game))
                continue;
            const auto outcome = outcomeByFigures(game);
            if (outcome)
                outcomes.append({static_cast<int>(*outcome), row.number});
            if (!outcome || game.figures.contains(u"seat"_s))
                toPlay << &row;
        }
        database_.runForEach(u"UPDATE main.games SET outcome = ? WHERE seq = ?"_s, outcomes);
        play(toPlay);
    }

private:
    /// All the games of a table have the same board, so one recording answers for them all.
    bool lacksGoal(const GameRecord& game) {
        const QStringList table{game.table.game, game.table.mode, game.table.variant};
        if (!goals_.contains(table))
            if (const auto found = hasGoal(game.recording))
                goals_.insert(table, *found);
        return !goals_.value(table, true);
    }

    void play(const QList<const queries::Row*>& rows) {
        std::vector<std::optional<Ending>> endings(rows.size());
        executor::parallelFor(static_cast<int>(rows.size()), [&](int index) {
            endings[index] = Ending::replayed(rows[index]->game);
        });
        QList<QVariantList> changes;
        for (qsizetype index = 0; index < rows.size(); ++index) {
            if (auto& ending = endings[index]) {
                nameBySeats(*ending, *rows[index]);
                changes.append({static_cast<int>(ending->outcome), ending->durationMs,
                                rivals::textOf(*ending, players_), rows[index]->number});
            }
        }
        database_.runForEach(
            u"UPDATE main.games SET (outcome, duration_ms, rivals) = (?, ?, ?) WHERE seq = ?"_s,
            changes);
    }

    /// A name in a recording may be someone else's by now. The other seats' own games, which were
    /// stored next to this one, say who really played.
    void nameBySeats(Ending& ending, const queries::Row& row) {
        if (ending.opponents.isEmpty())
            return;
        database_.forEachRow(uR"(SELECT json_extract(other.figures, '$.seat') - 1, other.player_id
            FROM main.games AS own CROSS JOIN main.games AS other NOT INDEXED
            WHERE own.seq = ? AND other.seq BETWEEN own.seq - ? AND own.seq + ?
            AND other.played_at = own.played_at AND other.recording = own.recording
            AND instr(other.figures, '"seat"') AND json_valid(other.figures))"_s,
                             {row.number, ending.opponents.size(), ending.opponents.size()},
                             [&](const QSqlQuery& found) {
                                 const Player* player = players_.withId(found.value(1).toString());
                                 for (Ending::Opponent& opponent : ending.opponents)
                                     if (player && opponent.seat == found.value(0).toInt())
                                         opponent.name = player->name;
                             });
    }

    Database& database_;
    PlayerData players_;
    QHash<QStringList, bool> goals_;
};

} // namespace

void completeOldGames(Database& database, const queries::Clause& condition,
                      const schema::Progress& progress) {
    constexpr int gamesAtOnce = 1000;
    const queries::Clause wanted{
        u"(%1) AND game || '/' || mode NOT IN (SELECT value FROM json_each(?))"_s.arg(
            condition.sql),
        condition.values + QVariantList{jsonText(openEndedModes())}};
    const qint64 last = queries::lastNumber(database);
    OldGames games(database);
    for (qint64 next = 0; next <= last;) {
        if (progress)
            progress(static_cast<double>(next) / static_cast<double>(last + 1));
        QList<queries::Row> rows;
        queries::scan(
            database, schema::currentVersion, next, last, gamesAtOnce,
            [&rows](const queries::Row& row) { rows << row; }, wanted);
        if (rows.isEmpty())
            return;
        games.complete(rows);
        next = rows.last().number + 1;
    }
}

} // namespace serpentine
