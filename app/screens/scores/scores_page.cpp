#include "app/screens/scores/scores_page.h"

#include "app/game/history/history_commands.h"
#include "app/screens/scores/ranking/mode_grid.h"
#include "app/screens/scores/search/games_view.h"
#include "app/screens/scores/shelf/shelf_view.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QShortcut>
#include <QStackedWidget>
#include <QTabBar>

namespace serpentine {

ScoresPage::ScoresPage(const HistorySources& sources)
    : HistoryPage(sources), tabs_(new QTabBar), views_(new QStackedWidget),
      shelf_(new ShelfView(sources, pictures())), modes_(new ModeGrid(sources)),
      games_(new GamesView(sources, pictures())) {
    for (QWidget* view : QWidgetList{shelf_, modes_, games_})
        views_->addWidget(view);
    arrange(createHeader(), views_);

    connect(tabs_, &QTabBar::currentChanged, this, &ScoresPage::refresh);
    connect(shelf_, &ShelfView::gameChosen, this, &ScoresPage::openGame);
    connect(shelf_, &ShelfView::tableChosen, this, &ScoresPage::rankingRequested);
    connect(modes_, &ModeGrid::chosen, this, &ScoresPage::rankingRequested);
    connect(games_, &GamesView::changed, this, &ScoresPage::refresh);
    connect(games_, &GamesView::gameChosen, this, &ScoresPage::openGame);
    connect(games_, &GamesView::deletionRequested, &commands(), &HistoryCommands::remove);
    new QShortcut(QKeySequence::Find, this, [this] {
        tabs_->setCurrentIndex(AllGames);
        games_->setFocus(Qt::ShortcutFocusReason);
    });
}

QLayout* ScoresPage::createHeader() {
    //: The name of the row of tabs, for a screen reader.
    tabs_->setAccessibleName(tr("View"));
    tabs_->setDrawBase(false);
    tabs_->setUsesScrollButtons(false);
    tabs_->setElideMode(Qt::ElideRight);
    for (const QString& name : {tr("My Shelf"), tr("Top Scores"), tr("All Games")})
        tabs_->addTab(name);
    setFocusProxy(tabs_);
    auto* reset = new QPushButton(tr("&Reset…"));
    reset->setObjectName("reset");
    connect(reset, &QPushButton::clicked, this,
            [this] { commands().reset(sources().roster.current().name); });
    auto* more = new QPushButton(tr("&More"));
    more->setObjectName("more");
    more->setMenu(createMoreMenu());

    auto* row = new QHBoxLayout;
    row->addWidget(tabs_, 1);
    row->addWidget(reset);
    row->addWidget(more);
    return row;
}

QMenu* ScoresPage::createMoreMenu() {
    auto* menu = new QMenu(this);
    QAction* save = menu->addAction(tr("Save as a Spr&eadsheet…"), this, [this] {
        commands().exportCsv(tabs_->currentIndex() == AllGames ? games_->filter() : GameFilter());
    });
    menu->addAction(tr("&Back Up…"), &commands(), &HistoryCommands::backUp);
    menu->addAction(tr("&Restore from a Backup…"), &commands(), &HistoryCommands::restore);
    menu->addSeparator();
    QAction* undo =
        menu->addAction(tr("&Undo the Last Deletion"), &commands(), &HistoryCommands::undo);
    menu->addAction(tr("Make All Deletions &Final…"), &commands(), &HistoryCommands::purge);
    connect(menu, &QMenu::aboutToShow, this, [this, save, undo] {
        save->setEnabled(hasGames_);
        undo->setEnabled(deletions::canUndo(sources().keeper.folders()));
    });
    return menu;
}

bool ScoresPage::read(const Store& store) {
    const int tab = tabs_->currentIndex();
    views_->setCurrentIndex(tab);
    hasGames_ = orThrow(store.games().count()) > 0;
    if (!hasGames_)
        return false;
    if (tab == MyShelf)
        shelf_->read(store);
    else if (tab == TopScores)
        modes_->setModes(orThrow(store.statistics().modeTotals({})));
    else
        games_->read(store);
    return true;
}

} // namespace serpentine
