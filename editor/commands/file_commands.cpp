#include "editor/commands/file_commands.h"

#include "editor/commands/kits.h"
#include "editor/commands/outside_changes.h"
#include "editor/document/document.h"
#include "editor/panels/widgets.h"
#include "resources/art/board_picture.h"
#include "resources/dialogs/file_dialogs.h"
#include "resources/dialogs/message_box.h"
#include "resources/files/file_names.h"
#include "resources/files/file_types.h"
#include "resources/files/file_writing.h"
#include "resources/files/ini_file.h"
#include "resources/jobs/background_job.h"

#include <QBuffer>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPainter>
#include <QProgressDialog>

#include <algorithm>

namespace serpentine {
namespace {

constexpr QLatin1String recentKey("editor/recentFiles");
constexpr QLatin1String folderKey("editor/lastFolder");
constexpr int mostRecentFiles = 8;

QImage pictureOf(const AnyBoard& board, const Theme& theme) {
    const Size size = kitFor(board).editing.size(board);
    const int cell = std::clamp(2048 / std::max(size.width, size.height), 8, 96);
    const QSize cells(size.width * cell, size.height * cell);
    QImage image(cells.grownBy(QMargins() + (8 + std::min(cells.width(), cells.height()) / 40)),
                 QImage::Format_RGB32);
    image.fill(theme.window);
    QPainter painter(&image);
    std::visit([&](const auto& any) { paintBoard(painter, image.rect(), any, theme); }, board);
    return image;
}

} // namespace

FileCommands::FileCommands(QWidget& page, Document& document, Tabs& tabs, IniFile& settings,
                           QString boardsFolder, std::uint64_t seed)
    : page_(page), document_(document), tabs_(tabs), settings_(settings),
      boardsFolder_(std::move(boardsFolder)), seeds_(seed) {}

void FileCommands::confirmDropping(const Then& then) {
    if (!document_.isModified())
        return then();
    showQuestion(page_, {tr("Save the changes to “%1”?").arg(document_.name())},
                 {{QMessageBox::Save, [this, then] { save(then); }},
                  {QMessageBox::Discard, then},
                  {QMessageBox::Cancel}});
}

void FileCommands::confirmDiscardFrom(int tab, const Then& then) {
    while (tab < tabs_.count() && !tabs_.at(tab).isModified())
        ++tab;
    if (tab < tabs_.count()) {
        tabs_.select(tab);
        return confirmDropping([this, tab, then] { confirmDiscardFrom(tab + 1, then); });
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
        if (tabs_.count() == 1)
            document_.reset(firstBoard(), kitFor(firstBoard()));
        else
            tabs_.closeCurrent();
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

bool FileCommands::open(const QString& path) {
    const QFileInfo file(path);
    if (const int tab = tabs_.find(path); tab >= 0) {
        tabs_.select(tab);
        offerRecovery();
        return true;
    }
    // Read the raw bytes before parsing, so that a change between the two reads is noticed.
    const Origin origin = Origin::read(file.absoluteFilePath());
    const auto opened = openBoard(path);
    if (!opened) {
        showWarning(page_, tr("“%1” could not be opened.").arg(file.fileName()), opened.error());
        return false;
    }
    const bool shipped = path.startsWith(u':');
    tabs_.open(opened->board, kitFor(opened->board),
               shipped || opened->imported ? Origin() : origin);
    // The "path" may really be a share code, which has no file.
    if (!file.exists())
        document_.markModified();
    else if (!shipped)
        remember(file.absoluteFilePath());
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
    askWhatToOpen(page_, {tr("Open Board"), lastFolder(), openBoardFilter()},
                  [this](const QString& path) { open(path); });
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
    if (!work || (!isSameFile(work->origin.path, document_.path()) &&
                  std::exchange(offeredOtherWork_, true)))
        return;
    const QString name = Document::nameOf(work->board, work->origin.path);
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
    if (!tabs_.recovery(tabs_.current()).flush())
        return false;
    Recovery::discard(work.path);
    Q_EMIT announced(tr("Your unsaved work has been recovered."));
    return !QFileInfo::exists(work.path);
}

void FileCommands::save(const Then& then) {
    if (document_.path().isEmpty())
        return saveAs(then);
    const auto replace = [this, then] { saveTo(document_.path(), then); };
    if (!OutsideChanges::endangered(document_))
        return replace();
    showQuestion(
        page_,
        {tr("“%1” has been changed outside the editor. Saving here would replace those changes.")
             .arg(document_.name())},
        {{tr("Save As…"), QMessageBox::AcceptRole, [this, then] { saveAs(then); }},
         {tr("Replace"), QMessageBox::DestructiveRole, replace},
         {tr("Cancel"), QMessageBox::RejectRole}});
}

void FileCommands::saveAs(const Then& then) {
    // A new board goes where "My boards" will list it.
    makeFolder(boardsFolder_);
    const QString folder =
        document_.path().isEmpty() ? boardsFolder_ : QFileInfo(document_.path()).path();
    askWhereToSave(page_,
                   {tr("Save Board"), folder, suggestedStem(), boardSuffix(document_.board()),
                    saveBoardFilter(document_.board())},
                   [this, then](const QString& path) { saveTo(path, then); });
}

void FileCommands::exportPicture() {
    askWhereToSave(page_,
                   {tr("Save Picture"), lastFolder(), suggestedStem(), "png",
                    tr("PNG pictures (%1)").arg("*.png")},
                   std::bind_front(&FileCommands::exportPictureTo, this));
}

void FileCommands::exportPictureTo(const QString& path) {
    QBuffer png;
    pictureOf(document_.board(), Theme::of(page_.palette())).save(&png, "PNG");
    const QString name = QFileInfo(path).fileName();
    if (const auto done = writeText(path, png.data().toStdString()); !done)
        showWarning(page_, tr("“%1” could not be saved.").arg(name), done.error());
    else
        Q_EMIT announced(tr("Saved “%1”.").arg(name));
}

void FileCommands::copyText() {
    QGuiApplication::clipboard()->setText(boardText(document_.board()));
    Q_EMIT announced(tr("The board is on the clipboard as text, ready to send."));
}

void FileCommands::copyCode() {
    // This cannot fail: no single board is too large for a share code.
    QGuiApplication::clipboard()->setText(shareCode(document_.board())->text);
    Q_EMIT announced(
        tr("The board is on the clipboard as a code. Your friend pastes it with Ctrl+V."));
}

void FileCommands::pasteText(const QString& text) {
    const auto content = boardOrPackFromText(text);
    if (!content)
        return showWarning(page_, tr("This text holds nothing that can be pasted here."),
                           content.error());
    if (const auto* pack = std::get_if<Pack>(&*content)) {
        Q_EMIT packPasted(*pack);
        return;
    }
    editUnsaved(std::get<AnyBoard>(*content));
}

QStringList FileCommands::recentFiles() const {
    QStringList paths = settings_.value(recentKey).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void FileCommands::saveTo(const QString& path, const Then& then) {
    const QString name = QFileInfo(path).fileName();
    const auto write = isSameFile(path, document_.path()) ? updateBoard : saveBoard;
    if (const auto done = write(document_.board(), path); !done)
        return showWarning(page_, tr("“%1” could not be saved. Your work is still here.").arg(name),
                           done.error());
    document_.markSaved(Origin::read(path));
    remember(path);
    Q_EMIT announced(tr("Saved “%1”.").arg(name));
    Q_EMIT saved(path);
    then();
}

QString FileCommands::suggestedStem() const {
    return document_.path().isEmpty() ? fileStem(document_.name())
                                      : QFileInfo(document_.path()).completeBaseName();
}

QString FileCommands::lastFolder() const {
    makeFolder(boardsFolder_);
    return settings_.value(folderKey, boardsFolder_).toString();
}

void FileCommands::remember(const QString& path) {
    QStringList paths = settings_.value(recentKey).toStringList();
    paths.removeAll(path);
    paths.prepend(path);
    settings_.change(
        {{recentKey, paths.mid(0, mostRecentFiles)}, {folderKey, QFileInfo(path).path()}});
}

} // namespace serpentine
