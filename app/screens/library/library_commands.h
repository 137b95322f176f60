#pragma once

#include "app/screens/library/library_view.h"

namespace serpentine {

/// What can be done to the selection, in a folder or in a pack, with the questions that go with it.
class LibraryCommands : public QObject {
    Q_OBJECT

public:
    LibraryCommands(Library& library, const LibraryModel& model, LibraryView& view);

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
    /// Copies the selection as a share code. Several boards are encoded as a pack.
    void copyCode();
    void undo();

    /// These three act on the pack that is open.
    void moveBefore(int place);
    void shift(int by);
    void setTerms(const QString& author, bool unlocks);

Q_SIGNALS:
    void announced(const QString& message);
    void failed(const QString& cause);

private:
    void askForName(const QString& title, const QString& suggestion,
                    const std::function<void(const QString&)>& done);
    void renameTo(const LibraryItem& item, const QString& name);
    /// Emits `failed` and returns nothing if any item cannot be read.
    std::optional<std::vector<AnyBoard>> boardsOf(const QList<LibraryItem>& items);
    void changePack(const Pack& pack, const QString& step, int first = 0, qsizetype count = 0);
    void finish(const Library::Outcome& outcome);

    Library& library_;
    const LibraryModel& model_;
    LibraryView& view_;
};

} // namespace serpentine
