#include "app/shell/opener.h"

#include "app/net/invite.h"
#include "app/screens/editor/editor_host.h"
#include "app/screens/library/library.h"
#include "app/screens/play/game_starter.h"
#include "app/screens/replay/replay_controller.h"
#include "app/ui/notice_bar.h"
#include "core/base/limits.h"
#include "resources/dialogs/message_box.h"
#include "resources/files/board_file.h"
#include "resources/files/file_access.h"
#include "resources/files/replay_file.h"
#include "resources/files/shared_text.h"
#include "resources/sharing/picture_code.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
#include <QUrl>

namespace serpentine {

void Opener::openLaunch(const Launch& launch) {
    if (launch.edit && !launch.file.isEmpty()) {
        // Create the page first, so crash recovery is only offered and does not displace the file.
        to_.editor.page();
        to_.navigator.go(route::Editor());
        openFile(launch.file);
    } else if (launch.edit) {
        to_.navigator.go(route::Editor());
    } else if (!launch.file.isEmpty()) {
        playFile(launch.file, launch.seed);
    } else if (catalogue_.find(launch.game)) {
        to_.starter.startMode(launch.game, launch.mode, launch.seed);
    }
}

void Opener::openFile(const QString& path) {
    const auto isPack = [&path] {
        const auto opened = openBoardOrPack(path);
        return opened && std::holds_alternative<Pack>(opened->content);
    };
    if (to_.navigator.current() == Screen::Editor && !fileHoldsGames(path) && !isPack())
        to_.editor.editFile(path);
    else
        playFile(path);
}

void Opener::playFile(const QString& path, std::optional<std::uint64_t> seed) {
    const QString failure = tr("%1 cannot be opened.").arg(QFileInfo(path).fileName());
    if (isReplayFile(path)) {
        const auto recording = openReplay(path);
        return recording ? to_.replay.watch(*recording)
                         : showWarning(*notices_.window(), failure, recording.error());
    }
    if (fileHoldsGames(path))
        return showResults(openGames(path), failure);
    const auto opened = openBoardOrPack(path);
    if (!opened)
        return showWarning(*notices_.window(), failure, opened.error());
    // A share code has no file, and a picture from a chat is soon lost, so both are kept.
    if (!QFileInfo::exists(path) ||
        (opened->imported && !seed && !codeInPictureFile(path).isEmpty()))
        return receive(opened->content);
    play(titledAfter(path, opened->content), seed);
    if (!opened->notes.isEmpty())
        notices_.post(opened->notes.join('\n'));
}

std::function<void()> Opener::openerOf(const QMimeData* data) {
    const QMimeData nothing;
    const QMimeData& copied = data ? *data : nothing;
    // A file manager hands over a file as a URL.
    if (const QString path = copied.urls().value(0).toLocalFile(); !path.isEmpty())
        return [this, path] { openFile(path); };
    if (const QString code = codeInPicture(copied.data("image/png")); !code.isEmpty())
        return [this, code] { openText(code); };
    // The text that a browser gives with a picture is only its address.
    if (copied.hasImage() && (copied.hasUrls() || !copied.hasText()))
        return [this] {
            showWarning(*notices_.window(), tr("This picture cannot be opened."),
                        plainPictureMessage());
        };
    return [this, text = copied.text()] { openText(text); };
}

void Opener::paste() {
    openerOf(QGuiApplication::clipboard()->mimeData())();
}

void Opener::showResults(const Result<Recordings, QString>& games, const QString& failure) {
    games ? to_.navigator.go(route::Results{std::make_shared<Recordings>(*games)})
          : showWarning(*notices_.window(), failure, games.error());
}

void Opener::openText(const QString& text) {
    if (const auto plain = boundedText(text, limits::replayFileBytes); plain && holdsGames(*plain))
        return showResults(gamesIn(*plain), tr("This result cannot be opened."));
    const auto content = boardOrPackFromText(text);
    if (!content && Invite::isIn(text))
        Q_EMIT inviteOpened(text);
    else if (!content)
        showWarning(*notices_.window(), tr("No board could be taken from this text."),
                    content.error());
    else if (const auto* board = std::get_if<AnyBoard>(&*content);
             board && to_.navigator.current() == Screen::Editor)
        to_.editor.edit(*board, EditorPage::Source::Fleeting);
    else
        receive(*content);
}

std::pair<std::optional<QString>, QString> Opener::addToLibrary(const BoardOrPack& content) {
    const QString name = titleOf(content).isEmpty() ? tr("Untitled") : titleOf(content);
    const QString done = tr("“%1” is kept in My Boards.").arg(name);
    const auto added = library_.add(content, library_.root(), done);
    if (added)
        return {added->path, done};
    return {std::nullopt, tr("“%1” could not be kept in My Boards. %2").arg(name, added.error())};
}

void Opener::keep(const AnyBoard& board) {
    notices_.post(addToLibrary(board).second);
}

void Opener::receive(const BoardOrPack& content) {
    const auto [path, words] = addToLibrary(content);
    if (path && to_.navigator.current() == Screen::MyBoards)
        Q_EMIT kept(*path);
    else
        play(path ? titledAfter(*path, content) : content, {});
    notices_.post(words);
}

void Opener::play(const BoardOrPack& content, std::optional<std::uint64_t> seed) {
    if (const auto* board = std::get_if<AnyBoard>(&content))
        return seed ? to_.starter.start(catalogue_.setupFor(*board, *seed))
                    : to_.starter.startOrContinue(catalogue_.setupFor(*board, seeds_.next()));

    if (to_.navigator.current() != Screen::MyBoards)
        to_.navigator.home();
    lastOpened_ = std::make_shared<Pack>(std::get<Pack>(content));
    to_.navigator.go(route::PackPicker{lastOpened_});
}

void Opener::continueGame(const GameMeta& meta, const UnfinishedGames& saved) {
    const auto setup = meta.ranked && meta.mode == boardMode ? saved.setupOf(meta) : std::nullopt;
    const auto place = setup ? packPlaceOf(*setup) : std::nullopt;
    if (place)
        to_.navigator.go(route::PackPicker{place->pack});
    to_.starter.continueGame(meta, place);
}

std::optional<PackPlace> Opener::packPlaceOf(const Setup& setup) const {
    const auto placeIn = [&](const std::shared_ptr<const Pack>& pack) -> std::optional<PackPlace> {
        for (int place = 0; pack && place < std::ssize(pack->boards); ++place)
            if (catalogue_.setupFor(boardToPlay(*pack, place), setup.seed).board == setup.board)
                return PackPlace{pack, place};
        return std::nullopt;
    };
    if (auto place = placeIn(lastOpened_))
        return place;
    for (const LibraryItem& item : library_.list()) {
        if (QFileInfo(item.path).suffix().toLower() != boardSuffix(Pack()))
            continue;
        const auto content = contentOf(item);
        if (const Pack* pack = content ? std::get_if<Pack>(&*content) : nullptr)
            if (auto place = placeIn(std::make_shared<Pack>(*pack)))
                return place;
    }
    return std::nullopt;
}

} // namespace serpentine
