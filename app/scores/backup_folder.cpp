#include "app/scores/backup_folder.h"

#include "resources/files/file_writing.h"

#include <QDateTime>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace serpentine {
namespace {

constexpr int removalsKept = 50;

QString prefixOf(BackupFolder::Series series) {
    return series == BackupFolder::Series::Players ? u"players"_s : u"deleted"_s;
}

} // namespace

BackupFolder::BackupFolder(const QString& dataDir)
    : folder_(QDir(dataDir).absoluteFilePath(u"backups"_s)) {}

void BackupFolder::prepare() const {
    makeFolder(folder_.path());
    for (const QString& removal :
         removals().mid(removalsKept) + removals(Series::Players).mid(removalsKept))
        QFile::remove(removal);
    for (const QString& draft : files({u"*.part*"_s}, QDir::NoSort)) {
        if (QFileInfo(draft).lastModified().addDays(1) < QDateTime::currentDateTime())
            QFile::remove(draft);
    }
}

QString BackupFolder::automatic() const {
    return folder_.filePath(u"automatic.sqlite"_s);
}

QString BackupFolder::beforeMigration(int oldVersion) const {
    return folder_.filePath(u"version-%1.sqlite"_s.arg(oldVersion));
}

QString BackupFolder::preserveLatest() const {
    const QString made = QFileInfo(automatic()).lastModified().toString(u"yyyyMMdd-HHmmss-zzz");
    QFile::rename(automatic(), folder_.filePath(u"automatic-%1.sqlite"_s.arg(made)));
    return files({u"automatic*.sqlite"_s, u"version-*.sqlite"_s}, QDir::Time).value(0);
}

QStringList BackupFolder::removals(Series series) const {
    return files({prefixOf(series) + u"-*.sqlite"_s}, QDir::Name | QDir::Reversed);
}

// Numbered rather than dated, as clocks go back; the random part keeps two programs apart.
QString BackupFolder::nextRemoval(Series series) const {
    const qint64 last = QFileInfo(removals(series).value(0)).fileName().section(u'-', 1, 1).toInt();
    return folder_.filePath(prefixOf(series) +
                            u"-%1-%2.sqlite"_s.arg(last + 1, 6, 10, QChar(u'0'))
                                .arg(QUuid::createUuid().toString(QUuid::Id128).left(8)));
}

QStringList BackupFolder::files(const QStringList& patterns, QDir::SortFlags order) const {
    QStringList paths;
    for (const QString& name : QDir(folder_.path()).entryList(patterns, QDir::Files, order))
        paths.append(folder_.filePath(name));
    return paths;
}

} // namespace serpentine
