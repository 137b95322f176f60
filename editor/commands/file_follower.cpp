#include "editor/commands/file_follower.h"

#include "resources/files/board_file.h"
#include "resources/files/file_writing.h"

#include <QFileInfo>

namespace serpentine {
namespace {

bool isAtOrUnder(const QString& path, const QString& top) {
    return path == top || path.startsWith(top + u'/');
}

Origin whereNow(Origin origin, const QList<Relocation>& moves) {
    QString& path = origin.place.path;
    for (const Relocation& move : moves) {
        if (move.isOfFile() && isAtOrUnder(path, move.from.path)) {
            path.replace(0, move.from.path.size(), move.to.path);
            origin.deleted = move.deletes;
            return origin.now();
        }
        if (origin.place == move.from)
            return {move.to, Origin::read(move.to).content, move.deletes};
    }
    // A move replaces nothing, so the tab's own file had gone before another took its name.
    for (const Relocation& move : moves)
        if (move.isOfFile() && isAtOrUnder(path, move.to.path))
            return {};
    return origin.now();
}

/// Carries a new title over to the document, whose other changes stay.
void followTitle(Document& document, const Origin& now) {
    const Origin before = document.origin();
    if (!before.board() || !now.board() || before.hasSameBoardAs(now))
        return;
    const auto retitled = [&now](const AnyBoard& board) {
        return std::get<AnyBoard>(withTitle(board, boardTitle(*now.board())));
    };
    if (retitled(*before.board()) != *now.board())
        return;
    if (boardTitle(document.board()) == boardTitle(*before.board()))
        document.apply(FileFollower::tr("Title"), retitled(document.board()));
    document.setOrigin(now);
    // No earlier step equals the file any more.
    document.markModified();
}

} // namespace

void FileFollower::catchUp() {
    for (int tab = 0; tab < tabs_.count(); ++tab)
        if (Document& document = tabs_.at(tab); !document.origin().place.path.isEmpty())
            settle(document, document.origin().now());
    separateTwins();
}

void FileFollower::follow(QList<Relocation> moves) {
    for (Relocation& move : moves)
        for (BoardPlace* place : {&move.from, &move.to})
            place->path = realPath(place->path);
    for (int tab = tabs_.count() - 1; tab >= 0; --tab) {
        Document& document = tabs_.at(tab);
        if (document.origin().place.path.isEmpty())
            continue;
        const Origin now = whereNow(document.origin(), moves);
        if (now.deleted && !document.isModified()) {
            tabs_.close(tab);
        } else {
            followTitle(document, now);
            settle(document, now);
        }
    }
    separateTwins();
}

int FileFollower::tabFor(const Origin& origin) {
    catchUp();
    for (int tab = 0; tab < tabs_.count() && tabs_.find(origin.place) < 0; ++tab)
        if (Document& document = tabs_.at(tab);
            document.origin().hasSameBoardAs(origin) && !QFileInfo::exists(document.path()))
            settle(document, origin);
    return tabs_.find(origin.place);
}

std::optional<BoardPlace> FileFollower::unsavedIn(const QString& path) {
    catchUp();
    for (int tab = 0; tab < tabs_.count(); ++tab)
        if (const Document& document = tabs_.at(tab);
            document.isModified() && isSameFile(document.path(), path))
            return BoardPlace{path, document.origin().place.index};
    return std::nullopt;
}

void FileFollower::settle(Document& document, const Origin& now) {
    const Origin before = document.origin();
    if (now.place.path.isEmpty() || (!now.board() && now.place.index != before.place.index))
        return cutLoose(document);
    if (now.board() && !now.deleted && *now.board() == document.board()) {
        if (now != before || document.isModified())
            document.markSaved(now);
        return;
    }
    // The origin keeps the board that the document last saw, so that a change to it is noticed.
    const Origin next = now.board() && before.board()
                            ? now.with(*before.board())
                            : Origin{now.place, before.content, now.deleted};
    if (next != before)
        document.setOrigin(next);
    if (now.deleted)
        document.markModified();
}

void FileFollower::cutLoose(Document& document) {
    Q_EMIT announced(tr("“%1” is no longer there. Your board is still here, but is not saved.")
                         .arg(document.name()));
    document.setOrigin({});
    document.markModified();
}

/// Of two tabs on one board, the current one keeps it, since it has just saved or recovered it.
void FileFollower::separateTwins() {
    for (int tab = tabs_.count() - 1; tab >= 0; --tab) {
        const int first = tabs_.find(tabs_.at(tab).origin().place);
        if (first < 0 || first >= tab)
            continue;
        const int loser = tab == tabs_.current() ? first : tab;
        tabs_.at(loser).isModified() ? cutLoose(tabs_.at(loser)) : tabs_.close(loser);
    }
}

} // namespace serpentine
