// The part of ScoreStore that moves games to and from other files.

#include "app/scores/csv.h"
#include "app/scores/database.h"
#include "app/scores/game_queries.h"
#include "app/scores/judging.h"
#include "app/scores/salvage.h"
#include "app/scores/score_store.h"
#include "resources/files/file_writing.h"

#include <QFile>

using namespace Qt::StringLiterals;

namespace serpentine {
namespace {

using Access = Database::Access;
using Kind = StoreError::Kind;

qint64 gamesIn(Database& database) {
    return database.value(u"SELECT count(*) FROM games"_s).toLongLong();
}

qint64 writeCsv(Database& database, const GameFilter& filter, QChar separator, QFileDevice& file,
                const QString& path) {
    const auto insist = [&](bool done) {
        if (!done)
            throw cannotWrite(path, file.errorString());
    };
    insist(file.write(csv::header(separator)) >= 0);
    const qint64 games =
        queries::forEach(database, filter, {.descending = false}, [&](const auto& game) {
            insist(file.write(csv::line(game, separator)) >= 0);
        });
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

StoreResult<qint64> ScoreStore::exportCsv(const QString& path, const GameFilter& filter,
                                          QChar separator) const {
    return attempt([&] {
        refuseOwnFile(path);
        qint64 games = 0;
        throwIfFailed(path, writeFile(path, [&](QFileDevice& file) {
                          games = writeCsv(*database_, filter, separator, file, path);
                      }));
        return games;
    });
}

StoreResult<qint64> ScoreStore::streamCsv(const QString& path, const GameFilter& filter,
                                          QChar separator) const {
    return attempt([&] {
        refuseOwnFile(path);
        QFile stream(path);
        if (!stream.open(QIODevice::Append))
            throw cannotWrite(path, stream.errorString());
        return writeCsv(*database_, filter, separator, stream, path);
    });
}

StoreResult<qint64> ScoreStore::backup(const QString& path, const Parcels& parcels) const {
    return attempt([&] {
        refuseOwnFile(path);
        qint64 games = 0;
        database_->copyTo(path, [&](Database& copy) {
            writeParcels(copy, parcels);
            games = gamesIn(copy);
        });
        return games;
    });
}

StoreResult<Restored> ScoreStore::restore(const QString& path, const Unpack& unpack) {
    return attempt(
        [&] { return isSameFile(path, database_->path()) ? Restored() : merge(path, unpack); });
}

Restored ScoreStore::merge(const QString& path, const Unpack& unpack) {
    if (!QFileInfo(path).isFile()) {
        throw StoreError{Kind::Other,
                         tr("There is no file named %1.").arg(QDir::toNativeSeparators(path))};
    }
    Database source(path, Access::Read, defaultPatience);
    // With this, SQLite reads a file that is cut short, or whose list of indexes is damaged.
    source.run(u"PRAGMA writable_schema = ON"_s);
    const int version = schema::version(source, schema::migrations().size());
    if (version == 0)
        throw source.failure(Kind::Damaged);
    const bool sound =
        static_cast<bool>(attempt([&] { schema::verify(source, u"quick_check"_s); }));
    Restored restored = sound ? mergeSound(source, version) : mergeDamaged(source, version);
    if (!unpack)
        return restored;
    const auto parcels = attempt([&] { return readParcels(source); });
    if (!parcels)
        restored.damage << tr("Its players, boards and unfinished games could not be read.");
    unpack(parcels ? *parcels : Parcels(), restored);
    return restored;
}

Restored ScoreStore::mergeSound(Database& source, int version) {
    Restored restored;
    database_->withAttached(source.path(), [&] {
        // Counting first spares a second restore the rebuilding of the lookups.
        const qint64 missing = database_
                                   ->value(uR"(SELECT count(*) FROM other.games
            WHERE id NOT IN (SELECT id FROM main.games))"_s)
                                   .toLongLong();
        change(missing, [&] {
            restored.firstNumber = queries::lastNumber(*database_) + 1;
            restored.games = missing > 0 ? queries::insertAttached(*database_, version) : 0;
            if (version > 1)
                judging::joinSightings(*database_, restored.firstNumber);
            else if (restored.games > 0)
                judging::judgeOldGames(*database_, restored.firstNumber);
        });
    });
    return restored;
}

Restored ScoreStore::mergeDamaged(Database& source, int version) {
    Salvage salvage;
    qint64 added = 0;
    qint64 first = 0;
    const auto claimed = gamesClaimed(source);
    change(claimed.value_or(0), [&] {
        first = queries::lastNumber(*database_) + 1;
        salvage = salvageGames(source, version, claimed, [&](const GameRecord& game) {
            added += queries::insert(*database_, game);
        });
        // Also for a later version, whose sightings may be lost.
        judging::judgeOldGames(*database_, first);
    });
    if (salvage.found == 0)
        throw source.failure(Kind::Damaged);

    const auto found = static_cast<int>(salvage.found);
    Restored restored{.games = added, .lost = salvage.lost, .firstNumber = first};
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
