#pragma once

#include "app/shell/shell_context.h"
#include "core/session/pack.h"

namespace serpentine {

class EditorHost;
class PageStack;
class PlayController;
class ReplayController;

/// Takes whatever is opened, dropped or pasted to the screen that it belongs on.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(const ShellContext& shell, PlayController& play, ReplayController& replay,
           EditorHost& editor, PageStack& pages)
        : shell_(shell), play_(play), replay_(replay), editor_(editor), pages_(pages) {}

    /// As `playFile`; but while the editor shows, a board opens there.
    void openFile(const QString& path);
    /// Plays a board, shows a pack or watches a replay.
    void playFile(const QString& path, std::optional<std::uint64_t> seed = {});
    /// Finds a board or a pack in a message.
    void openText(const QString& text);
    /// What has no file is kept in My Boards. It is played too, unless My Boards shows.
    void receive(const BoardOrPack& content);

Q_SIGNALS:
    void announced(const QString& message);

private:
    void play(const BoardOrPack& content, std::optional<std::uint64_t> seed);

    ShellContext shell_;
    PlayController& play_;
    ReplayController& replay_;
    EditorHost& editor_;
    PageStack& pages_;
};

} // namespace serpentine
