#include "app/data/deletions.h"

#include "app/data/files/erasing.h"
#include "app/data/files/import.h"
#include "app/data/files/undo_file.h"
#include "app/data/players/player_changes.h"
#include "app/data/sql/game_queries.h"
#include "app/data/sql/player_queries.h"
#include "resources/files/words/prose.h"

using namespace Qt::StringLiterals;

namespace serpentine::deletions {
namespace {

constexpr QStringView amongNumbers = u"seq IN (SELECT value FROM json_each(?))";

/// The games that `search` selects, and who their players are.
UndoRecord recordOfGames(Database& database, const queries::Clause& search) {
    UndoRecord record;
    QSet<QString> owners;
    database.forEachRow(u"SELECT json_group_array(seq), group_concat(DISTINCT hex(player_id)) "_s +
                            search.sql,
                        search.values, [&](const QSqlQuery& row) {
                            record.gameNumbers = row.value(0).toString();
                            for (const QByteArray& id : row.value(1).toByteArray().split(','))
                                owners << QString::fromUtf8(QByteArray::fromHex(id));
                        });
    for (const Player& player : queries::playerData(database).players)
        if (owners.contains(player.id))
            record.players << identityOf(player);
    return record;
}

void includeWhole(UndoRecord& record, const Player& player) {
    record.players.removeIf([&player](const Player& other) { return other.id == player.id; });
    record.players << player;
}

void takeAway(Database& database, const UndoRecord& record) {
    queries::editPlayers(database, [&record](PlayerData& data) {
        for (const Player& gone : record.players) {
            if (gone.marks.isEmpty())
                continue;
            Player& player = data.edit(*data.withId(gone.id));
            player.marks.clear();
            player.wonSinceMerge.clear();
        }
        data.players.removeIf(
            [&record](const Player& player) { return player.id == record.leaver; });
    });
    if (!record.leaver.isEmpty())
        for (const char* table : {"sightings", "unfinished"})
            database.run(u"DELETE FROM %1 WHERE player_id = ?"_s.arg(table), {record.leaver});
}

StoreResult<qint64> deleteAs(Store& store, UndoSeries series, Finality finality,
                             const std::function<UndoRecord(Database&)>& plan) {
    return attempt([&] {
        Database& database = store.database();
        qint64 games = 0;
        const QString file = changeUndoably(
            store, series,
            [&]() -> std::optional<UndoRecord> {
                UndoRecord record = plan(database);
                games = database.value(u"SELECT json_array_length(?)"_s, {record.gameNumbers})
                            .toLongLong();
                return games > 0 || !record.players.isEmpty() ? std::optional(record)
                                                              : std::nullopt;
            },
            [&](const UndoRecord& record) {
                schema::changeInBulk(database, games, [&] {
                    database.run(u"DELETE FROM games WHERE %1"_s.arg(amongNumbers),
                                 {record.gameNumbers});
                });
                takeAway(database, record);
            });
        if (finality == Finality::ForGood && !file.isEmpty())
            orThrow(erasing::erase(store, file));
        return games;
    });
}

/// Renames a damaged undo file so that Undo skips it. Returns a sentence saying where it is.
QString keepAside(const UserFolders& folders, const QString& undoFile) {
    const QString kept =
        BackupFolder(folders).keepDamaged(undoFile, QFileInfo(undoFile).fileName());
    return Store::tr("It has been kept as %1.").arg(QDir::toNativeSeparators(kept));
}

} // namespace

QString inWords(Finality finality) {
    return finality == Finality::ForGood
               ? Store::tr("This cannot be undone.")
               : Store::tr("You can undo this for %n day(s).", nullptr, daysOfUndo);
}

StoreResult<qint64> remove(Store& store, const QList<QUuid>& ids, Finality finality) {
    QStringList texts;
    for (const QUuid& id : ids)
        texts << queries::idText(id);
    return deleteAs(store, UndoSeries::Deletions, finality, [&texts](Database& database) {
        return recordOfGames(
            database,
            {u"FROM games WHERE id IN (SELECT value FROM json_each(?))"_s, {jsonText(texts)}});
    });
}

StoreResult<qint64> reset(Store& store, const GameFilter& filter, bool withProgress,
                          Finality finality) {
    return deleteAs(store, UndoSeries::Deletions, finality, [&](Database& database) {
        UndoRecord record = recordOfGames(database, queries::matching(database, filter));
        for (Player player : queries::playerData(database).players) {
            player.choices.clear();
            if (withProgress && !player.marks.isEmpty() &&
                player.isCalled(filter.player.value_or(player.name)))
                includeWhole(record, player);
        }
        return record;
    });
}

StoreResult<qint64> removePlayer(Store& store, const QString& name, Finality finality) {
    return deleteAs(store, UndoSeries::Players, finality, [&name](Database& database) {
        const Player player = players::require(queries::playerData(database), name);
        UndoRecord record = recordOfGames(database, queries::matching(database, {.player = name}));
        includeWhole(record, player);
        record.leaver = player.id;
        return record;
    });
}

bool canUndo(const UserFolders& folders, UndoSeries series) {
    return !BackupFolder(folders).undoFiles(series).isEmpty();
}

StoreResult<Restored> undo(Store& store, UndoSeries series) {
    QStringList passedOver;
    for (const QString& file : BackupFolder(store.folders()).undoFiles(series)) {
        auto restored = attempt([&] {
            Archive archive(file);
            return importArchive(store, archive, Source::UndoFile, [&](Restored& counts) {
                counts.players += players::undoMerge(store.database(), archive) ? 1 : 0;
            });
        });
        if (restored) {
            if (restored->damage.isEmpty())
                QFile::remove(file);
            else
                restored->damage << keepAside(store.folders(), file);
            if (!passedOver.isEmpty())
                restored->lost.reset();
            restored->damage = passedOver + restored->damage;
            return restored;
        }
        if (restored.error().kind != StoreError::Kind::Damaged || restored.error().file != file)
            return restored;
        passedOver << restored.error().message << keepAside(store.folders(), file);
    }
    return StoreError{.message = passedOver.isEmpty() ? Store::tr("There is no deletion to undo.")
                                                      : Prose::paragraph(passedOver)};
}

} // namespace serpentine::deletions
