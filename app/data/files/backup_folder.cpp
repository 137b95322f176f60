#include "app/data/files/backup_folder.h"

#include "resources/files/file_writing.h"

#include <QDateTime>

using namespace Qt::StringLiterals;

namespace serpentine {
namespace {

constexpr QStringView dayFormat = u"yyyyMMdd";

QString prefixOf(UndoSeries series) {
    return series == UndoSeries::Players ? u"players"_s : u"deleted"_s;
}

QString partOfName(const QString& path, int place) {
    return QFileInfo(path).baseName().section(u'-', place, place);
}

} // namespace

QString BackupFolder::automatic() const {
    return folder_.filePath(u"automatic.sqlite"_s);
}

QStringList BackupFolder::ofEarlierStores() const {
    return files({u"automatic-*.sqlite"_s, u"version-*.sqlite"_s}, QDir::Time);
}

void BackupFolder::preserveAutomatic() const {
    const QString made = QFileInfo(automatic()).lastModified().toString(u"yyyyMMdd-HHmmss-zzz");
    QFile::rename(automatic(), folder_.filePath(u"automatic-%1.sqlite"_s.arg(made)));
}

QString BackupFolder::latest() const {
    return files({u"automatic*.sqlite"_s, u"version-*.sqlite"_s}, QDir::Time).value(0);
}

QString BackupFolder::beforeMigration(int oldVersion) const {
    return folder_.filePath(u"version-%1.sqlite"_s.arg(oldVersion));
}

QStringList BackupFolder::beforeMigrations() const {
    return files({u"version-*.sqlite"_s});
}

QString BackupFolder::earlierFiles() const {
    return folder_.filePath(u"earlier-files"_s);
}

QString BackupFolder::damaged(const QString& name) const {
    return folder_.filePath(u"damaged-"_s + name);
}

QString BackupFolder::keepDamaged(const QString& path, const QString& name) const {
    QString place = damaged(name);
    // The number of an undo file may have been used before.
    while (QFileInfo::exists(place))
        place.insert(place.lastIndexOf(u'.'), u".old"_s);
    makeFolder(folder_.path());
    return moveFile(path, place) ? place : path;
}

QStringList BackupFolder::setAside() const {
    return files({u"earlier-files"_s, u"damaged-*"_s});
}

QStringList BackupFolder::undoFiles(UndoSeries series) const {
    return files({prefixOf(series) + u"-*.sqlite"_s}, QDir::Name | QDir::Reversed);
}

QStringList BackupFolder::damagedUndoFiles() const {
    return files({u"damaged-deleted-*"_s, u"damaged-players-*"_s});
}

// Undo files are ordered by number and not by date, because the clock can be set back.
QString BackupFolder::nextUndoFile(UndoSeries series) const {
    const int last = partOfName(undoFiles(series).value(0), 1).toInt();
    return folder_.filePath(u"%1-%2-on-%3.sqlite"_s.arg(prefixOf(series))
                                .arg(last + 1, 6, 10, QChar(u'0'))
                                .arg(QDate::currentDate().toString(dayFormat)));
}

QDate BackupFolder::dayOfUndoFile(const QString& path) {
    return partOfName(path, -2) == u"on" ? QDate::fromString(partOfName(path, -1), dayFormat)
                                         : QDate();
}

UndoSeries BackupFolder::seriesOfUndoFile(const QString& path) {
    return partOfName(path, 0) == prefixOf(UndoSeries::Players) ? UndoSeries::Players
                                                                : UndoSeries::Deletions;
}

QStringList BackupFolder::files(const QStringList& patterns, QDir::SortFlags order) const {
    QStringList paths;
    for (const QString& name : QDir(folder_.path()).entryList(patterns, QDir::AllEntries, order))
        paths.append(folder_.filePath(name));
    return paths;
}

} // namespace serpentine
