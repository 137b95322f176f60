#include "app/scores/score_store.h"

#include "app/scores/database.h"
#include "app/scores/game_queries.h"
#include "app/scores/judging.h"
#include "app/scores/summaries.h"
#include "resources/files/file_writing.h"

#include <QFile>
#include <QLockFile>

using namespace Qt::StringLiterals;

namespace serpentine {
namespace {

using Access = Database::Access;
using Kind = StoreError::Kind;

/// A file up to this size is checked whole on opening, which takes a few milliseconds.
constexpr qint64 mostBytesToCheck = qint64{2} << 20;
/// Enough for the tallies of any history and the index pages that they lead to.
constexpr int mostKiBCached = 32 << 10;

} // namespace

ScoreStore::ScoreStore(std::unique_ptr<Database> database, BackupFolder backups)
    : database_(std::move(database)), backups_(std::move(backups)) {}
ScoreStore::ScoreStore(ScoreStore&&) noexcept = default;
ScoreStore& ScoreStore::operator=(ScoreStore&&) noexcept = default;
ScoreStore::~ScoreStore() = default;

StoreResult<ScoreStore> ScoreStore::open(const QString& dataDir, std::chrono::milliseconds patience,
                                         const std::function<void(double)>& progress) {
    return attempt([&] {
        if (!makeFolder(dataDir)) {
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
            schema::verify(*database, u"quick_check"_s);
        if (bytes > mostBytesToCheck)
            database->run(u"PRAGMA cache_size = -%1"_s.arg(mostKiBCached));
        schema::migrate(
            *database, schema::migrations(),
            [&](int oldVersion) {
                backups.prepare();
                database->copyTo(backups.beforeMigration(oldVersion));
            },
            progress);
        if (!schema::hasLookups(*database)) {
            database->transact([&] {
                schema::dropLookups(*database); // Another program may have just made them.
                schema::createLookups(*database, progress);
            });
        }
        return ScoreStore(std::move(database), backups);
    });
}

bool ScoreStore::needsLongUpgrade(const QString& dataDir) {
    if (QFileInfo(filePath(dataDir)).size() <= mostBytesToCheck)
        return false;
    const auto outdated = attempt([&] {
        Database database(filePath(dataDir), Access::Read, {});
        const qsizetype newest = schema::migrations().size();
        return schema::version(database, newest) < newest || !schema::hasLookups(database);
    });
    // An upgrade that was killed leaves a journal, which only a writer can play back.
    return outdated ? *outdated : outdated.error().kind == Kind::ReadOnly;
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
        schema::verify(database, u"integrity_check"_s);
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
                judging::insertJudged(*database_, std::move(game));
            }
        });
    });
}

StoreResult<> ScoreStore::note(const Sighting& sighting) {
    return attempt([&] { change(0, [&] { judging::note(*database_, sighting); }); });
}

StoreResult<bool> ScoreStore::isKnown(const Sighting& sighting) const {
    return attempt([&] { return judging::isKnown(*database_, sighting); });
}

StoreResult<bool> ScoreStore::has(const QUuid& id) const {
    return attempt([&] { return queries::has(*database_, id); });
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
    return attempt([&] { return queries::forEach(*database_, filter, order, visit); });
}

StoreResult<QString> ScoreStore::recording(const QUuid& id) const {
    return attempt([&] { return queries::recording(*database_, id); });
}

StoreResult<QList<GameRecord>> ScoreStore::topTen(const GameFilter& filter) const {
    return attempt([&] { return queries::top(*database_, filter, 10); });
}

StoreResult<std::optional<qint64>> ScoreStore::best(const GameFilter& filter) const {
    return attempt([&] {
        const auto games = queries::top(*database_, filter, 1);
        return games.isEmpty() ? std::nullopt : std::optional(games.first().score);
    });
}

StoreResult<qint64> ScoreStore::rank(const QUuid& id, bool fairOnly) const {
    return attempt([&] { return queries::rank(*database_, id, fairOnly); });
}

StoreResult<QList<GameRecord>> ScoreStore::personalBests(const GameFilter& filter) const {
    return attempt([&] { return queries::personalBests(*database_, filter); });
}

StoreResult<ScoreTrend> ScoreStore::trend(const Listing& listing, int points) const {
    return attempt([&] { return queries::trend(*database_, listing, points); });
}

StoreResult<QList<qint64>> ScoreStore::latestScores(const GameFilter& filter, int limit) const {
    return attempt([&] { return queries::latestScores(*database_, filter, limit); });
}

StoreResult<QList<DailyResult>> ScoreStore::dailies(const GameFilter& filter, int limit) const {
    return attempt([&] { return queries::dailies(*database_, filter, limit); });
}

StoreResult<QList<ModeTotal>> ScoreStore::modeTotals(const GameFilter& filter) const {
    return attempt([&] { return queries::modeTotals(*database_, filter); });
}

StoreResult<QList<TableSummary>> ScoreStore::tables() const {
    return attempt([&] { return queries::tables(*database_); });
}

StoreResult<QStringList> ScoreStore::players() const {
    return attempt([&] { return queries::players(*database_); });
}

StoreResult<Unappraised> ScoreStore::unappraised(int limit) const {
    return attempt([&] {
        Unappraised found;
        QList<qint64> numbers;
        database_->forEachRow(
            u"SELECT seq FROM unappraised ORDER BY seq LIMIT ?"_s, {limit},
            [&numbers](const QSqlQuery& row) { numbers << row.value(0).toLongLong(); });
        if (numbers.isEmpty())
            return found;
        found.firstNumber = numbers.first();
        found.lastNumber = numbers.last();
        found.waiting = database_->value(u"SELECT max(seq) FROM unappraised"_s).toLongLong() -
                        numbers.first() + 1;
        queries::scan(*database_, static_cast<int>(schema::migrations().size()), numbers.first(),
                      numbers.last(), -1, [&](qint64 number, const GameRecord& game, bool whole) {
                          if (whole)
                              found.games.insert(number, game);
                      });
        return found;
    });
}

StoreResult<> ScoreStore::markAppraised(qint64 lastNumber,
                                        const QList<std::pair<ScoreTable, qint64>>& pars) {
    return attempt([&] {
        change(0, [&] {
            database_->run(u"DELETE FROM unappraised WHERE seq <= ?"_s, {lastNumber});
            for (const auto& [daily, par] : pars)
                database_->run(u"INSERT OR IGNORE INTO pars VALUES (?, ?, ?)"_s,
                               {daily.game, daily.variant, par});
        });
    });
}

/// One transaction that adds, changes or deletes about that many games.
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

} // namespace serpentine
