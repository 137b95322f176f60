// The part of ScoreStore that moves games to and from other files. A deletion is one such move.

#include "app/scores/csv.h"
#include "app/scores/database.h"
#include "app/scores/game_queries.h"
#include "app/scores/salvage.h"
#include "app/scores/schema.h"
#include "app/scores/score_store.h"
#include "resources/files/file_writing.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace serpentine {
namespace {

using Access = Database::Access;
using Kind = StoreError::Kind;

qint64 gamesIn(Database& database) {
    return database.value(u"SELECT count(*) FROM games"_s).toLongLong();
}

/// Takes a damaged backup out of the deletions that can be undone, and says where it is.
QString keepAside(const QString& removal) {
    const QFileInfo file(removal);
    const QString path = file.dir().filePath(u"damaged-"_s + file.fileName());
    return ScoreStore::tr("It has been kept as %1.")
        .arg(QDir::toNativeSeparators(QFile::rename(removal, path) ? path : removal));
}

qint64 writeCsv(Database& database, const GameFilter& filter, QFileDevice& file,
                const QString& path) {
    const auto insist = [&](bool done) {
        if (!done)
            throw cannotWrite(path, file.errorString());
    };
    insist(file.write(csv::header()) >= 0);
    const qint64 games =
        queries::forEach(database, filter, {.descending = false},
                         [&](const auto& game) { insist(file.write(csv::line(game)) >= 0); });
    insist(file.flush());
    return games;
}

} // namespace

QString Restored::lossInWords() const {
    if (!lost)
        return ScoreStore::tr("Others may be lost.");
    return *lost > 0 ? ScoreStore::tr("%Ln could not.", nullptr, static_cast<int>(*lost))
                     : ScoreStore::tr("None is lost.");
}

StoreResult<qint64> ScoreStore::remove(const QList<QUuid>& ids) {
    QJsonArray texts;
    for (const QUuid& id : ids)
        texts.append(queries::idText(id));
    return attempt([&] {
        return removeSelected(u"FROM games WHERE id IN (SELECT value FROM json_each(?))"_s,
                              {QString::fromUtf8(QJsonDocument(texts).toJson())});
    });
}

StoreResult<qint64> ScoreStore::reset(const GameFilter& filter) {
    return attempt([&] {
        const queries::Clause games = queries::matching(*database_, filter);
        return removeSelected(games.sql, games.values);
    });
}

bool ScoreStore::canUndo() const {
    return !backups_.removals().isEmpty();
}

StoreResult<Restored> ScoreStore::undo() {
    QStringList passedOver;
    for (const QString& removal : backups_.removals()) {
        auto restored = attempt([&] { return merge(removal); });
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
        if (restored.error().kind != Kind::Damaged || restored.error().file != removal)
            return restored;
        passedOver << restored.error().message << keepAside(removal);
    }
    return StoreError{Kind::Other, passedOver.isEmpty() ? tr("There is no deletion to undo.")
                                                        : passedOver.join(u' ')};
}

StoreResult<qint64> ScoreStore::exportCsv(const QString& path, const GameFilter& filter) const {
    return attempt([&] {
        refuseOwnFile(path);
        qint64 games = 0;
        throwIfFailed(path, writeFile(path, [&](QFileDevice& file) {
                          games = writeCsv(*database_, filter, file, path);
                      }));
        return games;
    });
}

StoreResult<qint64> ScoreStore::streamCsv(const QString& path, const GameFilter& filter) const {
    return attempt([&] {
        refuseOwnFile(path);
        QFile stream(path);
        if (!stream.open(QIODevice::Append))
            throw cannotWrite(path, stream.errorString());
        return writeCsv(*database_, filter, stream, path);
    });
}

StoreResult<qint64> ScoreStore::backup(const QString& path) const {
    return attempt([&] {
        refuseOwnFile(path);
        database_->copyTo(path);
        Database copy(path, Access::Read, defaultPatience);
        return gamesIn(copy);
    });
}

StoreResult<Restored> ScoreStore::restore(const QString& path) {
    return attempt([&] { return isSameFile(path, database_->path()) ? Restored() : merge(path); });
}

// What is deleted is what the backup holds, so a game added in between cannot be lost.
qint64 ScoreStore::removeSelected(const QString& from, const QVariantList& values) {
    const qint64 games = database_->value(u"SELECT count(*) "_s + from, values).toLongLong();
    if (games == 0)
        return 0;
    backups_.prepare();
    const QString removal = backups_.nextRemoval();
    writeThroughDraft(removal, [&](const QString& draft) {
        Database empty(draft, Access::Write, defaultPatience);
        schema::migrate(empty, schema::migrations(), {});
        database_->withAttached(
            draft, [&] { database_->run(u"INSERT INTO other.games SELECT * "_s + from, values); });
    });

    qint64 removed = 0;
    try {
        database_->withAttached(removal, [&] {
            change(games, [&] {
                removed = database_->run(
                    u"DELETE FROM main.games WHERE id IN (SELECT id FROM other.games)"_s);
            });
        });
    } catch (const StoreError&) {
        QFile::remove(removal);
        throw;
    }
    return removed;
}

Restored ScoreStore::merge(const QString& path) {
    if (!QFileInfo(path).isFile()) {
        throw StoreError{Kind::Other,
                         tr("There is no file named %1.").arg(QDir::toNativeSeparators(path))};
    }
    Database source(path, Access::Read, defaultPatience);
    // With this, SQLite reads a file that is cut short, or whose list of indexes is damaged.
    source.run(u"PRAGMA writable_schema = ON"_s);
    if (schema::version(source, schema::migrations().size()) == 0)
        throw source.failure(Kind::Damaged);
    if (!attempt([&] { schema::verify(source, u"quick_check"_s); }))
        return mergeDamaged(source);

    Restored restored;
    database_->withAttached(path, [&] {
        change(gamesIn(source), [&] { restored.games = queries::insertAttached(*database_); });
    });
    return restored;
}

Restored ScoreStore::mergeDamaged(Database& source) {
    Salvage salvage;
    qint64 added = 0;
    const auto claimed = gamesClaimed(source);
    change(claimed.value_or(0), [&] {
        salvage = salvageGames(source, claimed, [&](const GameRecord& game) {
            added += queries::insert(*database_, game);
        });
    });
    if (salvage.found == 0)
        throw source.failure(Kind::Damaged);

    const auto found = static_cast<int>(salvage.found);
    Restored restored{added, salvage.lost};
    restored.damage << tr("%1 is damaged. %Ln game(s) in it could be read.", nullptr, found)
                               .arg(QDir::toNativeSeparators(source.path())) +
                           u' ' + restored.lossInWords();
    return restored;
}

void ScoreStore::refuseOwnFile(const QString& path) const {
    if (isSameFile(path, database_->path()))
        throw cannotWrite(path, tr("It is the score history itself"));
}

} // namespace serpentine
