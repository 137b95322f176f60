#pragma once

#include "core/session/pack.h"

#include <QDateTime>
#include <QStringList>

#include <functional>
#include <memory>

namespace serpentine {

/// A folder or a file in My Boards, or a board in a pack.
struct LibraryItem {
    enum class Kind : std::uint8_t { Folder, Unread, Board, Pack, Unreadable };

    QString path;
    QString folder; ///< Where it is listed: the root, for a board stored outside the library.
    QDateTime modified;
    qint64 size = 0;
    Kind kind = Kind::Unread;
    QString title;
    QString author;
    QString trouble; ///< Why it is unreadable.
    bool imported = false;
    std::shared_ptr<const AnyBoard> cover; ///< The board, or a pack's first.
    int boards = 0;
    QString fingerprint;       ///< Of a board.
    QStringList starredBoards; ///< The fingerprints of those that can earn stars.
    int place = -1;            ///< In the pack at `path`.

    /// Identifies the item uniquely, and stays the same across refreshes.
    QString key() const { return keyOf(path, place); }
    static QString keyOf(const QString& path, int place = -1) {
        return path + u'\n' + QString::number(place);
    }
};

/// All that lies in and under `root`, and the files `elsewhere`, newest first and not yet read.
QList<LibraryItem> listLibrary(const QString& root, const QStringList& elsewhere,
                               const std::function<bool()>& cancelled);
LibraryItem readItem(LibraryItem item);
/// Reads the item afresh, and titles what has no title after its file. The error names the item.
Result<BoardOrPack, QString> contentOf(const LibraryItem& item);
/// Refuses a pack that is part of a message, since such a file is never written.
Result<Pack, QString> packToChange(const QString& path);
/// The item with what is known from its content.
LibraryItem describedBy(LibraryItem item, const BoardOrPack& content);

} // namespace serpentine
