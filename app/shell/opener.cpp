#include "app/shell/opener.h"

#include "app/shell/screens.h"
#include "app/ui/notice_bar.h"
#include "resources/dialogs/message_box.h"
#include "resources/files/board_file.h"
#include "resources/files/replay_file.h"

#include <QFileInfo>

namespace serpentine {

void Opener::openLaunch(const Launch& launch) {
    if (launch.edit && !launch.file.isEmpty()) {
        // Create the page first, so crash recovery is only offered and does not displace the file.
        screens_.editor().page();
        screens_.navigator().go(route::Editor());
        openFile(launch.file);
    } else if (launch.edit) {
        screens_.navigator().go(route::Editor());
    } else if (!launch.file.isEmpty()) {
        playFile(launch.file, launch.seed);
    } else if (catalogue_.find(launch.game)) {
        screens_.play().starter().startMode(launch.game, launch.mode, launch.seed);
    }
}

void Opener::openFile(const QString& path) {
    const auto isPack = [&path] {
        const auto opened = openBoardOrPack(path);
        return opened && std::holds_alternative<Pack>(opened->content);
    };
    if (screens_.navigator().current() == Screen::Editor && !isReplayFile(path) && !isPack())
        screens_.editor().editFile(path);
    else
        playFile(path);
}

void Opener::playFile(const QString& path, std::optional<std::uint64_t> seed) {
    const QString failure = tr("%1 cannot be opened.").arg(QFileInfo(path).fileName());
    if (isReplayFile(path)) {
        const auto recording = openReplay(path);
        return recording ? screens_.replay().watch(*recording)
                         : showWarning(*notices_.window(), failure, recording.error());
    }
    const auto opened = openBoardOrPack(path);
    if (!opened)
        return showWarning(*notices_.window(), failure, opened.error());
    // The "path" may really be a share code, which has no file.
    if (!QFileInfo::exists(path))
        return receive(opened->content);
    play(titledAfter(path, opened->content), seed);
    if (!opened->notes.isEmpty())
        notices_.post(opened->notes.join('\n'));
}

void Opener::openText(const QString& text) {
    if (screens_.navigator().current() == Screen::Editor)
        return screens_.editor().page().paste(text);
    if (const auto content = boardOrPackFromText(text))
        receive(*content);
    else
        showWarning(*notices_.window(), tr("No board could be taken from this text."),
                    content.error());
}

void Opener::receive(const BoardOrPack& content) {

    const QString name = titleOf(content).isEmpty() ? tr("Untitled") : titleOf(content);
    const QString done = tr("“%1” is kept in My Boards.").arg(name);
    const auto added = library_.add(content, library_.root(), done);
    if (added && screens_.navigator().current() == Screen::MyBoards)
        Q_EMIT kept(added->path);
    else
        play(added ? titledAfter(added->path, content) : content, {});
    notices_.post(added ? done
                        : tr("“%1” could not be kept in My Boards. %2").arg(name, added.error()));
}

void Opener::play(const BoardOrPack& content, std::optional<std::uint64_t> seed) {
    if (const auto* board = std::get_if<AnyBoard>(&content))
        return screens_.play().starter().start(
            catalogue_.setupFor(*board, seed.value_or(seeds_.next())));
    Navigator& navigator = screens_.navigator();
    if (navigator.current() != Screen::MyBoards)
        navigator.home();
    navigator.go(route::PackPicker{std::make_shared<Pack>(std::get<Pack>(content))});
}

} // namespace serpentine
