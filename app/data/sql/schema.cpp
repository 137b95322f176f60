#include "app/data/sql/schema.h"

#include "app/data/sql/database.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace serpentine::schema {
namespace {

constexpr int applicationId = 0x53657270; // "Serp"
constexpr auto sortKeys = {SortKey::Date, SortKey::Player, SortKey::Table, SortKey::Score,
                           SortKey::Duration};

QList<Index> allIndexes() {
    QList<Index> indexes{timelineIndex()};
    for (const SortKey key : sortKeys)
        indexes << indexFor(key);
    return indexes;
}

/// Strips white space, as SQLite stores each definition's text. The schema must fit the file's
/// first page, or a truncated file would lose it, and with it every game.
void define(Database& database, const QString& statement) {
    database.run(statement.simplified());
}

void applySteps(Database& database, const Migrations& steps) {
    for (const QStringList& step : steps)
        for (const QString& statement : step)
            define(database, statement);
}

constexpr QStringView tallyKey = u"game,mode,variant,player_id,assisted,outcome,rivals";

} // namespace

Progress between(double from, double to, const Progress& whole) {
    return [=](double share) {
        if (whole)
            whole(from + share * (to - from));
    };
}

// Append only: a step that has been released never changes.
Migrations migrations() {
    return {
        {u"PRAGMA application_id = %1"_s.arg(applicationId), uR"(CREATE TABLE games (
                seq INTEGER PRIMARY KEY,
                id TEXT NOT NULL UNIQUE,
                game TEXT NOT NULL,
                mode TEXT NOT NULL,
                variant TEXT NOT NULL,
                board_title TEXT NOT NULL,
                player TEXT NOT NULL,
                player_key TEXT NOT NULL,
                score INTEGER NOT NULL,
                played_at INTEGER NOT NULL CHECK (played_at BETWEEN -1e15 AND 1e15),
                duration_ms INTEGER NOT NULL,
                figures TEXT NOT NULL,
                recording TEXT NOT NULL
            ) STRICT)"_s},
        {u"ALTER TABLE games ADD COLUMN assisted INTEGER NOT NULL DEFAULT 0"_s,
         uR"(CREATE TABLE sightings (
                deal INTEGER NOT NULL,
                player_key TEXT NOT NULL,
                game TEXT NOT NULL,
                at INTEGER NOT NULL,
                UNIQUE (deal, player_key, game)
            ) STRICT)"_s,
         uR"(CREATE TABLE pars (
                game TEXT, variant TEXT, par INTEGER NOT NULL, PRIMARY KEY (game, variant)
            ) STRICT, WITHOUT ROWID)"_s,
         u"CREATE TABLE unappraised (seq INTEGER PRIMARY KEY) STRICT"_s,
         u"INSERT INTO unappraised SELECT seq FROM games"_s,
         uR"(CREATE TRIGGER await_appraisal AFTER INSERT ON games BEGIN
                INSERT INTO unappraised VALUES (new.seq) ON CONFLICT DO NOTHING;
            END)"_s},
        // The old keys serve as ids, so no game is rewritten. `player` keeps the name at the time
        // of the game, for a salvage that finds no players.
        {u"ALTER TABLE games RENAME COLUMN player_key TO player_id"_s,
         u"ALTER TABLE games ADD COLUMN started_at INTEGER"_s,
         u"ALTER TABLE games ADD COLUMN utc_offset INTEGER"_s,
         u"ALTER TABLE sightings RENAME COLUMN player_key TO player_id"_s,
         uR"(CREATE TABLE players (
                id TEXT PRIMARY KEY,
                name TEXT NOT NULL,
                name_key TEXT NOT NULL UNIQUE,
                origins TEXT,
                former_names TEXT,
                choices TEXT
            ) STRICT, WITHOUT ROWID)"_s,
         // Release 1 allowed games without a name.
         u"INSERT INTO players (id, name, name_key) VALUES ('', '', '')"_s, uR"(CREATE TABLE marks (
                player_id TEXT, key TEXT, value INTEGER NOT NULL, since_merge INTEGER,
                PRIMARY KEY (player_id, key)
            ) STRICT, WITHOUT ROWID)"_s,
         uR"(CREATE TABLE unfinished (
                id TEXT PRIMARY KEY,
                player_id TEXT NOT NULL,
                game TEXT NOT NULL,
                mode TEXT NOT NULL,
                ranked INTEGER NOT NULL,
                started_at INTEGER,
                utc_offset INTEGER,
                saved_at INTEGER NOT NULL,
                recording TEXT NOT NULL,
                rival TEXT NOT NULL
            ) STRICT)"_s,
         u"CREATE TABLE unrated (id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID"_s,
         u"CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT) STRICT, WITHOUT ROWID"_s,
         // Only a backup has rows in this table.
         u"CREATE TABLE files (kind TEXT, name TEXT, content BLOB) STRICT"_s,
         u"DROP TABLE IF EXISTS parcels"_s},
        {u"ALTER TABLE games ADD COLUMN outcome INTEGER NOT NULL DEFAULT 0"_s,
         u"ALTER TABLE games ADD COLUMN rivals TEXT NOT NULL DEFAULT ''"_s,
         // A Daily with medals is now measured against silver, which is one point more.
         u"UPDATE pars SET par = par + 1 WHERE game = 'snake' AND variant GLOB 'rules=3 *'"_s},
    };
}

int version(Database& database, qsizetype newest) {
    // One statement reads all three values, so that no other program can write in between.
    int found = 0;
    bool empty = false;
    bool ours = false;
    bool hasGames = false;
    database.forEachRow(uR"(SELECT user_version, application_id,
            (SELECT count(*) FROM sqlite_master WHERE name = 'games')
            FROM pragma_user_version, pragma_application_id)"_s,
                        {}, [&](const QSqlQuery& row) {
                            found = row.value(0).toInt();
                            ours = row.value(1).toInt() == applicationId;
                            hasGames = row.value(2).toBool();
                            // SQLite would take a file of one byte for an empty one, and write over
                            // it.
                            empty = found == 0 && QFileInfo(database.path()).size() == 0;
                        });
    if (ours && found > newest)
        throw database.failure(StoreError::Kind::Newer);
    if (!empty && (!ours || found < 1 || !hasGames))
        throw database.failure(StoreError::Kind::Damaged);
    return found;
}

void verify(Database& database, const QString& check) {
    version(database);
    // SQLite fills up a last page that was cut short with zeros, and finds nothing wrong.
    if (QFileInfo(database.path()).size() % database.value(u"PRAGMA page_size"_s).toInt() != 0 ||
        database.value(u"PRAGMA %1(1)"_s.arg(check)) != u"ok"_s)
        throw database.failure(StoreError::Kind::Damaged);
}

void migrate(Database& database, const Migrations& steps, const Upgrade& upgrade) {
    const int found = version(database, steps.size());
    if (found == steps.size())
        return;
    const Progress report = between(0, 1, upgrade.progress);
    if (found > 0) {
        report(0);
        upgrade.backUp(found);
        report(0.05);
    }
    database.transact([&] {
        // Another copy of the program may have got here first.
        const int from = version(database, steps.size());
        if (from == steps.size())
            return;
        dropLookups(database);
        applySteps(database, steps.mid(from));
        if (from > 0)
            report(0.1);
        if (upgrade.finish)
            upgrade.finish(from, between(0.1, 0.7, upgrade.progress));
        createLookups(database, between(0.7, 1, upgrade.progress));
        database.run(u"PRAGMA user_version = %1"_s.arg(steps.size()));
    });
}

void createBare(Database& database) {
    database.transact([&] {
        applySteps(database, migrations());
        database.run(u"DROP TRIGGER await_appraisal"_s);
        database.run(u"PRAGMA user_version = %1"_s.arg(currentVersion));
    });
}

Index indexFor(SortKey key) {
    const QStringList table{u"game"_s, u"mode"_s, u"variant"_s};
    const QStringList player{u"player_id"_s};
    const QStringList score{u"score"_s};
    const QStringList date{u"played_at"_s, u"seq"_s};
    const QStringList mark{u"assisted"_s, u"outcome"_s};
    switch (key) {
    case SortKey::Player: return {u"by_player"_s, player + table + score + date, mark};
    case SortKey::Table: return {u"by_table"_s, table + score + date, player + mark};
    case SortKey::Score: return {u"by_score"_s, score + date, table + player + mark};
    case SortKey::Duration: // The tallies are built from this one.
        return {u"by_duration"_s, QStringList{u"duration_ms"_s} + date,
                table + player + mark + QStringList{u"rivals"_s}};
    case SortKey::Date: break;
    }
    return {u"by_date"_s, date, table + player + mark};
}

Index timelineIndex() {
    return {u"by_timeline"_s,
            {u"game"_s, u"mode"_s, u"variant"_s, u"played_at"_s, u"seq"_s},
            {u"player_id"_s, u"assisted"_s, u"outcome"_s, u"score"_s}};
}

bool hasLookups(Database& database) {
    return database.value(u"SELECT count(*) FROM sqlite_master WHERE name = 'tallies'"_s).toBool();
}

void createLookups(Database& database, const Progress& progress) {
    const QList<Index> indexes = allIndexes();
    for (double made = 0; const Index& index : indexes) {
        database.run(u"CREATE INDEX %1 ON games (%2)"_s.arg(
            index.name, (index.order + index.carried).join(u',')));
        if (progress)
            progress(++made / static_cast<double>(indexes.size() + 1));
    }
    define(database, uR"(CREATE TABLE tallies (
        game TEXT, mode TEXT, variant TEXT, player_id TEXT, assisted INTEGER, outcome INTEGER,
        rivals TEXT, games INTEGER NOT NULL, duration_ms INTEGER NOT NULL,
        PRIMARY KEY (%1)) WITHOUT ROWID)"_s.arg(tallyKey));
    database.run(uR"(INSERT INTO main.tallies SELECT %1, count(*), total(duration_ms)
        FROM main.games INDEXED BY by_duration GROUP BY %1)"_s.arg(tallyKey));
}

void dropLookups(Database& database) {
    for (const Index& index : allIndexes())
        database.run(u"DROP INDEX IF EXISTS main."_s + index.name);
    // Versions 1 and 2 kept the triggers in the file.
    for (const char* place : {"main", "temp"})
        for (const char* trigger : {"count_added", "count_removed", "count_changed"})
            database.run(u"DROP TRIGGER IF EXISTS %1.%2"_s.arg(place, trigger));
    database.run(u"DROP TABLE IF EXISTS main.tallies"_s);
}

// The triggers belong to the connection, because the first page has no room for their text.
void keepTallies(Database& database) {
    const auto keyIn = [](const QString& row) {
        return row + u'.' + tallyKey.toString().replace(u',', u',' + row + u'.');
    };
    const QString add = uR"(INSERT INTO tallies VALUES (%1, 1, new.duration_ms) ON CONFLICT
        DO UPDATE SET games = games + 1, duration_ms = duration_ms + new.duration_ms;)"_s.arg(
        keyIn(u"new"_s));
    const QString subtract =
        uR"(UPDATE tallies SET games = games - 1, duration_ms = duration_ms - old.duration_ms
        WHERE %1; DELETE FROM tallies WHERE games = 0 AND %1;)"_s.arg(
            u"(%1) = (%2)"_s.arg(tallyKey, keyIn(u"old"_s)));
    const QString trigger =
        u"CREATE TEMP TRIGGER IF NOT EXISTS %1 AFTER %2 ON main.games BEGIN %3 END"_s;
    database.run(trigger.arg(u"count_added", u"INSERT", add));
    database.run(trigger.arg(u"count_removed", u"DELETE", subtract));
    database.run(trigger.arg(u"count_changed", u"UPDATE", subtract + add));
}

void changeInBulk(Database& database, qint64 games, const std::function<void()>& work) {
    // For a large share of the games, building the lookups anew beats updating them.
    if (games <= 1000 ||
        games <= database.value(u"SELECT sum(games) FROM main.tallies"_s).toLongLong() / 8)
        return work();
    dropLookups(database);
    work();
    createLookups(database);
    keepTallies(database);
}

} // namespace serpentine::schema
