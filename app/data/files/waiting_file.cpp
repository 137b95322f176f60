#include "app/data/files/waiting_file.h"

#include "app/data/files/archive.h"
#include "app/data/files/backup_folder.h"
#include "app/data/sql/game_queries.h"
#include "app/data/sql/player_queries.h"
#include "app/data/sql/rivals.h"
#include "app/data/store.h"
#include "resources/files/words/prose.h"

using namespace Qt::StringLiterals;

namespace serpentine::waiting_file {
namespace {

QString pathIn(const UserFolders& folders) {
    return folders.data.filePath(u"waiting.sqlite"_s);
}

} // namespace

StoreResult<> write(const UserFolders& folders, const Changes& changes) {
    return attempt([&] {
        writeThroughDraft(pathIn(folders), [&changes](const QString& draft) {
            Database file(draft, Database::Access::Draft, {});
            schema::createBare(file);
            file.transact([&] {
                queries::apply(file, changes);
                if (changes.turn.isEmpty())
                    queries::setFact(file, queries::facts::turn, {});
            });
        });
    });
}

StoreResult<Changes> read(const UserFolders& folders) {
    Changes changes;
    if (!QFileInfo::exists(pathIn(folders)))
        return changes;
    const auto whole = attempt([&] {
        Archive file(pathIn(folders));
        if (!file.isSound())
            throw file.database().failure(StoreError::Kind::Damaged);
        const PlayerData data = file.playerData();
        const auto nameOf = [&data](const QString& id) {
            return data.withId(id) ? data.withId(id)->name : QString();
        };
        changes.turn = nameOf(data.currentId);
        for (const Player& player : data.players) {
            changes.newPlayers.append({.name = player.name});
            changes.won.insert(player.name, player.marks);
            changes.chosen.insert(player.name, player.choices);
        }
        for (const UnfinishedGame& game : data.unfinished)
            changes.saved.insert(game.id, game);
        Database& database = file.database();
        queries::scan(database, file.version(), 0, queries::lastNumber(database), -1,
                      [&](const queries::Row& row) {
                          GameRecord& game = changes.games.emplace_back(row.game);
                          rivals::enterIn(game, row.rivals, data);
                          if (const auto ending =
                                  file.version() < 4 ? Ending::replayed(game) : std::nullopt)
                              ending->enterIn(game);
                      });
        database.forEachRow(u"SELECT * FROM sightings"_s, {}, [&](const QSqlQuery& row) {
            changes.seenDeals.append({static_cast<std::uint64_t>(row.value(0).toLongLong()),
                                      nameOf(row.value(1).toString()),
                                      QUuid(row.value(2).toString()),
                                      QDateTime::fromMSecsSinceEpoch(row.value(3).toLongLong())});
        });
        database.forEachRow(u"SELECT id FROM unrated"_s, {}, [&changes](const QSqlQuery& row) {
            changes.unrated << QUuid(row.value(0).toString());
        });
    });
    if (whole)
        return changes;
    const QString kept = BackupFolder(folders).keepDamaged(
        pathIn(folders),
        QDateTime::currentDateTime().toString(u"'waiting-'yyyyMMdd-HHmmss'.sqlite'"));
    return StoreError{
        .message = Prose::paragraph(
            {whole.error().message,
             Store::tr("It has been kept as %1.").arg(QDir::toNativeSeparators(kept))})};
}

void remove(const UserFolders& folders) {
    QFile::remove(pathIn(folders));
}

} // namespace serpentine::waiting_file
