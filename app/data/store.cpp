#include "app/data/store.h"

#include "app/data/files/backup_folder.h"
#include "app/data/files/earlier_files.h"
#include "app/data/files/upgrade.h"
#include "app/data/sql/database.h"
#include "app/data/sql/game_queries.h"
#include "app/data/sql/judging.h"
#include "app/data/sql/player_queries.h"
#include "app/data/sql/summaries.h"
#include "app/data/starred_boards.h"
#include "core/session/replay_text.h"

using namespace Qt::StringLiterals;

namespace serpentine {
namespace {

using Access = Database::Access;
using Kind = StoreError::Kind;

/// A file up to this size is checked whole on opening, which takes a few milliseconds.
constexpr qint64 mostBytesToCheck = qint64{2} << 20;
/// Enough for the tallies of any history and the index pages that they lead to.
constexpr int mostKiBCached = 32 << 10;

std::optional<PlayerData> playerDataIn(const QString& path, Access access,
                                       std::chrono::milliseconds patience) {
    if (QFileInfo(path).size() == 0)
        return std::nullopt;
    const auto data = attempt([&] {
        Database database(path, access, patience);
        return schema::version(database) == schema::currentVersion
                   ? std::optional(queries::playerData(database))
                   : std::nullopt;
    });
    return data ? *data : std::nullopt;
}

} // namespace

Store::Store(std::unique_ptr<Database> database, UserFolders folders)
    : database_(std::move(database)), folders_(std::move(folders)) {}
Store::Store(Store&&) noexcept = default;
Store& Store::operator=(Store&&) noexcept = default;
Store::~Store() = default;

StoreResult<Store> Store::open(const UserFolders& folders, const OpenOptions& options) {
    return attempt([&] {
        if (!makeFolder(folders.data.path())) {
            throw StoreError{Kind::ReadOnly,
                             tr("The folder %1 cannot be created.")
                                 .arg(QDir::toNativeSeparators(folders.data.path()))};
        }
        Store store(std::make_unique<Database>(folders.store(), Access::Write, options.patience),
                    folders);
        if (QFileInfo(folders.store()).size() > mostBytesToCheck)
            store.database().run(u"PRAGMA cache_size = -%1"_s.arg(mostKiBCached));
        else if (options.checks || schema::version(store.database()) < schema::currentVersion)
            schema::verify(store.database(), u"quick_check"_s);
        upgrade(store, options.progress);
        return store;
    });
}

bool Store::exists(const UserFolders& folders) {
    return QFileInfo::exists(folders.store()) || EarlierFiles::exist(folders) ||
           QFileInfo(folders.backups()).isDir() || QFileInfo::exists(folders.trash());
}

bool Store::needsLongUpgrade(const UserFolders& folders) {
    if (QFileInfo(folders.store()).size() <= mostBytesToCheck)
        return false;
    const auto outdated = attempt([&] {
        Database database(folders.store(), Access::Read, {});
        return schema::version(database) < schema::currentVersion || !schema::hasLookups(database);
    });
    // An upgrade that was killed leaves a journal, which only a writer can play back.
    return outdated ? *outdated : outdated.error().kind == Kind::ReadOnly;
}

PlayerData Store::glance(const UserFolders& folders) {
    using namespace std::chrono_literals;
    // A writer would first have to take back a migration that was killed, however long that takes.
    const bool migrates = EarlierFiles::exist(folders);
    auto data = migrates ? playerDataIn(folders.store(), Access::Read, 0s)
                         : playerDataIn(folders.store(), Access::Write, 1s);
    if (!data && !migrates && QFileInfo::exists(folders.backups()))
        data = playerDataIn(BackupFolder(folders).latest(), Access::Read, 0s);
    return data ? *data : EarlierFiles::read(folders, 0).data;
}

StoreResult<> Store::apply(const Changes& changes) {
    return attempt([&] {
        transact([&] {
            schema::changeInBulk(*database_, changes.games.size(),
                                 [&] { queries::apply(*database_, changes); });
        });
    });
}

StoreResult<PlayerData> Store::playerData() const {
    return attempt([&] { return queries::playerData(*database_); });
}

StoreResult<std::optional<UnfinishedGame>> Store::unfinishedGame(const QUuid& id) const {
    return attempt([&] { return queries::unfinishedGame(*database_, id); });
}

StoreResult<bool> Store::isKnown(const Sighting& sighting) const {
    return attempt([&] { return judging::isKnown(*database_, sighting); });
}

StoreResult<bool> Store::has(const QUuid& id) const {
    return attempt([&] { return queries::has(*database_, id); });
}

StoreResult<qint64> Store::count(const GameFilter& filter) const {
    return attempt([&] { return queries::count(*database_, filter); });
}

StoreResult<Listing> Store::list(const GameFilter& filter, GameOrder order) const {
    return attempt([&] { return Listing{filter, order, queries::count(*database_, filter)}; });
}

StoreResult<QList<GameRecord>> Store::page(const Listing& listing, qint64 offset, int limit) const {
    return attempt([&] { return queries::page(*database_, listing, offset, limit); });
}

StoreResult<QList<GameRecord>> Store::pageAfter(const Listing& listing, const QUuid& id,
                                                int limit) const {
    return attempt([&] { return queries::pageAfter(*database_, listing, id, limit); });
}

StoreResult<QList<GameRecord>> Store::pageBefore(const Listing& listing, const QUuid& id,
                                                 int limit) const {
    return attempt([&] { return queries::pageBefore(*database_, listing, id, limit); });
}

StoreResult<qint64> Store::forEach(const GameFilter& filter, GameOrder order,
                                   const std::function<void(const GameRecord&)>& visit) const {
    return attempt([&] { return queries::forEach(*database_, filter, order, visit); });
}

StoreResult<QString> Store::recording(const QUuid& id) const {
    return attempt([&] { return queries::recording(*database_, id); });
}

StoreResult<QList<GameRecord>> Store::topTen(const GameFilter& filter) const {
    return attempt([&] { return queries::top(*database_, filter, 10); });
}

StoreResult<std::optional<qint64>> Store::best(const GameFilter& filter) const {
    return attempt([&] {
        const auto games = queries::top(*database_, filter, 1);
        return games.isEmpty() ? std::nullopt : std::optional(games.first().score);
    });
}

StoreResult<qint64> Store::rank(const QUuid& id, bool fairOnly) const {
    return attempt([&] { return queries::rank(*database_, id, fairOnly); });
}

StoreResult<QList<GameRecord>> Store::personalBests(const GameFilter& filter) const {
    return attempt([&] { return queries::personalBests(*database_, filter); });
}

StoreResult<ScoreTrend> Store::trend(const Listing& listing, int points) const {
    return attempt([&] { return queries::trend(*database_, listing, points); });
}

StoreResult<QList<qint64>> Store::latestScores(const GameFilter& filter, int limit) const {
    return attempt([&] { return queries::latestScores(*database_, filter, limit); });
}

StoreResult<QList<DailyResult>> Store::dailies(const GameFilter& filter, int limit) const {
    return attempt([&] { return queries::dailies(*database_, filter, limit); });
}

StoreResult<QList<ModeTotal>> Store::modeTotals(const GameFilter& filter) const {
    return attempt([&] { return queries::modeTotals(*database_, filter); });
}

StoreResult<QList<TableSummary>> Store::tables() const {
    return attempt([&] { return queries::tables(*database_); });
}

StoreResult<QStringList> Store::players() const {
    return attempt([&] { return queries::players(*database_); });
}

StoreResult<Unappraised> Store::unappraised(int limit) const {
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
        database_->readConsistently([&] {
            const PlayerData data = queries::playerData(*database_);
            queries::scan(*database_, schema::currentVersion, numbers.first(), numbers.last(), -1,
                          [&](const queries::Row& row) {
                              if (const Player* player = data.withId(row.owner); row.whole)
                                  found.games.insert(row.number, row.game)->player =
                                      player ? player->name : QString();
                          });
        });
        return found;
    });
}

StoreResult<> Store::markAppraised(const Unappraised& looked, qint64 lastNumber,
                                   const QMap<QString, Marks>& won,
                                   const QList<std::pair<ScoreTable, qint64>>& pars) {
    QStringList ids;
    for (const GameRecord& game : looked.games)
        ids << queries::idText(game.id);
    return attempt([&] {
        transact([&] {
            if (database_
                    ->value(
                        u"SELECT count(*) FROM games WHERE id IN (SELECT value FROM json_each(?))"_s,
                        {jsonText(ids)})
                    .toLongLong() < ids.size())
                return;
            queries::apply(*database_, {.won = won});
            database_->run(u"DELETE FROM unappraised WHERE seq <= ?"_s, {lastNumber});
            for (const auto& [daily, par] : pars)
                database_->run(u"INSERT OR IGNORE INTO pars VALUES (?, ?, ?)"_s,
                               {daily.game, daily.variant, par});
        });
    });
}

StoreResult<std::optional<GameRecord>> Store::nextUnrated() const {
    return attempt([&] {
        const QVariant id =
            database_->value(u"SELECT id FROM unrated CROSS JOIN games USING (id)"_s);
        return id.isNull() ? std::nullopt : queries::game(*database_, QUuid(id.toString()));
    });
}

StoreResult<> Store::rate(const QUuid& game, int stars) {
    return attempt([&] {
        transact([&] {
            const QString id = queries::idText(game);
            database_->run(u"DELETE FROM unrated WHERE id = ?"_s, {id});
            const auto stored = queries::game(*database_, game);
            const auto recording = parseReplay(stored ? stored->recording.toStdString() : "");
            if (!recording || stars <= stored->figures.value(u"stars"_s))
                return;
            database_->run(
                u"UPDATE games SET figures = json_set(figures, '$.stars', ?) WHERE id = ?"_s,
                {stars, id});
            if (const QString board = starredBoardOf(recording->setup, stored->table);
                !board.isEmpty())
                queries::apply(*database_,
                               {.won = {{stored->player, {{Player::starsKey(board), stars}}}}});
        });
    });
}

void Store::transact(const std::function<void()>& work) {
    database_->transact([&] {
        // A newer copy of the program may have upgraded the file since it was opened.
        schema::version(*database_);
        schema::keepTallies(*database_);
        work();
    });
}

} // namespace serpentine
