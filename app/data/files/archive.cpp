#include "app/data/files/archive.h"

#include "app/data/files/legacy_files.h"
#include "app/data/files/salvage.h"
#include "app/data/players/player_key.h"
#include "app/data/sql/player_queries.h"
#include "app/data/store.h"
#include "core/base/limits.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace serpentine {
namespace {

QString existingFile(const QString& path) {
    if (!QFileInfo(path).isFile())
        throw StoreError{
            .message = Store::tr("There is no file named %1.").arg(QDir::toNativeSeparators(path))};
    return path;
}

int versionOf(Database& database) {
    // With this, SQLite reads a file that is cut short, or whose list of indexes is damaged.
    database.run(u"PRAGMA writable_schema = ON"_s);
    const int version = schema::version(database);
    if (version == 0)
        throw database.failure(StoreError::Kind::Damaged);
    return version;
}

std::optional<Player> playerInJson(const QByteArray& json) {
    Player player = Player::fromValues(QJsonDocument::fromJson(json).toVariant().toMap());
    player.name.truncate(limits::textCharacters);
    player.id = secondReleaseKey(player.name);
    return player.id.isEmpty() ? std::nullopt : std::optional(player);
}

} // namespace

Archive::Archive(const QString& path)
    : database_(existingFile(path), Database::Access::Read, OpenOptions().patience),
      version_(versionOf(database_)) {}

bool Archive::isSound() {
    if (!sound_)
        sound_ = survives([this] {
            schema::verify(database_, u"quick_check"_s);
            // quick_check misses damage in the last page of a long recording.
            if (database_
                    .value(uR"(SELECT 1 FROM games WHERE instr(CAST(recording AS BLOB), x'00')
                    OR (recording GLOB 'serpentine: replay*' AND recording NOT GLOB '*' || char(10))
                    LIMIT 1)"_s)
                    .toBool())
                throw database_.failure(StoreError::Kind::Damaged);
        });
    return *sound_;
}

PlayerData Archive::playerData() {
    PlayerData data;
    if (version_ < 3) {
        data = playerDataInParcels();
    } else {
        readPastDamage([&] { queries::readPlayers(database_, data); });
        readPastDamage([&] { queries::readMarks(database_, data); });
        readPastDamage(
            [&] { queries::readUnfinished(database_, data, queries::Recordings::With); });
    }
    if (!sound_.value_or(true) && data.unfinished.removeIf([](const UnfinishedGame& game) {
            return game.id.isNull() || !isWholeRecording(game.recording);
        }) > 0)
        lostProgress_ = true;
    return data;
}

std::optional<Player> Archive::mergeTarget() {
    QByteArray json;
    if (version_ < 3)
        json = parcels(u"merge-target"_s).value(0).content;
    else
        readPastDamage(
            [&] { json = queries::fact(database_, queries::facts::mergeTarget).toUtf8(); });
    return playerInJson(json);
}

QList<PackedFile> Archive::files() {
    QList<PackedFile> files;
    if (version_ < 3) {
        for (const Parcel& parcel : parcels(PackedFile::boardKind))
            files.append({PackedFile::boardKind, parcel.name, parcel.content});
    } else {
        readPastDamage([&] {
            database_.forEachRow(u"SELECT kind, name, content FROM files"_s, {},
                                 [&files](const QSqlQuery& row) {
                                     files.append({row.value(0).toString(), row.value(1).toString(),
                                                   row.value(2).toByteArray()});
                                 });
        });
    }
    // In a damaged archive, a file that ends in zeros has been truncated.
    if (!sound_.value_or(true) && files.removeIf([](const PackedFile& file) {
            return file.content.endsWith(QByteArrayView("\0\0", 2));
        }) > 0)
        lostProgress_ = true;
    return files;
}

bool Archive::hasTable(const QString& name) {
    return database_.value(u"SELECT 1 FROM sqlite_master WHERE name = ?"_s, {name}).toBool();
}

QList<Archive::Parcel> Archive::parcels(const QString& kind) {
    QList<Parcel> found;
    readPastDamage([&] {
        if (hasTable(u"parcels"_s))
            database_.forEachRow(u"SELECT owner, name, content FROM parcels WHERE kind = ?"_s,
                                 {kind}, [&found](const QSqlQuery& row) {
                                     found.append({row.value(0).toString(), row.value(1).toString(),
                                                   row.value(2).toByteArray()});
                                 });
    });
    return found;
}

PlayerData Archive::playerDataInParcels() {
    PlayerData data;
    // The first player stored is the current player.
    for (const Parcel& parcel : parcels(u"player"_s))
        if (const auto player = playerInJson(parcel.content))
            data.players << *player;
    data.currentId = data.players.value(0).id;

    QMap<QString, Parcel> byName;
    for (const Parcel& parcel : parcels(u"unfinished"_s))
        byName.insert(parcel.name, parcel);
    for (const Parcel& parcel : std::as_const(byName)) {
        if (auto game = LegacyFiles::unfinishedNamed(parcel.name)) {
            game->player = parcel.owner;
            game->savedAt = QFileInfo(database_.path()).lastModified();
            game->recording = QString::fromUtf8(parcel.content);
            game->ghost =
                QString::fromUtf8(byName.value(parcel.name + LegacyFiles::ghostSuffix).content);
            data.unfinished << *game;
        }
    }
    return data;
}

void Archive::readPastDamage(const std::function<void()>& read) {
    if (!survives(read))
        lostProgress_ = true;
}

} // namespace serpentine
