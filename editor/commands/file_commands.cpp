#include "editor/commands/file_commands.h"

#include "editor/commands/kits.h"
#include "editor/commands/outside_changes.h"
#include "editor/document/document.h"
#include "editor/panels/widgets.h"
#include "resources/art/board_picture.h"
#include "resources/files/file_access.h"
#include "resources/files/file_types.h"
#include "resources/files/file_writing.h"
#include "resources/files/ini_file.h"
#include "resources/jobs/background_job.h"
#include "resources/theme/question.h"

#include <QBuffer>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QPainter>
#include <QProgressDialog>
#include <QRegularExpression>

#include <algorithm>

namespace serpentine {
namespace {

constexpr QLatin1String recentKey("editor/recentFiles");
constexpr QLatin1String folderKey("editor/lastFolder");
constexpr int mostRecentFiles = 8;

/// A title without what some system forbids in a file's name.
QString fileStem(QString title) {
    constexpr int longest = 60;
    title.replace(QRegularExpression(R"([\\/:*?"<>|.])"), " ");
    return title.left(longest).simplified();
}

QImage pictureOf(const AnyBoard& board, const Theme& theme) {
    const Size size = kitFor(board).size(board);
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

FileCommands::FileCommands(QWidget& page, Document& document, Recovery& recovery, IniFile& settings,
                           QString boardsFolder, std::uint64_t seed)
    : page_(page), document_(document), recovery_(recovery), settings_(settings),
      boardsFolder_(std::move(boardsFolder)), seeds_(seed) {}

bool FileCommands::confirmDiscard() {
    if (!document_.isModified())
        return true;
    const int answer = showMessage(page_, QMessageBox::Question,
                                   {tr("Save the changes to “%1”?").arg(document_.name())},
                                   QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    if (answer != QMessageBox::Discard)
        return answer == QMessageBox::Save && save();
    recovery_.forget();
    return true;
}

bool FileCommands::edit(const AnyBoard& board) {
    if (!confirmDiscard())
        return false;
    document_.reset(board, kitFor(board));
    return true;
}

void FileCommands::start(const Starter& starter) {
    const std::uint64_t seed = seeds_.next();
    if (const auto board =
            starter.isSlow ? makeInBackground(starter, seed) : starter.make(seed, {}))
        edit(*board);
}

std::optional<AnyBoard> FileCommands::makeInBackground(const Starter& starter, std::uint64_t seed) {
    QProgressDialog dialog(tr("Making a board…"), tr("Cancel"), 0, 0, &page_);
    dialog.setWindowTitle(starter.name);
    std::optional<AnyBoard> made;
    BackgroundJob job;
    job.start(std::bind_front(starter.make, seed), [&](std::optional<AnyBoard> board) {
        made = std::move(board);
        dialog.accept();
    });
    dialog.exec();
    return made;
}

bool FileCommands::open(const QString& path) {
    const QFileInfo file(path);
    // The bytes first: a change between the two reads is then noticed.
    Origin origin = Origin::read(file.absoluteFilePath());
    auto opened = openBoard(path);
    if (opened) {
        const bool mayBeSaved = document_.isModified();
        if (!confirmDiscard())
            return false;
        if (mayBeSaved) { // Perhaps over this very file.
            origin = Origin::read(origin.path);
            opened = openBoard(path);
        }
    }
    if (!opened) {
        warn(tr("“%1” could not be opened.").arg(file.fileName()), opened.error());
        return false;
    }
    const bool shipped = path.startsWith(u':');
    document_.reset(opened->board, kitFor(opened->board),
                    shipped || opened->imported ? Origin() : origin);
    if (!shipped)
        remember(file.absoluteFilePath());
    if (!opened->notes.isEmpty())
        showMessage(page_, QMessageBox::Information,
                    {tr("“%1” was imported with these changes:").arg(file.fileName()),
                     opened->notes.join(u'\n')});
    offerRecovery();
    return true;
}

void FileCommands::browse() {
    const QString path =
        QFileDialog::getOpenFileName(&page_, tr("Open Board"), lastFolder(), openBoardFilter());
    if (!path.isEmpty())
        open(path);
}

void FileCommands::recover() {
    if (const auto work = Recovery::findAbandoned(recovery_.folder()); work && confirmDiscard())
        bringBack(*work);
}

/// Work on the file that has just been opened is always offered; other work, once.
void FileCommands::offerRecovery() {
    const auto work = Recovery::findAbandoned(recovery_.folder(), document_.path());
    if (!work || (!isSameFile(work->origin.path, document_.path()) &&
                  std::exchange(offeredOtherWork_, true)))
        return;
    const QString name = Document::nameOf(work->board, work->origin.path);
    const auto answer =
        ask(page_, {tr("Unsaved work on “%1” was left behind. Recover it?").arg(name)},
            {{tr("Recover")},
             {tr("Discard It"), QMessageBox::DestructiveRole},
             {tr("Not Now"), QMessageBox::RejectRole}});
    if (answer == QMessageBox::AcceptRole)
        bringBack(*work);
    else if (answer == QMessageBox::DestructiveRole)
        Recovery::discard(work->path);
}

void FileCommands::bringBack(const Recovery::Abandoned& work) {
    document_.reset(work.board, kitFor(work.board), work.origin);
    document_.markModified();
    if (!recovery_.flush())
        return;
    Recovery::discard(work.path);
    Q_EMIT announced(tr("Your unsaved work has been recovered."));
}

bool FileCommands::save() {
    if (document_.path().isEmpty())
        return saveAs();
    if (!OutsideChanges::endangered(document_))
        return saveTo(document_.path());
    const auto answer = ask(
        page_,
        {tr("“%1” has been changed outside the editor. Saving here would replace those changes.")
             .arg(document_.name())},
        {{tr("Save As…")},
         {tr("Replace"), QMessageBox::DestructiveRole},
         {tr("Cancel"), QMessageBox::RejectRole}});
    return answer == QMessageBox::AcceptRole
               ? saveAs()
               : answer == QMessageBox::DestructiveRole && saveTo(document_.path());
}

bool FileCommands::saveAs() {
    // A new board goes where "My boards" will list it.
    QDir().mkpath(boardsFolder_);
    const QString folder =
        document_.path().isEmpty() ? boardsFolder_ : QFileInfo(document_.path()).path();
    const QString path =
        askWhereToSave(tr("Save Board"), folder, saveBoardFilter(document_.board()),
                       boardSuffix(document_.board()));
    return !path.isEmpty() && saveTo(path);
}

void FileCommands::exportPicture() {
    const QString path = askWhereToSave(tr("Export Picture"), lastFolder(),
                                        tr("PNG pictures (%1)").arg("*.png"), "png");
    if (path.isEmpty())
        return;
    QBuffer png;
    pictureOf(document_.board(), Theme::of(page_.palette())).save(&png, "PNG");
    const QString name = QFileInfo(path).fileName();
    if (const auto error = writeText(path, png.data().toStdString()))
        warn(tr("“%1” could not be saved.").arg(name), *error);
    else
        Q_EMIT announced(tr("Exported “%1”.").arg(name));
}

void FileCommands::copyText() {
    QGuiApplication::clipboard()->setText(boardText(document_.board()));
    Q_EMIT announced(tr("The board is on the clipboard as text, ready to send."));
}

void FileCommands::pasteText() {
    const auto board = boardFromText(QGuiApplication::clipboard()->text());
    if (!board)
        warn(tr("The clipboard holds nothing that can be pasted here."), board.error());
    else if (edit(*board))
        document_.markModified(); // The clipboard will not keep it.
}

QStringList FileCommands::recentFiles() const {
    QStringList paths = settings_.value(recentKey).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

bool FileCommands::saveTo(const QString& path) {
    const QString name = QFileInfo(path).fileName();
    const auto write = isSameFile(path, document_.path()) ? updateBoard : saveBoard;
    if (const auto error = write(document_.board(), path)) {
        warn(tr("“%1” could not be saved. Your work is still here.").arg(name), *error);
        return false;
    }
    document_.markSaved(Origin::read(path));
    remember(path);
    Q_EMIT announced(tr("Saved “%1”.").arg(name));
    Q_EMIT saved(path);
    return true;
}

QString FileCommands::askWhereToSave(const QString& title, const QString& folder,
                                     const QString& filter, const QString& suffix) {
    const QString stem = document_.path().isEmpty()
                             ? fileStem(document_.name())
                             : QFileInfo(document_.path()).completeBaseName();
    QFileDialog dialog(&page_, title, folder, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(stem + u'.' + suffix);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().value(0);
    if (hasSuffix(path, suffix))
        return path;
    // The dialog takes "Level 1.5" for a name with a suffix, and has not asked about the real one.
    path += u'.' + suffix;
    const bool mayWrite =
        !QFileInfo::exists(path) ||
        showMessage(page_, QMessageBox::Question,
                    {tr("“%1” already exists. Replace it?").arg(QFileInfo(path).fileName())},
                    QMessageBox::Yes | QMessageBox::No) == QMessageBox::Yes;
    return mayWrite ? path : QString();
}

QString FileCommands::lastFolder() const {
    QDir().mkpath(boardsFolder_);
    return settings_.value(folderKey, boardsFolder_).toString();
}

void FileCommands::remember(const QString& path) {
    QStringList paths = settings_.value(recentKey).toStringList();
    paths.removeAll(path);
    paths.prepend(path);
    settings_.change(
        {{recentKey, paths.mid(0, mostRecentFiles)}, {folderKey, QFileInfo(path).path()}});
}

void FileCommands::warn(const QString& text, const QString& cause) {
    showMessage(page_, QMessageBox::Warning, {text, cause});
}

} // namespace serpentine
