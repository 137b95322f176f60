#pragma once

#include "app/screens/library/library_view.h"

namespace serpentine {

/// What can be done to the selection, in a folder or in a pack, with the questions that go with it.
class LibraryCommands : public QObject {
    Q_OBJECT

public:
    LibraryCommands(Library& library, const LibraryModel& model, LibraryView& view,
                    const Roster& roster);

    /// Finds a board of this file that has unsaved changes in the editor.
    using UnsavedFinder = std::function<std::optional<BoardPlace>(const QString& path)>;
    void setUnsavedFinder(UnsavedFinder find) { findUnsaved_ = std::move(find); }

    void rename();
    void duplicate();
    void remove();
    void removeForGood();
    void moveTo(const QString& folder);
    void addFolder();
    /// Makes a pack from `first`, if given, followed by the selection.
    void makePack(const QList<LibraryItem>& first = {});
    void addToPack(const LibraryItem& pack);
    void dropOn(const LibraryItem& target);
    /// These two act on the pack that is open, or else on the selection. Several items are shared
    /// as one pack.
    void share();
    void editGreeting();
    void undo();

    /// These three act on the pack that is open.
    void moveBefore(int place);
    void shift(int by);
    void setUnlocks(bool unlocks);

Q_SIGNALS:
    void shareRequested(const serpentine::BoardOrPack& content);
    void editRequested(const QString& path, int index);
    void announced(const QString& message);
    void failed(const QString& cause);

private:
    /// As they are listed, except that the board which was made first is played first.
    QList<LibraryItem> inOrderOfPlay(QList<LibraryItem> items) const;
    void shareAsSaved(const QList<LibraryItem>& items);
    void renameTo(const LibraryItem& item, const QString& name);
    /// The pack that is open, or else the selection.
    QList<LibraryItem> subject() const;
    void changePack(const Pack& pack, const QString& step, int first = 0, qsizetype count = 0);
    void finish(const Library::Outcome& outcome);

    Library& library_;
    const LibraryModel& model_;
    LibraryView& view_;
    const Roster& roster_;
    UnsavedFinder findUnsaved_;
};

} // namespace serpentine
