#include "app/scores/schema.h"

#include "app/scores/database.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace serpentine::schema {
namespace {

constexpr int applicationId = 0x53657270; // "Serp"
constexpr auto sortKeys = {SortKey::Date, SortKey::Player, SortKey::Table, SortKey::Score,
                           SortKey::Duration};

} // namespace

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
    };
}

int version(Database& database, qsizetype newest) {
    // One statement, so that no other program can write between the questions.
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
    version(database, migrations().size());
    if (database.value(u"PRAGMA %1(1)"_s.arg(check)) != u"ok"_s)
        throw database.failure(StoreError::Kind::Damaged);
}

void migrate(Database& database, const Migrations& steps,
             const std::function<void(int oldVersion)>& backUp) {
    const int found = version(database, steps.size());
    if (found == steps.size())
        return;
    if (found > 0)
        backUp(found);
    database.transact([&] {
        // Another copy of the program may have got here first.
        for (const QStringList& step : steps.mid(version(database, steps.size()))) {
            for (const QString& statement : step)
                database.run(statement);
        }
        database.run(u"PRAGMA user_version = %1"_s.arg(steps.size()));
    });
}

Index indexFor(SortKey key) {
    const QStringList table{u"game"_s, u"mode"_s, u"variant"_s};
    const QStringList player{u"player_key"_s};
    const QStringList score{u"score"_s};
    const QStringList date{u"played_at"_s, u"seq"_s};
    switch (key) {
    case SortKey::Player: return {u"by_player"_s, player + table + score + date, {}};
    case SortKey::Table: return {u"by_table"_s, table + score + date, player};
    case SortKey::Score: return {u"by_score"_s, score + date, table + player};
    case SortKey::Duration:
        return {u"by_duration"_s, QStringList{u"duration_ms"_s} + date, table + player};
    case SortKey::Date: break;
    }
    return {u"by_date"_s, date, table + player};
}

bool hasLookups(Database& database) {
    return database.value(u"SELECT count(*) FROM sqlite_master WHERE name = 'tallies'"_s).toBool();
}

void createLookups(Database& database) {
    for (const SortKey key : sortKeys) {
        const Index index = indexFor(key);
        database.run(u"CREATE INDEX %1 ON games (%2)"_s.arg(
            index.name, (index.order + index.carried).join(u',')));
    }
    database.run(uR"(CREATE TABLE tallies (
        game TEXT, mode TEXT, variant TEXT, player_key TEXT, games INTEGER NOT NULL,
        PRIMARY KEY (game, mode, variant, player_key)) WITHOUT ROWID)"_s);
    database.run(uR"(INSERT INTO tallies SELECT game, mode, variant, player_key, count(*)
        FROM games GROUP BY player_key, game, mode, variant)"_s);
    database.run(uR"(CREATE TRIGGER count_added AFTER INSERT ON games BEGIN
        INSERT INTO tallies VALUES (new.game, new.mode, new.variant, new.player_key, 1)
            ON CONFLICT DO UPDATE SET games = games + 1;
        END)"_s);
    database.run(uR"(CREATE TRIGGER count_removed AFTER DELETE ON games BEGIN
        UPDATE tallies SET games = games - 1 WHERE %1;
        DELETE FROM tallies WHERE games = 0 AND %1;
        END)"_s.arg(u"(game, mode, variant, player_key) = "
                    "(old.game, old.mode, old.variant, old.player_key)"_s));
}

void dropLookups(Database& database) {
    for (const SortKey key : sortKeys)
        database.run(u"DROP INDEX IF EXISTS main."_s + indexFor(key).name);
    database.run(u"DROP TRIGGER IF EXISTS main.count_added"_s);
    database.run(u"DROP TRIGGER IF EXISTS main.count_removed"_s);
    database.run(u"DROP TABLE IF EXISTS main.tallies"_s);
}

} // namespace serpentine::schema
