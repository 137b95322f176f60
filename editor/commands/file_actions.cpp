#include "editor/commands/file_actions.h"

#include "editor/commands/kits.h"
#include "editor/commands/workbench.h"
#include "editor/panels/icons.h"
#include "editor/panels/widgets.h"
#include "resources/files/shipped_boards.h"
#include "resources/theme/mnemonic.h"

#include <QDir>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace serpentine {

FileActions::FileActions(QWidget& page, Workbench& bench, QToolBar& toolBar)
    : QObject(&page), bench_(bench) {
    FileCommands& files = bench.files;
    QMenu* newMenu = makeNewMenu(page);
    auto* newButton = new QToolButton;
    QAction* showNew =
        pageAction(page, tr("New"), {QKeySequence::New}, [newButton] { newButton->showMenu(); });
    newButton->setText(showNew->text());
    newButton->setToolTip(showNew->toolTip());
    newButton->setIcon(iconOf(Glyph::New));
    newButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    newButton->setMenu(newMenu);
    newButton->setPopupMode(QToolButton::InstantPopup);
    newButton->setAutoRaise(true);
    newButton->setIconSize(toolBar.iconSize());
    toolBar.addWidget(newButton);

    QAction* open = pageAction(page, tr("Open…"), {}, [&files] { files.browse(); });
    open->setIcon(iconOf(Glyph::Open));
    QAction* save =
        pageAction(page, tr("&Save"), {QKeySequence::Save}, [&bench] { bench.saver.save(); });
    save->setIcon(iconOf(Glyph::Save));
    toolBar.addActions({open, save});

    const auto withShift = [](Qt::Key key) { return QKeySequence(Qt::CTRL | Qt::SHIFT | key); };
    share_ = pageAction(page, tr("S&hare…"), {withShift(Qt::Key_C)}, [this] {
        bench_.toolbox.release();
        bench_.saver.saveIfNew([this] { Q_EMIT shareRequested(bench_.saver.contentToShare()); });
    });
    actions_ = {
        newMenu->menuAction(),
        makeRecentMenu(page)->menuAction(),
        save,
        pageAction(page, tr("Save &As…"), {withShift(Qt::Key_S)},
                   [&bench] { bench.saver.saveAs(); }),
        share_,
        pageAction(page, tr("C&lose Board"), {Qt::CTRL | Qt::Key_W},
                   [&bench] { bench.files.closeTab(bench.tabs.current()); }),
        pageAction(page, tr("Copy as &Text"), {}, [&files] { files.copyText(); }),
        pageAction(page, tr("Paste &Board"), {withShift(Qt::Key_V)}, [&files] { files.paste(); })};
}

QMenu* FileActions::makeNewMenu(QWidget& page) {
    auto* menu = new QMenu(tr("&New Board"), &page);
    for (const BoardKit* kit : allKits()) {
        for (const Starter& starter : kit->starters())
            menu->addAction(starter.name, this, [this, starter] { bench_.files.start(starter); });
        menu->addSeparator();
    }
    addShipped(*menu, tr("From the Journey"), "journey");
    addShipped(*menu, tr("From a Puzzle"), "puzzles");
    addShipped(*menu, tr("From a Challenge"), "challenges");
    addShipped(*menu, tr("From a Campaign Arena"), "campaign");
    addShipped(*menu, tr("From a Versus Arena"), "versus");
    return menu;
}

/// The submenu is filled when first shown, because getting the titles means reading the boards.
void FileActions::addShipped(QMenu& parent, const QString& title, const QString& folder) {
    QMenu* menu = parent.addMenu(title);
    const auto fill = [this, menu, folder] {
        for (const QString& path : shippedBoards(folder))
            if (const auto opened = openBoard(path))
                menu->addAction(
                    withoutMnemonic(translatedBoardText(boardTitle(opened->board).toStdString())),
                    this, [this, path] { bench_.files.open({path}); });
    };
    connect(menu, &QMenu::aboutToShow, this, fill, Qt::SingleShotConnection);
}

QMenu* FileActions::makeRecentMenu(QWidget& page) {
    auto* menu = new QMenu(tr("Open &Recent"), &page);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const QString& path : bench_.recent.paths())
            menu->addAction(withoutMnemonic(QDir::toNativeSeparators(path)), this,
                            [this, path] { bench_.files.open({path}); });
        if (menu->isEmpty())
            menu->addAction(tr("No Recent Boards"))->setEnabled(false);
    });
    return menu;
}

} // namespace serpentine
