#pragma once

#include "app/data/user_folders.h"

#include <QDate>

namespace serpentine {

/// The separate undo stacks. In each, the last change is undone first.
enum class UndoSeries : std::uint8_t { Deletions, Players };

/// Names the copies that the store makes by itself, under "backups" in the data folder.
class BackupFolder {
public:
    explicit BackupFolder(const UserFolders& folders) : folder_(folders.backups()) {}

    QString automatic() const;
    /// The backups made before migrations, and the last automatic backup of each store that was
    /// damaged or has vanished. The newest comes first.
    QStringList ofEarlierStores() const;
    /// Renames the automatic backup so that later backups do not overwrite it.
    void preserveAutomatic() const;
    /// The newest copy of the whole store; empty if there is none.
    QString latest() const;
    QString beforeMigration(int oldVersion) const;
    QStringList beforeMigrations() const;
    /// The folder that receives the files which earlier releases kept beside the store.
    QString earlierFiles() const;
    /// The path under which a damaged file of this name is kept.
    QString damaged(const QString& name) const;
    /// Moves a file to `damaged(name)`. Returns its new path, or the old one if the move failed.
    QString keepDamaged(const QString& path, const QString& name) const;
    /// The outdated and damaged files, which the program will not read again.
    QStringList setAside() const;

    /// The newest comes first.
    QStringList undoFiles(UndoSeries series) const;
    /// The undo files that `deletions::undo` has set aside as damaged.
    QStringList damagedUndoFiles() const;
    QString nextUndoFile(UndoSeries series) const;
    /// The date in the file's name; invalid for the undo file of an earlier release.
    static QDate dayOfUndoFile(const QString& path);
    static UndoSeries seriesOfUndoFile(const QString& path);

private:
    QStringList files(const QStringList& patterns, QDir::SortFlags order = QDir::NoSort) const;

    QDir folder_;
};

} // namespace serpentine
