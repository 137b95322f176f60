#pragma once

#include "editor/commands/file_follower.h"
#include "editor/commands/recent_files.h"
#include "resources/files/file_writing.h"

#include <functional>

class QWidget;

namespace serpentine {

/// Writes the current board out, with the questions that go with that. A command says itself why it
/// has failed. It calls `then` only if it was neither cancelled nor failed.
class Saver : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    Saver(QWidget& page, Tabs& tabs, FileFollower& follower, RecentFiles& recent,
          QString boardsFolder);

    /// The author of what has none.
    void setAuthor(const QString& author) { author_ = author; }

    /// Saves into the board's file or pack. A new board is given a title, and goes to My Boards.
    void save(const Then& then = [] {});
    void saveAs(const Then& then = [] {});
    /// So that a board is neither sent without a title, nor sent and then lost.
    void saveIfNew(const Then& then);
    /// The board, or its whole pack with the unsaved changes of every tab.
    BoardOrPack contentToShare();

Q_SIGNALS:
    void saved(const QString& path);
    void announced(const QString& message);

private:
    void saveNew(const Then& then);
    void saveInPlace(const Then& then);
    void saveToFile(const AnyBoard& board, const QString& path, const Then& then);
    /// Tells the user if it has not.
    bool hasWorked(const WriteResult& written, const QString& path);
    void finish(const BoardPlace& place);

    QWidget& page_;
    Tabs& tabs_;
    Document& document_;
    FileFollower& follower_;
    RecentFiles& recent_;
    QString boardsFolder_;
    QString author_;
};

} // namespace serpentine
