#include "editor/commands/outside_changes.h"

#include "editor/commands/file_follower.h"
#include "editor/commands/kits.h"
#include "editor/document/document.h"
#include "resources/dialogs/message_box.h"
#include "resources/files/board_file.h"

#include <QApplication>
#include <QEvent>
#include <QFileInfo>

namespace serpentine {
namespace {

/// Many programs save in steps, between which the file is empty or gone.
constexpr std::chrono::milliseconds settlingTime{250};

} // namespace

OutsideChanges::OutsideChanges(QWidget& page, Document& document, FileFollower& follower)
    : page_(page), document_(document), follower_(follower) {
    delay_.setSingleShot(true);
    delay_.setInterval(settlingTime);
    connect(&delay_, &QTimer::timeout, this, &OutsideChanges::check);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &delay_, qOverload<>(&QTimer::start));
    // A busy folder must not put the check off for ever.
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!delay_.isActive())
            delay_.start();
    });
    connect(&document, &Document::originChanged, this, [this] {
        reported_.reset();
        delay_.start();
    });
    page.installEventFilter(this);
}

bool OutsideChanges::endangered(const Document& document) {
    return QFileInfo(document.path()).size() > 0 &&
           !document.origin().now().hasSameBoardAs(document.origin());
}

// Check on activation too, because a network folder reports no changes.
bool OutsideChanges::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Show || type == QEvent::Hide || type == QEvent::WindowActivate)
        delay_.start();
    return false;
}

// A file that is replaced drops out of the watch, and only its folder shows that it is back.
void OutsideChanges::watch() {
    for (const QString& path : watcher_.files() + watcher_.directories())
        watcher_.removePath(path);
    if (!page_.isVisible() || document_.path().isEmpty())
        return;
    for (const QString& path : {document_.path(), QFileInfo(document_.path()).path()})
        watcher_.addPath(path);
}

void OutsideChanges::check() {
    watch();
    if (!page_.isVisible() || document_.path().isEmpty())
        return;
    if (!QFileInfo::exists(document_.path()))
        document_.markModified();
    const Origin now = document_.origin().now();
    if (now == document_.origin() || now == reported_)
        return;
    if (QApplication::activeModalWidget() || QApplication::activePopupWidget() ||
        document_.hasDraft())
        return delay_.start();
    follower_.catchUp();
    if (document_.path().isEmpty() || now.hasSameBoardAs(document_.origin()))
        return;
    // A question would take the keyboard from the program that has just saved.
    if (document_.isModified() && !page_.isActiveWindow())
        return;

    reported_ = now;
    if (!now.board()) {
        const auto opened = openBoardOrPack(now.path());
        Q_EMIT announced(tr("“%1” can no longer be opened. %2")
                             .arg(document_.name(), opened ? QString() : opened.error()));
        return;
    }
    if (!document_.isModified())
        return reload(now);
    showQuestion(
        page_,
        {tr("“%1” has been changed outside the editor, and you have unsaved changes to it.")
             .arg(document_.name())},
        {{tr("Keep Mine"), QMessageBox::RejectRole},
         {tr("Reload"), QMessageBox::AcceptRole, [this, now] { reload(now); }}});
}

void OutsideChanges::reload(const Origin& now) {
    const AnyBoard& board = *now.board();
    if (&kitFor(board) != &document_.kit())
        document_.reset(board, kitFor(board));
    document_.apply(tr("Reload"), board);
    document_.markSaved(now);
    Q_EMIT announced(
        tr("“%1” was changed outside the editor, and has been reloaded.").arg(document_.name()));
}

} // namespace serpentine
