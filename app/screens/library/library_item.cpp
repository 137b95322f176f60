#include "app/screens/library/library_item.h"

#include "resources/files/board_file.h"
#include "resources/files/file_types.h"
#include "resources/files/file_writing.h"
#include "resources/files/words/prose.h"

#include <QCoreApplication>
#include <QDirIterator>

namespace serpentine {
namespace {

struct LibraryItems {
    Q_DECLARE_TR_FUNCTIONS(LibraryItems)
};

/// Pictures and replays share the folder, and must not be listed as broken boards.
bool mayHoldBoards(const QFileInfo& file, const QStringList& suffixes) {
    return suffixes.contains("*." + file.suffix(), Qt::CaseInsensitive);
}

LibraryItem listed(const QFileInfo& file, const QString& folder) {
    return {.path = file.absoluteFilePath(),
            .folder = folder,
            .modified = file.lastModified().toUTC(),
            .size = file.size(),
            .kind = file.isDir() ? LibraryItem::Kind::Folder : LibraryItem::Kind::Unread,
            .title = file.isDir() ? file.fileName() : file.completeBaseName()};
}

} // namespace

QList<LibraryItem> listLibrary(const QString& root, const QStringList& elsewhere,
                               const std::function<bool()>& cancelled) {
    const QStringList suffixes = patternsOf(Files::BoardsAndPacks) << "*.txt" << "*.";
    QList<LibraryItem> items;
    QDirIterator files(root, QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot,
                       QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
    while (files.hasNext() && !cancelled())
        if (const QFileInfo file = files.nextFileInfo();
            file.isDir() || mayHoldBoards(file, suffixes)) {
            items << listed(file, file.absolutePath());
            if (file.isDir() && !file.isReadable())
                items.last().trouble = LibraryItems::tr("This folder cannot be read.");
        }
    // A link may give a file of the library a second path.
    const auto isListed = [&items](const QFileInfo& file) {
        return std::ranges::any_of(items, [&file](const LibraryItem& item) {
            return item.size == file.size() && isSameFile(item.path, file.filePath());
        });
    };
    for (const QString& path : elsewhere)
        if (const QFileInfo file(path); !path.startsWith(root + u'/') && file.isFile() &&
                                        mayHoldBoards(file, patternsOf(Files::OwnBoards)) &&
                                        !isListed(file))
            items << listed(file, root);
    std::ranges::sort(items, [](const LibraryItem& a, const LibraryItem& b) {
        return std::tie(b.modified, a.path) < std::tie(a.modified, b.path);
    });
    return items;
}

LibraryItem readItem(LibraryItem item) {
    const auto opened = openBoardOrPack(item.path);
    if (!opened) {
        item.kind = LibraryItem::Kind::Unreadable;
        item.title = QFileInfo(item.path).fileName();
        item.trouble = opened.error();
        return item;
    }
    item.imported = opened->imported;
    // An imported file is never written, so it is titled by its file name, which can change.
    const BoardOrPack content = item.imported ? withTitle(opened->content, {}) : opened->content;
    return describedBy(std::move(item), content);
}

Result<BoardOrPack, QString> contentOf(const LibraryItem& item) {
    if (item.place >= 0)
        return BoardOrPack(*item.cover);
    const auto opened = openBoardOrPack(item.path);
    if (!opened)
        return Prose::labelled(item.title, opened.error());
    return titledAfter(item.path, opened->content);
}

Result<Pack, QString> packToChange(const QString& path) {
    auto opened = openBoardOrPack(path);
    if (!opened)
        return opened.error();
    if (opened->imported || !std::holds_alternative<Pack>(opened->content))
        return LibraryItems::tr("“%1” cannot be changed.").arg(QFileInfo(path).fileName());
    return std::get<Pack>(std::move(opened->content));
}

LibraryItem describedBy(LibraryItem item, const BoardOrPack& content) {
    const std::span<const AnyBoard> boards = boardsIn(content);
    item.kind =
        std::holds_alternative<Pack>(content) ? LibraryItem::Kind::Pack : LibraryItem::Kind::Board;
    if (const QString title = titleOf(content); !title.isEmpty())
        item.title = title;
    item.author = authorOf(content);
    item.boards = static_cast<int>(boards.size());
    if (!boards.empty())
        item.cover = std::make_shared<AnyBoard>(boards.front());
    for (const AnyBoard& board : boards) {
        item.fingerprint = boardFingerprint(board);
        if (hasGoal(board))
            item.starredBoards << item.fingerprint;
    }
    if (item.kind == LibraryItem::Kind::Pack)
        item.fingerprint.clear();
    return item;
}

} // namespace serpentine
