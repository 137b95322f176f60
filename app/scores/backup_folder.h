#pragma once

#include <QDir>
#include <QStringList>

namespace serpentine {

/// Names the backups that the store makes by itself, under "backups" in the data folder.
class BackupFolder {
public:
    explicit BackupFolder(const QString& dataDir);

    /// Makes the folder, and clears it of old removals and of drafts left by a killed program.
    void prepare() const;

    QString automatic() const;
    QString beforeMigration(int oldVersion) const;
    /// The newest backup of the whole history, under a name that later backups will not take.
    /// Empty if there is none.
    QString preserveLatest() const;

    /// The files that hold deleted games, the last deletion first.
    QStringList removals() const;
    QString nextRemoval() const;

private:
    QStringList files(const QStringList& patterns, QDir::SortFlags order) const;

    QDir folder_;
};

} // namespace serpentine
