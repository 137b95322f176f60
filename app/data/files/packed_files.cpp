#include "app/data/files/packed_files.h"

#include "app/data/sql/database.h"
#include "app/data/store.h"
#include "core/base/limits.h"
#include "resources/files/board_file.h"
#include "resources/files/drafts.h"
#include "resources/files/file_access.h"
#include "resources/files/file_names.h"
#include "resources/files/file_types.h"
#include "resources/files/ini_file.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <filesystem>
#include <set>

namespace serpentine {
namespace {

namespace fs = std::filesystem;

/// In bytes, with room for a number within the 255 that file systems allow.
constexpr qsizetype longestFileName = 245;
constexpr qsizetype deepestFolder = 12;
constexpr QLatin1StringView easyStartKey{"easyStart"};

/// Splits a path into parts that are valid on every system and cannot lead out of the folder.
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

QStringList boardsElsewhere(const UserFolders& folders) {
    QStringList paths = IniFile(folders.settingsFile).value("editor/recentFiles").toStringList();
    paths.removeIf([&folders](const QString& path) {
        return path.startsWith(folders.boards() + u'/') || !QFileInfo(path).isFile() ||
               !QDir::match(patternsOf(Files::OwnBoards), QFileInfo(path).fileName());
    });
    return paths;
}

/// Walks folders with std::filesystem, as QDirIterator silently skips what it cannot read.
class BoardPacker {
public:
    explicit BoardPacker(QStringList& leftOut) : leftOut_(leftOut) {}

    /// `prefix` is the folder's name within My Boards.
    void packFolder(const fs::path& folder, const QString& prefix) {
        std::error_code error;
        // A link may lead back to a folder above.
        if (!visited_.insert(fs::weakly_canonical(folder, error)).second)
            return;
        std::set<fs::path> entries;
        for (fs::directory_iterator found(folder, error);
             !error && found != fs::directory_iterator(); found.increment(error))
            entries.insert(found->path());
        if (error)
            leaveOut(QFileInfo(folder).filePath(), Store::tr("This folder cannot be read."));
        for (const fs::path& entry : entries)
            packEntry(entry, prefix);
    }

    void packFile(const QString& path, const QString& name) {
        if (const auto content = readBytes(path, limits::packFileBytes))
            files.append({PackedFile::boardKind, name, *content});
        else
            leaveOut(path, content.error());
    }

    QList<PackedFile> files;

private:
    void packEntry(const fs::path& entry, const QString& prefix) {
        const QFileInfo file(entry);
        std::error_code error;
        const bool isFolder = fs::is_directory(entry, error);
        // A text file may be a message with a board in it, and is packed only if it is.
        const bool mayBeMessage = file.suffix().isEmpty() || hasSuffix(file.fileName(), u"txt");
        if (file.fileName().startsWith(u'.') || isDraft(file.fileName()) ||
            !(isFolder || mayBeMessage || formatOfFile(file.fileName())))
            return;
        if (file.filesystemFilePath() != entry)
            leaveOut(file.filePath(), Store::tr("Its name is not UTF-8 text. Please rename it."));
        else if (isFolder)
            packFolder(entry, prefix + file.fileName() + u'/');
        else if (!mayBeMessage || !file.isReadable() || openBoardOrPack(file.filePath()))
            packFile(file.filePath(), prefix + file.fileName());
    }

    void leaveOut(const QString& path, const QString& cause) {
        leftOut_
            << Store::tr("%1 is not in the backup. %2").arg(QDir::toNativeSeparators(path), cause);
    }

    QStringList& leftOut_;
    std::set<fs::path> visited_;
};

QStringList preferencesIn(const IniFile& settings) {
    QStringList keys = settings.keysIn("preferences");
    for (QString& key : keys)
        key.prepend("preferences/");
    return keys;
}

} // namespace

QList<PackedFile> packBoards(const UserFolders& folders, QStringList& leftOut) {
    BoardPacker packer(leftOut);
    if (const QFileInfo root(folders.boards()); root.exists() || root.isSymbolicLink())
        packer.packFolder(root.filesystemFilePath(), {});
    for (const QString& path : boardsElsewhere(folders))
        packer.packFile(path, QFileInfo(path).fileName());
    return packer.files;
}

bool unpackBoard(const UserFolders& folders, const PackedFile& board) {
    const auto isSame = [&board](const QFileInfo& file) { return holds(file, board.content); };
    QStringList parts = harmlessParts(board.name);
    QDir folder(folders.boards());
    if (isSame(QFileInfo(folder.path() + u'/' + board.name)))
        return false;
    const QString name = parts.takeLast();
    if (parts.isEmpty())
        for (const QString& path : boardsElsewhere(folders))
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
    makeFolder(place.path());
    throwIfFailed(place.filePath(), writeText(place.filePath(), board.content.toStdString()));
    return true;
}

PackedFile packSettings(const UserFolders& folders) {
    const IniFile settings(folders.settingsFile);
    // `easyStart` is included because it decides the defaults of the preferences.
    QVariantMap values{{easyStartKey, settings.value(easyStartKey, "false")}};
    for (const QString& key : preferencesIn(settings))
        values.insert(key, settings.value(key));
    return {PackedFile::settingsKind, {}, jsonText(values).toUtf8()};
}

bool unpackSettings(const UserFolders& folders, const PackedFile& settings) {
    QVariantMap values = QJsonDocument::fromJson(settings.content).toVariant().toMap();
    values.removeIf([](QVariantMap::iterator entry) {
        return (!entry.key().startsWith("preferences/") && entry.key() != easyStartKey) ||
               entry->typeId() != QMetaType::QString;
    });
    IniFile here(folders.settingsFile);
    if (values.size() == values.count(easyStartKey) || !preferencesIn(here).isEmpty())
        return false;
    values.insert("version", "1");
    here.change(values);
    throwIfFailed(folders.settingsFile, here.lastWrite());
    return true;
}

} // namespace serpentine
