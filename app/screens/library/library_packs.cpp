// The part of Library that moves boards into and out of packs.

#include "app/screens/library/library.h"
#include "core/base/limits.h"
#include "core/base/text_document.h"
#include "resources/files/board_file.h"
#include "resources/files/file_access.h"
#include "resources/files/file_names.h"

#include <QFileInfo>

#include <ranges>

namespace serpentine {
namespace {

/// The comments of a plain file that holds one board and nothing else; or nothing for any other.
std::optional<std::string> commentsOfOwnBoard(const QString& path) {
    const auto text = readText(path, limits::boardFileBytes);
    const auto opened = openBoard(path);
    if (!text || !opened || opened->imported || QFileInfo(path).isSymbolicLink())
        return std::nullopt;
    return commentsOf(*text, "board");
}

} // namespace

Library::Outcome Library::makePack(Pack pack, const QList<LibraryItem>& items,
                                   const QString& folder) {
    const QString title = QString::fromStdString(pack.title);
    const QString path = freePath(folder, title, boardSuffix(pack));
    Step step{tr("Made the pack “%1”.").arg(title)};
    const auto text = gather(items, pack, path, step);
    const auto creation = text ? creating(path, *text) : text.error();
    if (!creation)
        return creation.error();
    step.changes.prepend(*creation);
    step.changes << FileChange::check(path, *text);
    return take(step);
}

Library::Outcome Library::addToPack(const LibraryItem& pack, const QList<LibraryItem>& items) {
    auto content = packToChange(pack.path);
    if (!content)
        return content.error();
    const std::size_t before = content->boards.size();
    Step step;
    const auto change = rewriting(pack.path, gather(items, *content, pack.path, step));
    if (!change)
        return change.error();
    step.name =
        tr("Added %n board(s) to “%1”.", nullptr, static_cast<int>(content->boards.size() - before))
            .arg(pack.title);
    step.changes.prepend(*change);
    return take(step);
}

Library::Outcome Library::takeOutOfPack(const QList<LibraryItem>& boards, const QString& folder) {
    Step step{tr("Took %n board(s) out of the pack.", nullptr, static_cast<int>(boards.size()))};
    QStringList paths;
    for (const LibraryItem& board : boards) {
        const QString path = freePath(folder, board.title, boardSuffix(*board.cover), paths);
        const std::string text = textOf(*board.cover);
        const auto creation = creating(path, text);
        if (!creation)
            return creation.error();
        paths << path;
        step.changes << *creation << FileChange::check(path, text);
        step.boards << Relocation{{board.path, board.place}, {path}};
    }
    return leavePack(boards, step);
}

Library::Outcome Library::removeFromPack(const QList<LibraryItem>& boards) {
    Step step{deletionOf(boards)};
    // The boards may have no other copy, so they wait in the trash as a deleted file does.
    const QString path = placeInTrash(QFileInfo(boards.first().path).fileName());
    Pack removed;
    for (const LibraryItem& board : boards) {
        step.boards << Relocation{{board.path, board.place},
                                  {path, static_cast<int>(removed.boards.size())}};
        removed.boards.push_back(*board.cover);
    }
    makeFolder(QFileInfo(path).path());
    const auto kept = saveBoard(removed, path);
    return kept ? leavePack(boards, step) : kept.error();
}

Result<std::string, QString> Library::gather(const QList<LibraryItem>& items, Pack& pack,
                                             const QString& path, Step& step) const {
    std::string comments;
    for (const LibraryItem& item : items) {
        const auto content = contentOf(item);
        if (!content)
            return content.error();
        if (const auto own = item.place < 0 ? commentsOfOwnBoard(item.path) : std::nullopt;
            own && item.path.startsWith(root_ + u'/')) {
            comments += *own;
            step.boards << Relocation{{item.path}, {path, static_cast<int>(pack.boards.size())}};
            step.changes << FileChange::move(item.path,
                                             placeInTrash(QFileInfo(item.path).fileName()));
        }
        std::ranges::copy(boardsIn(*content), std::back_inserter(pack.boards));
    }
    auto text = updatedText(pack, path);
    if (text && std::ssize(*text) + std::ssize(comments) <= limits::packFileBytes)
        text->insert(text->find('\n') + 1, comments);
    return text;
}

Library::Outcome Library::leavePack(const QList<LibraryItem>& boards, Step step) {
    const QString path = boards.first().path;
    auto pack = packToChange(path);
    if (!pack)
        return pack.error();
    // From the last, so that the places of the others stay true.
    for (const LibraryItem& board : boards | std::views::reverse) {
        if (board.place >= std::ssize(pack->boards) || pack->boards[board.place] != *board.cover)
            return tr("“%1” has been changed since.").arg(QFileInfo(path).fileName());
        pack->boards.erase(pack->boards.begin() + board.place);
    }
    const auto change = rewriting(path, updatedText(*pack, path));
    if (!change)
        return change.error();
    step.changes << *change;
    return take(step);
}

} // namespace serpentine
