#include "editor/commands/file_commands.h"

#include "editor/commands/kits.h"
#include "editor/document/document.h"
#include "resources/dialogs/file_dialogs.h"
#include "resources/dialogs/message_box.h"
#include "resources/files/file_types.h"
#include "resources/files/file_writing.h"
#include "resources/files/shared_games.h"
#include "resources/files/shipped_boards.h"
#include "resources/jobs/background_job.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
#include <QProgressDialog>

namespace serpentine {

FileCommands::FileCommands(QWidget& page, Document& document, Tabs& tabs, FileFollower& follower,
                           Saver& saver, RecentFiles& recent, QString boardsFolder,
                           std::uint64_t seed)
    : page_(page), document_(document), tabs_(tabs), follower_(follower), saver_(saver),
      recent_(recent), boardsFolder_(std::move(boardsFolder)), seeds_(seed) {}

void FileCommands::confirmDropping(const Then& then) {
    if (!document_.isModified())
        return then();
    showQuestion(page_, {tr("Save the changes to “%1”?").arg(document_.name())},
                 {{QMessageBox::Save, [this, then] { saver_.save(then); }},
                  {QMessageBox::Discard, then},
                  {QMessageBox::Cancel}});
}

void FileCommands::confirmDiscardFrom(int tab, const Then& then) {
    while (tab < tabs_.count() && !tabs_.at(tab).isModified())
        ++tab;
    if (tab < tabs_.count()) {
        tabs_.select(tab);
        // Saving over a file closes the tab that had it, so the indices may have changed.
        return confirmDropping([this, then] { confirmDiscardFrom(tabs_.current() + 1, then); });
    }
    // Drop the recovery files only now, because cancelling any question leaves every board open.
    for (int index = 0; index < tabs_.count(); ++index)
        tabs_.recovery(index).forget();
    then();
}

void FileCommands::closeTab(int index) {
    const int before = tabs_.current();
    tabs_.select(index);
    confirmDropping([this, index, before] {
        tabs_.close(tabs_.current());
        if (before != index)
            tabs_.select(before > index ? before - 1 : before);
    });
}

void FileCommands::edit(const AnyBoard& board) {
    tabs_.open(board, kitFor(board));
}

void FileCommands::editUnsaved(const AnyBoard& board) {
    edit(board);
    document_.markModified();
}

void FileCommands::start(const Starter& starter) {
    const auto make = std::bind_front(starter.make, seeds_.next());
    const auto take = [this, isRandom = starter.isRandom](const std::optional<AnyBoard>& board) {
        if (board)
            isRandom ? editUnsaved(*board) : edit(*board);
    };
    if (!starter.isSlow)
        return take(make(Starter::Cancelled()));
    auto* dialog = new QProgressDialog(tr("Making a board…"), tr("Cancel"), 0, 0, &page_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(starter.name);
    connect(dialog, &QProgressDialog::canceled, dialog, &QDialog::reject);
    connect(dialog, &QDialog::rejected, this, [this] { making_.cancel(); });
    making_.start(make, [dialog, take](const std::optional<AnyBoard>& board) {
        dialog->accept();
        take(board);
    });
    dialog->open();
}

bool FileCommands::open(const BoardPlace& place) {
    const QFileInfo file(place.path);
    const bool shipped = place.path.startsWith(u':');
    // Read the origin before the board, so that a change between the two reads is noticed.
    const Origin origin = shipped ? Origin() : Origin::read(place);
    if (const int tab = follower_.tabFor(origin); tab >= 0) {
        tabs_.select(tab);
        offerRecovery();
        return true;
    }
    const auto opened =
        origin.pack() && origin.board() ? OpenedBoard{*origin.board()} : openBoard(place.path);
    if (!opened) {
        showWarning(page_, tr("“%1” could not be opened.").arg(file.fileName()), opened.error());
        return false;
    }
    tabs_.open(shipped ? translatedBoard(opened->board) : opened->board, kitFor(opened->board),
               opened->imported || !origin.board() ? Origin() : origin);
    // The "path" may really be a share code, which has no file.
    if (!file.exists())
        document_.markModified();
    else if (!shipped && !place.isInPack())
        recent_.add(file.absoluteFilePath());
    if (opened->notes.isEmpty())
        offerRecovery();
    else
        showMessage(&page_, {QMessageBox::Information,
                             {},
                             {tr("“%1” was opened with these changes:").arg(file.fileName()),
                              opened->notes.join(u'\n')},
                             {{QMessageBox::Ok, [this] { offerRecovery(); }}}});
    return true;
}

void FileCommands::browse() {
    makeFolder(boardsFolder_);
    askWhatToOpen(page_, {tr("Open Board"), recent_.lastFolder(boardsFolder_), openBoardFilter()},
                  [this](const QString& path) { open({path}); });
}

void FileCommands::recover() {
    std::optional<int> newest;
    while (const auto work = Recovery::findAbandoned(tabs_.recoveryFolder())) {
        const bool moved = bringBack(*work);
        newest = newest.value_or(tabs_.current());
        if (!moved)
            break;
    }
    tabs_.select(newest.value_or(tabs_.current()));
}

/// Always offers to recover work on the file just opened, and offers other work only once.
void FileCommands::offerRecovery() {
    const auto work = Recovery::findAbandoned(tabs_.recoveryFolder(), document_.path());
    if (!work || (!isSameFile(work->origin.path(), document_.path()) &&
                  std::exchange(offeredOtherWork_, true)))
        return;
    const QString name = Document::nameOf(work->board, work->origin);
    showQuestion(page_, {tr("Unsaved work on “%1” was left behind. Recover it?").arg(name)},
                 {{tr("Recover"), QMessageBox::AcceptRole, [this, work] { bringBack(*work); }},
                  {tr("Throw It Away"), QMessageBox::DestructiveRole,
                   [work] { Recovery::discard(work->path); }},
                  {tr("Not Now"), QMessageBox::RejectRole}});
}

/// Opens recovered work in a tab. Returns false if its old recovery file is still there.
bool FileCommands::bringBack(const Recovery::Abandoned& work) {
    tabs_.open(work.board, kitFor(work.board), work.origin);
    document_.markModified();
    follower_.catchUp();
    if (!tabs_.recovery(tabs_.current()).flush())
        return false;
    Recovery::discard(work.path);
    Q_EMIT announced(tr("Your unsaved work has been recovered."));
    return !QFileInfo::exists(work.path);
}

void FileCommands::copyText() {
    QGuiApplication::clipboard()->setText(QString::fromStdString(chatTextOf(document_.board())));
    Q_EMIT announced(tr("The board is on the clipboard as text, ready to send."));
}

void FileCommands::paste() {
    const QMimeData* copied = QGuiApplication::clipboard()->mimeData();
    const QString text = QGuiApplication::clipboard()->text();
    const auto content = boardOrPackFromText(text);
    const bool isForTheWindow = content ? std::holds_alternative<Pack>(*content)
                                        : (copied && (copied->hasImage() || copied->hasUrls())) ||
                                              holdsGames(text.toStdString());
    if (isForTheWindow)
        Q_EMIT pasteHandedOn();
    else if (content)
        editUnsaved(std::get<AnyBoard>(*content));
    else
        showWarning(page_, tr("This text holds nothing that can be pasted here."), content.error());
}

} // namespace serpentine
