#pragma once

#include "app/screens/library/file_changes.h"
#include "app/screens/library/library_item.h"
#include "resources/files/board_place.h"
#include "resources/jobs/background_job.h"
#include "resources/jobs/job_queue.h"

namespace serpentine {

class IniFile;

/// The user's boards, packs and folders: what there is, and changes to them that can be undone.
class Library : public QObject {
    Q_OBJECT

public:
    /// The path of what was made or changed, or else why it was not.
    struct Made {
        QString path;
    };
    using Outcome = Result<Made, QString>;

    /// What is deleted goes to `trash`, in a folder for each day, which the store's upkeep empties.
    Library(QString root, QString trash, const IniFile& settings);

    const QString& root() const { return root_; }
    /// Lists the items without reading any file.
    QList<LibraryItem> list() const;

    /// Looks at the folder in the background. Files that have not changed are not read again.
    void refresh();
    /// Returns nothing until the first `refresh` has listed the items.
    const std::optional<QList<LibraryItem>>& items() const { return items_; }
    bool isReading() const { return job_.isRunning(); }

    /// Saves the content under its title, unless an identical file is there already.
    Outcome add(const BoardOrPack& content, const QString& folder, const QString& step);
    Outcome addFolder(const QString& name, const QString& folder);
    Outcome rewrite(const QString& path, const BoardOrPack& content, const QString& step);
    /// Changes both the title and the file name.
    Outcome rename(const LibraryItem& item, const QString& name);
    Outcome duplicate(const LibraryItem& item);
    Outcome move(const QList<LibraryItem>& items, const QString& folder);
    Outcome remove(const QList<LibraryItem>& items);
    /// Deletes permanently, and also clears the undo history.
    Outcome removeForGood(const QList<LibraryItem>& items);

    /// These two move boards of My Boards into a pack, so that no second version stays behind to be
    /// edited by mistake. All other items are copied.
    Outcome makePack(Pack pack, const QList<LibraryItem>& items, const QString& folder);
    Outcome addToPack(const LibraryItem& pack, const QList<LibraryItem>& items);
    /// These two take boards of one pack, in their order. The first gives each a file of its own.
    Outcome takeOutOfPack(const QList<LibraryItem>& boards, const QString& folder);
    Outcome removeFromPack(const QList<LibraryItem>& boards);

    /// What was done last, as a sentence; empty if there is nothing to undo.
    QString lastStep() const { return steps_.isEmpty() ? QString() : steps_.last().name; }
    Outcome undo();

Q_SIGNALS:
    void changed();
    /// These two come before and after every change to the files, and every undo.
    void aboutToRelocate();
    void relocated(const QList<serpentine::Relocation>& moves);

private:
    struct Step {
        Step inverse() const;

        QString name;
        QList<FileChange> changes;
        QList<Relocation> boards; ///< Those that go into or out of a pack.
    };

    static QString deletionOf(const QList<LibraryItem>& items);
    QStringList keptElsewhere() const;
    QString placeInTrash(const QString& name) const;
    Result<FileChange, QString> creating(const QString& path, std::string_view content) const;
    Outcome create(const QString& path, std::string_view content, const QString& step);
    /// Adds the items to `pack` and their moves to `step`. Returns the text for the file at `path`.
    Result<std::string, QString> gather(const QList<LibraryItem>& items, Pack& pack,
                                        const QString& path, Step& step) const;
    /// Takes the step together with the removal of these boards from their pack.
    Outcome leavePack(const QList<LibraryItem>& boards, Step step);
    Outcome take(const Step& step);
    WriteResult carryOutUndisturbed(const Step& step);
    QList<Relocation> relocationsOf(const Step& step) const;
    void noteChanges(const QList<FileChange>& changes);

    QString root_;
    QString trash_;
    const IniFile& settings_;
    std::optional<QList<LibraryItem>> items_;
    QList<Step> steps_;
    JobQueue reader_;
    BackgroundJob job_{&reader_};
};

} // namespace serpentine
