#pragma once

#include "editor/document/tabs.h"

#include <QObject>

namespace serpentine {

/// Keeps every tab with its board wherever that goes, and no board in two tabs. It never asks and
/// never drops unsaved work: a tab that has lost its place becomes a new board.
class FileFollower : public QObject {
    Q_OBJECT

public:
    explicit FileFollower(Tabs& tabs) : tabs_(tabs) {}

    /// Reads the files again, as a board may have another index in its pack. A board that was
    /// itself changed is left to OutsideChanges.
    void catchUp();
    /// Follows one change in My Boards. Call `catchUp` before the change is made.
    void follow(QList<Relocation> moves);
    /// The tab of a board that is being opened, or -1. A tab that had lost this board takes it
    /// back.
    int tabFor(const Origin& origin);
    /// A board of this file or pack whose tab has unsaved changes.
    std::optional<BoardPlace> unsavedIn(const QString& path);

Q_SIGNALS:
    void announced(const QString& message);

private:
    void settle(Document& document, const Origin& now);
    void cutLoose(Document& document);
    void separateTwins();

    Tabs& tabs_;
};

} // namespace serpentine
