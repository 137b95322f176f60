#include "editor/commands/saver.h"

#include "editor/commands/outside_changes.h"
#include "editor/commands/pack_copies.h"
#include "resources/dialogs/file_dialogs.h"
#include "resources/dialogs/message_box.h"
#include "resources/dialogs/name_dialog.h"
#include "resources/files/board_file.h"
#include "resources/files/file_names.h"
#include "resources/files/file_types.h"
#include "resources/files/signing.h"

#include <QFileInfo>

namespace serpentine {

Saver::Saver(QWidget& page, Tabs& tabs, FileFollower& follower, RecentFiles& recent,
             QString boardsFolder)
    : page_(page), tabs_(tabs), document_(tabs.at(tabs.current())), follower_(follower),
      recent_(recent), boardsFolder_(std::move(boardsFolder)) {}

void Saver::save(const Then& then) {
    follower_.catchUp();
    if (!OutsideChanges::endangered(document_))
        return saveInPlace(then);
    const auto replace = [this, then] {
        // The rest of a pack may have changed again while the question was open.
        follower_.catchUp();
        saveInPlace(then);
    };
    showQuestion(
        page_,
        {tr("“%1” has been changed outside the editor. Saving here would replace those changes.")
             .arg(document_.name())},
        {{tr("Save As…"), QMessageBox::AcceptRole, [this, then] { saveAs(then); }},
         {tr("Replace"), QMessageBox::DestructiveRole, replace},
         {tr("Cancel"), QMessageBox::RejectRole}});
}

void Saver::saveAs(const Then& then) {
    makeFolder(boardsFolder_);
    const AnyBoard& board = document_.board();
    const QFileInfo file(document_.path());
    const bool isNew = document_.path().isEmpty();
    const QString stem =
        isNew || document_.origin().pack() ? fileStem(boardTitle(board)) : file.completeBaseName();
    askWhereToSave(page_,
                   {tr("Save Board"), isNew ? boardsFolder_ : file.path(), stem, boardSuffix(board),
                    saveBoardFilter(board)},
                   [this, then](const QString& path) {
                       isSameFile(path, document_.path())
                           ? saveInPlace(then)
                           : saveToFile(document_.board(), path, then);
                   });
}

void Saver::saveIfNew(const Then& then) {
    document_.path().isEmpty() ? saveNew(then) : then();
}

BoardOrPack Saver::contentToShare() {
    follower_.catchUp();
    const QString path = document_.path();
    const Origin& origin = document_.origin();
    if (!origin.pack())
        return signedBy(author_, titledAfter(path, document_.board()));
    const Origin now = origin.now();
    Pack pack = now.pack() ? *now.pack() : *origin.pack();
    for (int index = 0; index < std::ssize(pack.boards); ++index)
        if (const int tab = tabs_.find({path, index}); tab >= 0 && tabs_.at(tab).isModified())
            pack.boards[index] = tabs_.at(tab).board();
    return signedBy(author_, titledAfter(path, std::move(pack)));
}

void Saver::saveNew(const Then& then) {
    const QString title = boardTitle(document_.board());
    askForName(page_,
               {tr("Save in My Boards"), tr("&Title:"), title.isEmpty() ? tr("My Board") : title},
               [this, then](const QString& name) {
                   makeFolder(boardsFolder_);
                   const auto board = std::get<AnyBoard>(withTitle(document_.board(), name));
                   saveToFile(board, freePath(boardsFolder_, name, boardSuffix(board)), then);
               });
}

void Saver::saveInPlace(const Then& then) {
    const Origin before = document_.origin();
    if (before.path().isEmpty())
        return saveNew(then);
    if (!hasWorked(updateBoard(*before.with(document_.board()).content, before.path()),
                   before.path()))
        return;
    finish(before.place);
    PackCopies(before, document_.board(), boardsFolder_).offerUpdate(page_, then);
}

void Saver::saveToFile(const AnyBoard& board, const QString& path, const Then& then) {
    const auto written =
        document_.path().isEmpty() ? std::get<AnyBoard>(signedBy(author_, board)) : board;
    if (!hasWorked(saveBoard(written, path), path))
        return;
    document_.apply(tr("Title and author"), written, document_.selection());
    recent_.add(path);
    finish({path});
    then();
}

bool Saver::hasWorked(const WriteResult& written, const QString& path) {
    if (!written)
        showWarning(
            page_,
            tr("“%1” could not be saved. Your work is still here.").arg(QFileInfo(path).fileName()),
            written.error());
    return bool(written);
}

void Saver::finish(const BoardPlace& place) {
    document_.markSaved(Origin::read(place));
    follower_.catchUp();
    Q_EMIT announced(tr("Saved “%1”.").arg(document_.name()));
    Q_EMIT saved(place.path);
}

} // namespace serpentine
