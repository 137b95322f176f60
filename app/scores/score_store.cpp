#include "app/scores/score_store.h"

#include "app/scores/csv.h"
#include "app/scores/database.h"
#include "app/scores/game_queries.h"
#include "app/scores/salvage.h"
#include "app/scores/schema.h"
#include "resources/files/file_writing.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLockFile>

#include <type_traits>

using namespace Qt::StringLiterals;

namespace serpentine {
namespace {

using Access = Database::Access;
using Kind = StoreError::Kind;

/// A file up to this size is checked whole on opening, which takes a few milliseconds.
constexpr qint64 mostBytesToCheck = qint64{2} << 20;

/// Turns what the database throws into a result.
template <typename Work>
auto attempt(const Work& work) {
    using Value = std::invoke_result_t<Work>;
    using Outcome = StoreResult<std::conditional_t<std::is_void_v<Value>, std::monostate, Value>>;
    try {
        if constexpr (std::is_void_v<Value>) {
            work();
            return Outcome(std::monostate{});
        } else {
            return Outcome(work());
        }
    } catch (const StoreError& error) {
        return Outcome(error);
    }
}

/// Throws unless the file is empty, or ours and able to pass SQLite's `check`.
int verify(Database& database, const QString& check) {
    const int version = schema::version(database, schema::migrations().size());
    if (database.value(u"PRAGMA %1(1)"_s.arg(check)) != u"ok"_s)
        throw database.failure(Kind::Damaged);
    return version;
}

qint64 gamesIn(Database& database) {
    return database.value(u"SELECT count(*) FROM games"_s).toLongLong();
}

qint64 visitGames(Database& database, const GameFilter& filter, GameOrder order,
                  const std::function<void(const GameRecord&)>& visit) {
    constexpr int pageSize = 2000;
    const Listing listing{filter, order, queries::count(database, filter)};
    qint64 visited = 0;
    for (auto games = queries::page(database, listing, 0, pageSize); !games.isEmpty();
         games = queries::pageAfter(database, listing, games.last().id, pageSize)) {
        for (const GameRecord& game : std::as_const(games))
            visit(game);
        visited += games.size();
    }
    return visited;
}

/// Takes a damaged backup out of the deletions that can be undone, and says where it is.
QString keepAside(const QString& removal) {
    const QFileInfo file(removal);
    const QString path = file.dir().filePath(u"damaged-"_s + file.fileName());
    return ScoreStore::tr("It has been kept as %1.")
        .arg(QDir::toNativeSeparators(QFile::rename(removal, path) ? path : removal));
}

/// The games go to `destination`, which is `path` or a draft of it.
qint64 writeCsv(Database& database, const GameFilter& filter, const QString& path,
                const QString& destination) {
    QFile file(destination);
    const auto insist = [&](bool done) {
        if (!done)
            throw cannotWrite(path, file.errorString());
    };
    insist(file.open(QIODevice::Append) && file.write(csv::header()) >= 0);
    const qint64 games = visitGames(database, filter, {.descending = false}, [&](const auto& game) {
        insist(file.write(csv::line(game)) >= 0);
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

ScoreStore::ScoreStore(std::unique_ptr<Database> database, BackupFolder backups)
    : database_(std::move(database)), backups_(std::move(backups)) {}
ScoreStore::ScoreStore(ScoreStore&&) noexcept = default;
ScoreStore& ScoreStore::operator=(ScoreStore&&) noexcept = default;
ScoreStore::~ScoreStore() = default;

StoreResult<ScoreStore> ScoreStore::open(const QString& dataDir,
                                         std::chrono::milliseconds patience) {
    return attempt([&] {
        if (!QDir().mkpath(dataDir)) {
            throw StoreError{
                Kind::ReadOnly,
                tr("The folder %1 cannot be created.").arg(QDir::toNativeSeparators(dataDir))};
        }
        const BackupFolder backups(dataDir);
        auto database = std::make_unique<Database>(filePath(dataDir), Access::Write, patience);
        const qint64 bytes = QFileInfo(database->path()).size();
        // If a history has vanished or been emptied, its backup is all that is left of it.
        if (bytes == 0)
            backups.preserveLatest();
        if (bytes <= mostBytesToCheck)
            verify(*database, u"quick_check"_s);
        schema::migrate(*database, schema::migrations(), [&](int oldVersion) {
            backups.prepare();
            database->copyTo(backups.beforeMigration(oldVersion));
        });
        if (!schema::hasLookups(*database)) {
            database->transact([&] {
                schema::dropLookups(*database); // Another program may have just made them.
                schema::createLookups(*database);
            });
        }
        return ScoreStore(std::move(database), backups);
    });
}

QString ScoreStore::filePath(const QString& dataDir) {
    return QDir(dataDir).absoluteFilePath(u"scores.sqlite"_s);
}

StoreResult<QString> ScoreStore::setAsideIfDamaged(const QString& dataDir) {
    // Of two programs that met the damage, the second must not move the first one's new file.
    const QString path = filePath(dataDir);
    QLockFile lock(path + u".lock"_s);
    const bool locked = lock.tryLock(static_cast<int>(defaultPatience.count()));
    const auto sound = attempt([&] {
        Database database(path, Access::Write, defaultPatience);
        verify(database, u"integrity_check"_s);
    });
    if (sound)
        return QString();
    if (!locked || sound.error().kind != Kind::Damaged)
        return sound.error();

    const auto name = [&](int number) {
        return QDir(dataDir).absoluteFilePath(u"scores-damaged-%1.sqlite"_s.arg(number));
    };
    int number = 1;
    while (QFile::exists(name(number)))
        ++number;
    if (!QDir().rename(path, name(number)))
        return sound.error();
    return name(number);
}

StoreResult<> ScoreStore::add(const GameRecord& game) {
    return addAll({game});
}

StoreResult<> ScoreStore::addAll(const QList<GameRecord>& games) {
    return attempt([&] {
        change(games.size(), [&] {
            for (GameRecord game : games) {
                if (game.id.isNull())
                    game.id = QUuid::createUuid();
                queries::insert(*database_, game);
            }
        });
    });
}

StoreResult<qint64> ScoreStore::count(const GameFilter& filter) const {
    return attempt([&] { return queries::count(*database_, filter); });
}

StoreResult<Listing> ScoreStore::list(const GameFilter& filter, GameOrder order) const {
    return attempt([&] { return Listing{filter, order, queries::count(*database_, filter)}; });
}

StoreResult<QList<GameRecord>> ScoreStore::page(const Listing& listing, qint64 offset,
                                                int limit) const {
    return attempt([&] { return queries::page(*database_, listing, offset, limit); });
}

StoreResult<QList<GameRecord>> ScoreStore::pageAfter(const Listing& listing, const QUuid& id,
                                                     int limit) const {
    return attempt([&] { return queries::pageAfter(*database_, listing, id, limit); });
}

StoreResult<QList<GameRecord>> ScoreStore::pageBefore(const Listing& listing, const QUuid& id,
                                                      int limit) const {
    return attempt([&] { return queries::pageBefore(*database_, listing, id, limit); });
}

StoreResult<qint64> ScoreStore::forEach(const GameFilter& filter, GameOrder order,
                                        const std::function<void(const GameRecord&)>& visit) const {
    return attempt([&] { return visitGames(*database_, filter, order, visit); });
}

StoreResult<QString> ScoreStore::recording(const QUuid& id) const {
    return attempt([&] { return queries::recording(*database_, id); });
}

StoreResult<QList<GameRecord>> ScoreStore::topTen(const GameFilter& filter) const {
    return attempt([&] { return queries::top(*database_, filter, 10); });
}

StoreResult<std::optional<qint64>> ScoreStore::best(const ScoreTable& table) const {
    return attempt([&] {
        const auto games = queries::top(*database_, GameFilter::of(table), 1);
        return games.isEmpty() ? std::nullopt : std::optional(games.first().score);
    });
}

StoreResult<qint64> ScoreStore::rank(const QUuid& id) const {
    return attempt([&] { return queries::rank(*database_, id); });
}

StoreResult<QList<GameRecord>> ScoreStore::personalBests(const GameFilter& filter) const {
    return attempt([&] { return queries::personalBests(*database_, filter); });
}

StoreResult<ScoreTrend> ScoreStore::trend(const Listing& listing, int points) const {
    return attempt([&] { return queries::trend(*database_, listing, points); });
}

StoreResult<QList<TableSummary>> ScoreStore::tables() const {
    return attempt([&] { return queries::tables(*database_); });
}

StoreResult<QStringList> ScoreStore::players() const {
    return attempt([&] { return queries::players(*database_); });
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
        writeThroughDraft(
            path, [&](const QString& draft) { games = writeCsv(*database_, filter, path, draft); });
        return games;
    });
}

StoreResult<qint64> ScoreStore::streamCsv(const QString& path, const GameFilter& filter) const {
    return attempt([&] {
        refuseOwnFile(path);
        return writeCsv(*database_, filter, path, path);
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
    if (!attempt([&] { verify(source, u"quick_check"_s); }))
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
    change(gamesClaimed(source).value_or(0), [&] {
        salvage = salvageGames(
            source, [&](const GameRecord& game) { added += queries::insert(*database_, game); });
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

/// One transaction that adds or deletes about that many games.
void ScoreStore::change(qint64 games, const std::function<void()>& work) {
    database_->transact([&] {
        // A newer copy of the program may have upgraded the file since it was opened.
        schema::version(*database_, schema::migrations().size());
        // For a large share of the games, building the lookups anew beats updating them.
        const bool rebuild = games > 1000 && games > queries::count(*database_, {}) / 8;
        if (rebuild)
            schema::dropLookups(*database_);
        work();
        if (rebuild)
            schema::createLookups(*database_);
    });
}

void ScoreStore::refuseOwnFile(const QString& path) const {
    if (isSameFile(path, database_->path()))
        throw cannotWrite(path, tr("It is the score history itself"));
}

} // namespace serpentine
