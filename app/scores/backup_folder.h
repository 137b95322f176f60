#pragma once

#include <QDir>
#include <QStringList>

namespace serpentine {

/// Names the backups that the store makes by itself, under "backups" in the data folder.
class BackupFolder {
public:
    /// Each is undone on its own, the last change first.
    enum class Series : std::uint8_t { Deletions, Players };

    explicit BackupFolder(const QString& dataDir);

    /// Makes the folder, and clears it of old removals and of drafts left by a killed program.
    void prepare() const;

    QString automatic() const;
    QString beforeMigration(int oldVersion) const;
    /// The newest backup of the whole history, under a name that later backups will not take.
    /// Empty if there is none.
    QString preserveLatest() const;

    /// The files that hold what was deleted or merged, the last first.
    QStringList removals(Series series = Series::Deletions) const;
    QString nextRemoval(Series series) const;

private:
    QStringList files(const QStringList& patterns, QDir::SortFlags order) const;

    QDir folder_;
};

} // namespace serpentine
