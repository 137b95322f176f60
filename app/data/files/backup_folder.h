#pragma once

#include "app/data/user_folders.h"

#include <QDate>

namespace serpentine {

/// Each is undone on its own, the last change first.
enum class UndoSeries : std::uint8_t { Deletions, Players };

/// Names the copies that the store makes by itself, under "backups" in the data folder.
class BackupFolder {
public:
    explicit BackupFolder(const UserFolders& folders) : folder_(folders.backups()) {}

    QString automatic() const;
    /// Those from before a migration, and the last automatic backup of each store that was damaged
    /// or has vanished. The newest comes first.
    QStringList ofEarlierStores() const;
    /// Gives the automatic backup a name that later ones will not take.
    void preserveAutomatic() const;
    /// The newest copy of the whole store; empty if there is none.
    QString latest() const;
    QString beforeMigration(int oldVersion) const;
    QStringList beforeMigrations() const;
    /// For the files that earlier releases kept beside the store.
    QString earlierFiles() const;
    /// A place to set something aside.
    QString damaged(const QString& name) const;
    /// Moves a file to such a place, and returns where it is now, also if it could not be moved.
    QString keepDamaged(const QString& path, const QString& name) const;
    /// What the program itself will not read again, as it is outdated or damaged.
    QStringList setAside() const;

    /// The last first.
    QStringList undoFiles(UndoSeries series) const;
    /// Those that Undo has set aside.
    QStringList damagedUndoFiles() const;
    QString nextUndoFile(UndoSeries series) const;
    /// Invalid for the undo file of an earlier release.
    static QDate dayOfUndoFile(const QString& path);
    static UndoSeries seriesOfUndoFile(const QString& path);

private:
    QStringList files(const QStringList& patterns, QDir::SortFlags order = QDir::NoSort) const;

    QDir folder_;
};

} // namespace serpentine
