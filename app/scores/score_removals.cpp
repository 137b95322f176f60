// The part of ScoreStore that deletes and renames. Each change first writes what would undo it.

#include "app/scores/database.h"
#include "app/scores/game_queries.h"
#include "app/scores/player_key.h"
#include "app/scores/score_store.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace serpentine {
namespace {

/// Takes a damaged backup out of the deletions that can be undone, and says where it is.
QString keepAside(const QString& removal) {
    const QFileInfo file(removal);
    const QString path = file.dir().filePath(u"damaged-"_s + file.fileName());
    return ScoreStore::tr("It has been kept as %1.")
        .arg(QDir::toNativeSeparators(QFile::rename(removal, path) ? path : removal));
}

} // namespace

StoreResult<qint64> ScoreStore::remove(const QList<QUuid>& ids) {
    QJsonArray texts;
    for (const QUuid& id : ids)
        texts.append(queries::idText(id));
    return attempt([&] {
        return removeSelected(u"FROM games WHERE id IN (SELECT value FROM json_each(?))"_s,
                              {QString::fromUtf8(QJsonDocument(texts).toJson())});
    });
}

StoreResult<qint64> ScoreStore::reset(const GameFilter& filter, const Parcels& parcels,
                                      Series series) {
    return attempt([&] {
        const queries::Clause games = queries::matching(*database_, filter);
        return removeSelected(games.sql, games.values, parcels, series);
    });
}

StoreResult<qint64> ScoreStore::rename(const QString& from, const QString& to,
                                       const Parcels& parcels) {
    return attempt([&] {
        const QString old = playerKey(from);
        const qint64 games = queries::count(*database_, {.player = from});
        const auto work = [&] {
            database_->run(
                u"UPDATE main.games SET player = ?, player_key = ? WHERE player_key = ?"_s,
                {to, playerKey(to), old});
            database_->run(
                u"UPDATE OR REPLACE main.sightings SET player_key = ? WHERE player_key = ?"_s,
                {playerKey(to), old});
        };
        const auto record = [&] {
            database_->run(uR"(INSERT INTO other.renamed
                SELECT id, player, player_key FROM main.games WHERE player_key = ?)"_s,
                           {old});
            database_->run(
                u"INSERT INTO other.sightings SELECT * FROM main.sightings WHERE player_key = ?"_s,
                {old});
        };
        parcels.isEmpty() ? change(games, work)
                          : changeUndoably(Series::Players, parcels, games, record, work);
        return games;
    });
}

// In one statement, because two players may have exchanged their names.
StoreResult<> ScoreStore::renameArrivals(const Restored& restored, const Renamings& renamings) {
    QJsonArray rows;
    for (const auto& [old, name] : renamings.asKeyValueRange())
        rows.append(QJsonArray{old, name, playerKey(name)});
    return attempt([&] {
        if (restored.games == 0 || rows.isEmpty())
            return;
        change(0, [&] {
            database_->run(
                uR"(UPDATE games SET player = json_extract(value, '$[1]'), player_key = json_extract(value, '$[2]')
                FROM json_each(?) WHERE seq >= ? AND player_key = json_extract(value, '$[0]'))"_s,
                {QString::fromUtf8(QJsonDocument(rows).toJson()), restored.firstNumber});
        });
    });
}

bool ScoreStore::canUndo(Series series) const {
    return !backups_.removals(series).isEmpty();
}

StoreResult<Restored> ScoreStore::undo(const Unpack& unpack, Series series) {
    QStringList passedOver;
    for (const QString& removal : backups_.removals(series)) {
        auto restored = attempt([&] {
            Restored merged = merge(removal, unpack);
            if (series == Series::Players && merged.damage.isEmpty())
                undoRenaming(removal);
            return merged;
        });
        if (restored) {
            if (restored->damage.isEmpty())
                QFile::remove(removal);
            else
                restored->damage << keepAside(removal);
            if (!passedOver.isEmpty())
                restored->lost.reset();
            restored->damage = passedOver + restored->damage;
            return restored;
        }
        if (restored.error().kind != StoreError::Kind::Damaged || restored.error().file != removal)
            return restored;
        passedOver << restored.error().message << keepAside(removal);
    }
    return StoreError{StoreError::Kind::Other, passedOver.isEmpty()
                                                   ? tr("There is no deletion to undo.")
                                                   : passedOver.join(u' ')};
}

void ScoreStore::undoRenaming(const QString& removal) {
    database_->withAttached(removal, [&] {
        change(database_->value(u"SELECT count(*) FROM other.renamed"_s).toLongLong(), [&] {
            database_->run(
                uR"(UPDATE main.games SET player = old.player, player_key = old.player_key
                FROM other.renamed AS old WHERE games.id = old.id)"_s);
            // The copies that the merge made. Those under the old name have come back already.
            database_->run(uR"(DELETE FROM main.sightings WHERE rowid IN (
                SELECT now.rowid FROM other.sightings AS old JOIN main.sightings AS now
                USING (deal, game, at) WHERE now.player_key <> old.player_key))"_s);
        });
    });
}

// What is deleted is what the backup holds, so a game added in between cannot be lost.
qint64 ScoreStore::removeSelected(const QString& from, const QVariantList& values,
                                  const Parcels& parcels, Series series) {
    const qint64 games = database_->value(u"SELECT count(*) "_s + from, values).toLongLong();
    qint64 removed = 0;
    if (games > 0 || !parcels.isEmpty())
        changeUndoably(
            series, parcels, games,
            [&] { database_->run(u"INSERT INTO other.games SELECT * "_s + from, values); },
            [&] {
                removed = database_->run(
                    u"DELETE FROM main.games WHERE id IN (SELECT id FROM other.games)"_s);
            });
    return removed;
}

/// `record` fills a new backup, and `work` then makes the change. Both find it attached.
void ScoreStore::changeUndoably(Series series, const Parcels& parcels, qint64 games,
                                const std::function<void()>& record,
                                const std::function<void()>& work) {
    backups_.prepare();
    const QString removal = backups_.nextRemoval(series);
    writeThroughDraft(removal, [&](const QString& draft) {
        Database empty(draft, Database::Access::Write, defaultPatience);
        schema::createBare(empty);
        writeParcels(empty, parcels);
        database_->withAttached(draft, record);
    });
    try {
        database_->withAttached(removal, [&] { change(games, work); });
    } catch (const StoreError&) {
        QFile::remove(removal);
        throw;
    }
}

} // namespace serpentine
