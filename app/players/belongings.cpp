#include "app/players/belongings.h"

#include "app/scores/database.h"
#include "app/scores/player_key.h"
#include "core/base/limits.h"
#include "resources/files/file_access.h"
#include "resources/files/file_names.h"
#include "resources/files/file_types.h"
#include "resources/files/file_writing.h"
#include "resources/files/ini_file.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QUuid>

namespace serpentine {
namespace {

/// In bytes, with room for a number within the 255 that file systems allow.
constexpr qsizetype longestFileName = 245;
constexpr qsizetype deepestFolder = 12;

/// The folders and the file in a name, with nothing that any system refuses or that leads
/// elsewhere.
QStringList harmlessParts(const QString& name) {
    static const QRegularExpression onlyDots(R"(\A[. ]*\z)");
    QStringList parts = name.split(u'/');
    parts.removeIf([](const QString& part) { return part.contains(onlyDots); });
    for (QString& part : parts) {
        for (part = part.right(longestFileName); part.toUtf8().size() > longestFileName;)
            part.remove(0, 1);
        part = portableName(part);
    }
    return parts.isEmpty() ? QStringList{"_"} : parts.last(std::min(parts.size(), deepestFolder));
}

/// The first of "name.suffix", "name 2.suffix"... that is free, or that `suits`.
QFileInfo placeFor(const QDir& folder, const QString& name,
                   const std::function<bool(const QFileInfo&)>& suits) {
    const qsizetype dot = name.lastIndexOf(u'.') > 0 ? name.lastIndexOf(u'.') : name.size();
    for (int number = 1;; ++number) {
        const QString tag = number > 1 ? u' ' + QString::number(number) : QString();
        if (QFileInfo place(folder.path() + u'/' + QString(name).insert(dot, tag));
            (!place.exists() && !place.isSymbolicLink()) || suits(place))
            return place;
    }
}

bool holds(const QFileInfo& file, const QByteArray& content) {
    if (file.size() != content.size())
        return false;
    const auto bytes = readBytes(file.filePath(), content.size());
    return bytes && *bytes == content;
}

void writeParcel(const QString& path, const QByteArray& content) {
    makeFolder(QFileInfo(path).path());
    throwIfFailed(path,
                  writeText(path, {content.data(), static_cast<std::size_t>(content.size())}));
}

} // namespace

Parcel Belongings::pack(const Player& player, QLatin1StringView kind) {
    return {kind, player.name, {}, QJsonDocument::fromVariant(player.values()).toJson()};
}

std::optional<Player> Belongings::playerIn(const Parcel& parcel) {
    Player player = Player::fromValues(QJsonDocument::fromJson(parcel.content).toVariant().toMap());
    player.name.truncate(limits::textCharacters);
    return playerKey(player.name).isEmpty() ? std::nullopt : std::optional(player);
}

Parcels Belongings::packUnfinished(const Player& player) {
    Parcels parcels;
    for (const QFileInfo& file : folders_.unfinished(player.id).entryInfoList(QDir::Files))
        if (const Parcel label{unfinishedKind, player.name, file.fileName()}; gameIn(label))
            packFile(file.filePath(), label, parcels);
    return parcels;
}

Parcels Belongings::packBoards() {
    Parcels parcels;
    const QDir root(folders_.boards());
    QDirIterator files(root.path(), QDir::Files,
                       QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
    // A backup that is kept among the boards would otherwise hold every backup before it.
    while (files.hasNext())
        if (const QString path = files.next();
            !hasSuffix(path, u"sqlite") && !hasSuffix(path, u"part"))
            packFile(path, {boardKind, {}, root.relativeFilePath(path)}, parcels);
    for (const QString& path : boardsElsewhere())
        packFile(path, {boardKind, {}, QFileInfo(path).fileName()}, parcels);
    return parcels;
}

void Belongings::packFile(const QString& path, Parcel label, Parcels& parcels) {
    const auto content = readBytes(path, limits::packFileBytes);
    if (!content) {
        leftOut_ << tr("%1 is not in the backup. %2")
                        .arg(QDir::toNativeSeparators(path), content.error());
        return;
    }
    label.content = *content;
    parcels << label;
}

QStringList Belongings::boardsElsewhere() const {
    QStringList paths = IniFile(folders_.settingsFile).value("editor/recentFiles").toStringList();
    paths.removeIf([this](const QString& path) {
        return path.startsWith(folders_.boards() + u'/') || !QFileInfo(path).isFile() ||
               !QDir::match(patternsOf(Files::OwnBoards), QFileInfo(path).fileName());
    });
    return paths;
}

std::optional<QUuid> Belongings::gameIn(const Parcel& unfinished) {
    static const QRegularExpression name(
        R"(\A[a-z]{1,20}\.[a-z]{1,20}\.([0-9a-f-]{36})\.(un)?ranked\.replay(\.rival)?\z)");
    const auto match = name.match(unfinished.name);
    if (unfinished.kind != unfinishedKind || !match.hasMatch())
        return std::nullopt;
    return QUuid(match.captured(1));
}

bool Belongings::hasUnfinished(const Player& player, const Parcel& unfinished) const {
    const QFileInfo file(folders_.unfinished(player.id), unfinished.name);
    return file.exists() || file.isSymbolicLink();
}

void Belongings::unpackUnfinished(const Player& player, const Parcel& unfinished) const {
    writeParcel(folders_.unfinished(player.id).filePath(unfinished.name), unfinished.content);
}

void Belongings::moveUnfinished(const Player& from, const Player& to,
                                const Parcels& unfinished) const {
    const QDir target = folders_.unfinished(to.id);
    for (const Parcel& game : unfinished) {
        if (!gameIn(game) || !hasUnfinished(from, game) || hasUnfinished(to, game))
            continue;
        makeFolder(target.path());
        if (QFile file(folders_.unfinished(from.id).filePath(game.name));
            !file.rename(target.filePath(game.name)))
            throw cannotWrite(target.filePath(game.name), file.errorString());
    }
}

void Belongings::dropUnfinished(const Player& player, const Parcels& unfinished) const {
    for (const Parcel& game : unfinished)
        folders_.unfinished(player.id).remove(game.name);
}

bool Belongings::unpackBoard(const Parcel& board) const {
    const auto isSame = [&board](const QFileInfo& file) { return holds(file, board.content); };
    QStringList parts = harmlessParts(board.name);
    QDir folder(folders_.boards());
    if (isSame(QFileInfo(folder.path() + u'/' + board.name)))
        return false;
    const QString name = parts.takeLast();
    if (parts.isEmpty())
        for (const QString& path : boardsElsewhere())
            if (const QFileInfo file(path); file.fileName() == name && isSame(file))
                return false;
    // A link may lead anywhere, so nothing is written through one.
    for (const QString& part : std::as_const(parts))
        folder.setPath(placeFor(folder, part, [](const QFileInfo& found) {
                           return found.isDir() && !found.isSymbolicLink();
                       }).filePath());
    const QFileInfo place = placeFor(folder, name, isSame);
    if (place.exists())
        return false;
    writeParcel(place.filePath(), board.content);
    return true;
}

} // namespace serpentine
