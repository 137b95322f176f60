#include "app/data/files/undo_file.h"

#include "app/data/sql/database.h"
#include "app/data/sql/game_queries.h"
#include "app/data/sql/player_queries.h"

using namespace Qt::StringLiterals;

namespace serpentine {
namespace {

/// The store must be attached to `file` as `other`.
void copyFromStore(Database& file, const UndoRecord& record) {
    file.run(u"INSERT INTO main.games SELECT * FROM other.games "
             "WHERE seq IN (SELECT value FROM json_each(?))"_s,
             {record.gameNumbers});
    if (record.leaver.isEmpty())
        return;
    for (const char* table : {"sightings", "unfinished"})
        file.run(u"INSERT INTO main.%1 SELECT * FROM other.%1 WHERE player_id = ?"_s.arg(table),
                 {record.leaver});
    if (!record.heir)
        return;
    queries::setFact(file, queries::facts::mergeTarget, jsonText(record.heir->values()));
    // If both players watched a deal in a replay, the merge may overwrite the heir's row.
    file.run(u"INSERT INTO main.sightings SELECT * FROM other.sightings "
             "WHERE player_id = ? AND game = ?"_s,
             {record.heir->id, queries::idText({})});
    file.run(u"CREATE TABLE main.renamed AS SELECT id FROM other.games WHERE player_id = ?"_s,
             {record.leaver});
    file.run(u"CREATE TABLE main.repeats AS SELECT value AS id FROM json_each(?)"_s,
             {record.repeats});
}

} // namespace

QString changeUndoably(Store& store, UndoSeries series,
                       const std::function<std::optional<UndoRecord>()>& plan,
                       const std::function<void(const UndoRecord&)>& work) {
    QString path;
    auto discard = qScopeGuard([&path] {
        if (!path.isEmpty())
            QFile::remove(path);
    });
    store.transact([&] {
        const auto record = plan();
        if (!record)
            return;
        makeFolder(store.folders().backups());
        path = BackupFolder(store.folders()).nextUndoFile(series);
        // A separate connection writes the undo file, so it is complete before the store changes.
        writeThroughDraft(path, [&](const QString& draft) {
            Database file(draft, Database::Access::Draft, OpenOptions().patience);
            schema::createBare(file);
            file.transact([&] {
                queries::editPlayers(file,
                                     [&](PlayerData& data) { data.players = record->players; });
            });
            file.withAttached(store.folders().store(), [&] { copyFromStore(file, *record); });
        });
        work(*record);
    });
    discard.dismiss();
    return path;
}

Player identityOf(const Player& player) {
    return {player.id, player.name, player.formerNames, player.origins};
}

} // namespace serpentine
