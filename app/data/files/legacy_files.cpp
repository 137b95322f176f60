#include "app/data/files/legacy_files.h"

#include "app/data/files/backup_folder.h"
#include "app/data/files/recovery.h"
#include "app/data/players/player_key.h"
#include "app/data/store.h"
#include "core/base/limits.h"
#include "core/session/replay_text.h"
#include "resources/files/file_access.h"
#include "resources/files/ini_file.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace serpentine {
namespace {

constexpr int versionWithPlayers = 3;
constexpr auto nameKey = "preferences/player";
/// The id of the player whose games lie directly in `unfinished`, and not in a subfolder.
constexpr auto firstId = "first";

QString progressFile(const UserFolders& folders) {
    return folders.data.filePath("progress.ini");
}

QString unfinishedFolder(const UserFolders& folders) {
    return folders.data.filePath("unfinished");
}

/// The ids of release 1's boards are derived from the titles that they had in that release.
QString idFromTitle(const QString& folder, const QString& title) {
    return folder + '/' + title.toLower().remove(u'\'').replace(u' ', u'-');
}

QVariantMap choicesIn(const IniFile& settings) {
    QVariantMap values;
    for (const QString& key : settings.keysIn("preferences"))
        values.insert("choices/" + key, settings.value("preferences/" + key));
    return values;
}

/// Version 1 kept stars by mode and title, and version 2 by the board's id.
Player onlyPlayer(const IniFile& progress, const IniFile& settings) {
    QVariantMap values = choicesIn(settings);
    values["name"] = settings.value(nameKey).toString().simplified().left(Player::longestName);
    const auto takeStars = [&](const QString& board, const QString& key) {
        QVariant& stars = values[Player::starsKey(board)];
        stars = std::max(stars.toInt(), progress.value(key).toInt());
    };
    for (const auto& [group, folder] : {std::pair("gems-puzzle", "puzzles"),
                                        {"gems-challenge", "challenges"},
                                        {"snake-campaign", "campaign"}})
        for (const QString& title : progress.keysIn(group))
            takeStars(idFromTitle(folder, title), group + ('/' + title));
    for (const QString& board : progress.keysIn("stars"))
        takeStars(board, "stars/" + board);
    return Player::fromValues(values);
}

/// The players in `progress.ini`, keyed by their ids in that file.
QMap<QString, Player> playersIn(const IniFile& progress) {
    static const QRegularExpression entry(R"(\A([a-z0-9]{1,16})/(.+)\z)");
    QMap<QString, QVariantMap> groups;
    for (const QString& key : progress.keysIn("players"))
        if (const auto match = entry.match(key); match.hasMatch())
            groups[match.captured(1)].insert(match.captured(2), progress.value("players/" + key));
    QMap<QString, Player> players;
    for (const auto& [id, values] : groups.asKeyValueRange())
        players.insert(id, Player::fromValues(values));
    return players;
}

/// QSettings reads what it can of a damaged file and reports no error, so this checks the text.
bool isDamaged(const QString& path) {
    static const QRegularExpression line(R"(\A(|[;#].*|\[.*\]|[^=\x00]+=[^\x00]*)\z)");
    const auto text = readText(path, limits::packFileBytes);
    if (!text || text->empty())
        return true;
    const QStringList lines = QString::fromStdString(*text).split(u'\n');
    const IniFile progress(path);
    const QMap<QString, Player> players = playersIn(progress);
    const QString current = progress.value("current").toString();
    return !lines.last().trimmed().isEmpty() || progress.value("version").toInt() < 1 ||
           (!current.isEmpty() && !players.contains(current)) ||
           std::ranges::any_of(players, &QString::isEmpty, &Player::name) ||
           !std::ranges::all_of(
               lines, [](const QString& one) { return one.trimmed().contains(line); });
}

QString textOf(const QString& path) {
    const auto text = readText(path, limits::replayFileBytes);
    return text ? QString::fromStdString(*text) : QString();
}

Player& addKeyed(PlayerData& data, Player player) {
    player.id = secondReleaseKey(player.name);
    player.name = storedName(player.name);
    return data.players.emplace_back(std::move(player));
}

/// `names` has the players' names by their ids in `progress.ini`.
void readUnfinished(const UserFolders& folders, const QMap<QString, QString>& names,
                    const LegacyFiles::OwnerOf& ownerOf, PlayerData& data) {
    const QString root = unfinishedFolder(folders);
    for (QDirIterator files(root, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        auto game = LegacyFiles::unfinishedNamed(file.fileName());
        if (!game)
            continue;
        game->savedAt = file.lastModified();
        game->recording = textOf(file.filePath());
        game->ghost = textOf(file.filePath() + LegacyFiles::ghostSuffix);
        game->player = names.value(file.path() == root ? firstId : file.dir().dirName());
        if (game->player.isEmpty()) {
            // The owner is missing from `progress.ini`. The recording may have an outdated name.
            QString name = ownerOf ? ownerOf(game->id) : QString();
            if (const auto recording = parseReplay(game->recording.toStdString());
                recording && name.isEmpty())
                name = QString::fromStdString(recording->player);
            name = playerKey(name).isEmpty() ? LegacyFiles::standIn(folders).name : name;
            const Player* heir = data.findByAnyName(name);
            game->player = heir ? heir->name : addKeyed(data, {.name = name}).name;
        }
        data.unfinished << *game;
    }
    std::ranges::sort(data.unfinished, std::greater{}, &UnfinishedGame::savedAt);
}

} // namespace

bool LegacyFiles::exist(const UserFolders& folders) {
    return QFileInfo(progressFile(folders)).isFile() ||
           QFileInfo(unfinishedFolder(folders)).isDir();
}

QStringList LegacyFiles::paths(const UserFolders& folders) {
    QStringList paths{progressFile(folders)};
    for (QDirIterator files(unfinishedFolder(folders), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        paths << files.next();
    return paths;
}

LegacyFiles LegacyFiles::read(const UserFolders& folders, int storeVersion,
                              const OwnerOf& ownerOf) {
    const IniFile settings(folders.settingsFile);
    if (storeVersion == 0 && !exist(folders) && settings.value(nameKey).toString().isEmpty())
        return {};
    const IniFile progress(progressFile(folders));
    LegacyFiles files{.missing = !QFileInfo(progressFile(folders)).isFile()};
    files.damaged = !files.missing && isDamaged(progressFile(folders));
    const int version = progress.value("version").toInt();
    files.knowsEveryone = version >= versionWithPlayers || (files.damaged && storeVersion > 1);

    QMap<QString, Player> players = playersIn(progress);
    if (!files.knowsEveryone && players.isEmpty()) {
        Player only = onlyPlayer(progress, settings);
        // Release 2's store needs no placeholder: its games and recordings name the players.
        if (!only.name.isEmpty() || !files.missing || storeVersion < 2)
            players.insert(firstId, only)->name =
                only.name.isEmpty() ? standIn(folders).name : only.name;
    }
    // Keys are sorted, so the last player's name may be truncated unless origins or stars follow
    // it.
    if (files.damaged && files.knowsEveryone && !players.isEmpty() &&
        players.last().origins.isEmpty() && players.last().totalStars() == 0)
        players.remove(players.lastKey());

    const QString current = progress.value("current", firstId).toString();
    QMap<QString, QString> names;
    for (const auto& [id, player] : players.asKeyValueRange()) {
        if (const QString key = secondReleaseKey(player.name);
            key.isEmpty() || files.data.withId(key))
            player.name = (player.name + u' ' + id).trimmed();
        const Player& added = addKeyed(files.data, player);
        names[id] = files.listed.emplace_back(added.name);
        if (id == current)
            files.data.currentId = added.id;
    }
    readUnfinished(folders, names, ownerOf, files.data);
    return files;
}

bool LegacyFiles::moveAway(const UserFolders& folders) {
    const QDir place(BackupFolder(folders).earlierFiles());
    const auto move = [&place](const QString& path) {
        const QString name = QFileInfo(path).fileName();
        QString target = place.filePath(name);
        for (int number = 2; QFileInfo::exists(target); ++number)
            target = place.filePath(name + u'.' + QString::number(number));
        return !QFileInfo::exists(path) || (makeFolder(place.path()) && moveFile(path, target));
    };
    const QString progress = progressFile(folders);
    const bool damaged = QFileInfo(progress).isFile() && isDamaged(progress);
    // `progress.ini` goes last, so that games left by an interruption still have their owners.
    if (!move(unfinishedFolder(folders)) ||
        !(damaged ? recovery::setAside(progress) : move(progress)))
        return false;
    IniFile(folders.settingsFile).change({{nameKey, {}}});
    folders.data.rmdir("launches");
    QFile::remove(folders.data.filePath("window.lock"));
    return true;
}

Player LegacyFiles::standIn(const UserFolders& folders) {
    Player player = Player::fromValues(choicesIn(IniFile(folders.settingsFile)));
    //: The name of the first player, until they choose one.
    player.name = Store::tr("Player");
    return player;
}

std::optional<UnfinishedGame> LegacyFiles::unfinishedNamed(const QString& fileName) {
    static const QRegularExpression name(
        R"(\A([a-z]{1,20})\.([a-z]{1,20})\.([0-9a-f-]{36})\.(un)?ranked\.replay\z)");
    const auto match = name.match(fileName);
    if (!match.hasMatch())
        return std::nullopt;
    return UnfinishedGame{.id = QUuid(match.captured(3)),
                          .game = match.captured(1),
                          .mode = match.captured(2),
                          .ranked = !match.hasCaptured(4)};
}

bool LegacyFiles::mayHaveLost(const QString& player, const QString& mark) const {
    if (damaged || missing)
        return true;
    if (!knowsEveryone)
        return listed.contains(player);
    if (!listed.contains(player))
        return true;
    const Marks marks = data.find(player)->marks;
    return player == listed.last() && (marks.isEmpty() || mark > marks.lastKey());
}

} // namespace serpentine
