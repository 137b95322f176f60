#include "app/shell/opener.h"

#include "app/shell/editor_host.h"
#include "app/shell/page_stack.h"
#include "app/shell/play_controller.h"
#include "app/shell/replay_controller.h"
#include "resources/files/board_file.h"
#include "resources/files/replay_file.h"

#include <QFileInfo>

namespace serpentine {

void Opener::openFile(const QString& path) {
    const auto isPack = [&path] {
        const auto opened = openBoardOrPack(path);
        return opened && std::holds_alternative<Pack>(opened->content);
    };
    if (shell_.flow.current() == Screen::Editor && !isReplayFile(path) && !isPack())
        editor_.editFile(path);
    else
        playFile(path);
}

void Opener::playFile(const QString& path, std::optional<std::uint64_t> seed) {
    const QString failure = tr("%1 cannot be opened.").arg(QFileInfo(path).fileName());
    if (isReplayFile(path)) {
        const auto recording = openReplay(path);
        return recording ? replay_.watch(*recording) : shell_.complain(failure, recording.error());
    }
    const auto opened = openBoardOrPack(path);
    if (!opened)
        return shell_.complain(failure, opened.error());
    // The name may be a code.
    if (!QFileInfo::exists(path))
        return receive(opened->content);
    play(titledAfter(path, opened->content), seed);
    if (!opened->notes.isEmpty())
        Q_EMIT announced(opened->notes.join('\n'));
}

void Opener::openText(const QString& text) {
    if (shell_.flow.current() == Screen::Editor)
        return editor_.page().paste(text);
    if (const auto content = boardOrPackFromText(text))
        receive(*content);
    else
        shell_.complain(tr("No board could be taken from this text."), content.error());
}

void Opener::receive(const BoardOrPack& content) {
    Library& library = shell_.profile.library;
    const QString name = titleOf(content).isEmpty() ? tr("Untitled") : titleOf(content);
    const QString done = tr("“%1” is kept in My Boards.").arg(name);
    const auto kept = library.add(content, library.root(), done);
    if (kept && shell_.flow.current() == Screen::MyBoards)
        pages_.reveal(kept->path);
    else
        play(kept ? titledAfter(kept->path, content) : content, {});
    Q_EMIT announced(kept ? done
                          : tr("“%1” could not be kept in My Boards. %2").arg(name, kept.error()));
}

void Opener::play(const BoardOrPack& content, std::optional<std::uint64_t> seed) {
    if (const auto* pack = std::get_if<Pack>(&content))
        pages_.showPack(*pack);
    else
        play_.start(shell_.catalogue.setupFor(std::get<AnyBoard>(content),
                                              seed.value_or(shell_.profile.seeds.next())));
}

} // namespace serpentine
