#include "app/screens/scores/history_page.h"

#include "app/data/deletions.h"
#include "app/screens/scores/filter_bar.h"
#include "app/screens/scores/game_text.h"
#include "app/screens/scores/history_commands.h"
#include "app/screens/scores/history_views.h"
#include "resources/speech/announce.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>

namespace serpentine {
namespace {

using View = HistoryViews::View;

View viewOf(const QTabBar& tabs) {
    return static_cast<View>(tabs.currentIndex());
}

} // namespace

StoreResult<HistoryPage::Contents> HistoryPage::readContents(const Store& store) {
    const auto tables = store.statistics().tables();
    if (!tables)
        return tables.error();
    const auto players = store.statistics().players();
    if (!players)
        return players.error();
    const auto latest = store.games().page({.count = 1}, 0, 1);
    if (!latest)
        return latest.error();
    return Contents{*tables, *players,
                    latest->isEmpty() ? std::nullopt : std::optional(latest->first().table)};
}

HistoryPage::HistoryPage(StoreKeeper& keeper, Roster& roster, TableNames names, QWidget* parent)
    : QWidget(parent), keeper_(keeper), names_(std::move(names)),
      commands_(new HistoryCommands(keeper, roster, this)), tabs_(new QTabBar),
      filters_(new FilterBar(names_)), views_(new HistoryViews(keeper, names_)) {
    // Widgets join the tab order as they join the page.
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addLayout(createHeader());
    auto* choices = new QHBoxLayout;
    column->addLayout(choices);
    choices->addWidget(filters_, 1);
    column->addWidget(views_, 1);
    column->addLayout(createFooter());
    choices->addWidget(page_);
    createTableActions();

    GamesTable* table = &views_->table();
    connect(tabs_, &QTabBar::currentChanged, this, [this, table] {
        if (const auto game = table->currentGame())
            preferred_ = game->table;
        startOver();
    });
    connect(filters_, &FilterBar::changed, this, &HistoryPage::startOver);
    connect(table, &GamesTable::orderChanged, this, &HistoryPage::startOver);
    connect(table, &GamesTable::chosen, this, &HistoryPage::watch);
    connect(table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &HistoryPage::updateControls);
    connect(table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &HistoryPage::updateControls);
    connect(views_, &HistoryViews::clearFiltersRequested, this, [this] {
        filters_->clear();
        startOver();
    });
    connect(&keeper_, &StoreKeeper::changed, this, &HistoryPage::reload);
    connect(commands_, &HistoryCommands::started, this, [this] { showWork(true); });
    connect(commands_, &HistoryCommands::finished, this, [this](const QString& report) {
        showWork(false);
        if (report.isEmpty())
            return;
        status_->setText(report);
        announce(*this, report);
    });
}

void HistoryPage::showTable(const ScoreTable& table, const QUuid& marked) {
    const QSignalBlocker quiet(tabs_);
    tabs_->setCurrentIndex(static_cast<int>(View::TopTen));
    filters_->clear();
    // The marked game must be among those shown.
    if (const auto place =
            keeper_.use([&](Store& store) { return store.statistics().rank(marked); });
        place && *place == 0 && keeper_.has(marked))
        filters_->includeAssisted();
    preferred_ = table;
    markedTable_ = table;
    marked_ = marked;
    startOver();
}

// Another copy of the program may have stored games meanwhile, but a return from a replay should
// find the table as it was left.
void HistoryPage::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (stale_ || !views_->table().currentGame())
        reload();
}

QBoxLayout* HistoryPage::createHeader() {
    tabs_->setAccessibleName(tr("View"));
    tabs_->setDrawBase(false);
    tabs_->setUsesScrollButtons(false);
    tabs_->setElideMode(Qt::ElideRight);
    for (const QString& name :
         {tr("All Games"), tr("Top Ten"), tr("Personal Bests"), tr("Chart"), tr("Summary")})
        tabs_->addTab(name);
    setFocusProxy(tabs_);
    manage_ = new QPushButton(tr("&Manage"));
    manage_->setMenu(createManageMenu());

    auto* row = new QHBoxLayout;
    row->addWidget(tabs_, 1);
    row->addWidget(manage_);
    return row;
}

QMenu* HistoryPage::createManageMenu() {
    auto* menu = new QMenu(this);
    sortMenu_ = menu->addMenu(tr("&Sort By"));
    menu->addSeparator();
    export_ = menu->addAction(tr("Save as a Spr&eadsheet…"), this, [this] {
        // The export marks assisted games rather than leave them out.
        GameFilter filter = filters_->filter();
        filter.fairOnly = false;
        commands_->exportCsv(filter);
    });
    menu->addAction(tr("&Back Up…"), commands_, &HistoryCommands::backUp);
    menu->addAction(tr("&Restore from a Backup…"), commands_, &HistoryCommands::restore);
    menu->addSeparator();
    resetTable_ = menu->addAction(tr("Reset This &List…"), this, &HistoryPage::resetCurrentTable);
    menu->addAction(tr("Reset a &Player or Everything…"), this,
                    [this] { commands_->reset(filters_->filter().player); });
    undo_ = menu->addAction(tr("&Undo the Last Deletion"), commands_, &HistoryCommands::undo);
    menu->addAction(tr("Make All Deletions &Final…"), commands_, &HistoryCommands::purge);
    return menu;
}

/// Adds keyboard equivalents of the column headings and of the Delete button.
void HistoryPage::createTableActions() {
    GamesTable* table = &views_->table();
    for (int column = 0; column < GamesModel::ColumnCount; ++column) {
        if (GamesModel::sortKey(column)) {
            sortMenu_->addAction(table->model()->headerData(column, Qt::Horizontal).toString(),
                                 table, [table, column] { table->sortBy(column); });
        }
    }
    table->addAction(delete_->text(), QKeySequence::Delete, delete_, &QPushButton::click)
        ->setShortcutContext(Qt::WidgetShortcut);
}

QBoxLayout* HistoryPage::createFooter() {
    status_ = new QLabel;
    status_->setProperty("role", "quiet");
    status_->setWordWrap(true);
    progress_ = new QProgressBar;
    progress_->setAccessibleName(tr("Working…"));
    progress_->setRange(0, 0);
    page_ = new QSpinBox;
    page_->setAccessibleName(tr("Page"));
    page_->setKeyboardTracking(false);
    page_->setMinimum(1);
    undoButton_ = new QPushButton(tr("&Undo"));
    undoButton_->setToolTip(tr("Brings back what was deleted last."));
    delete_ = new QPushButton(tr("&Delete…"));
    saveReplay_ = new QPushButton(tr("Save &Replay…"));
    beat_ = new QPushButton(tr("&Beat This"));
    watch_ = new QPushButton(tr("&Watch"));
    watch_->setProperty("role", "primary");

    connect(page_, &QSpinBox::valueChanged, this, &HistoryPage::refresh);
    connect(undoButton_, &QPushButton::clicked, undo_, &QAction::trigger);
    connect(delete_, &QPushButton::clicked, this,
            [this] { commands_->remove(views_->table().selectedIds()); });
    connect(saveReplay_, &QPushButton::clicked, this,
            [this] { Q_EMIT exportReplayRequested(currentRecording()); });
    connect(beat_, &QPushButton::clicked, this,
            [this] { Q_EMIT beatRequested(currentRecording()); });
    connect(watch_, &QPushButton::clicked, this, &HistoryPage::watch);

    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(status_, 1);
    for (QWidget* widget : QWidgetList{progress_, undoButton_, delete_, saveReplay_, beat_, watch_})
        row->addWidget(widget);
    for (QWidget* widget : QWidgetList{progress_, page_, undoButton_})
        widget->hide();
    return row;
}

void HistoryPage::startOver() {
    const QSignalBlocker quiet(page_);
    page_->setValue(1);
    refresh();
    views_->table().scrollToTop();
}

void HistoryPage::reload() {
    contents_.reset();
    refresh();
}

void HistoryPage::refresh() {
    stale_ = !isVisible() || commands_->isBusy();
    if (stale_)
        return;
    const auto view = viewOf(*tabs_);
    filters_->setUses(view != View::Overview, view != View::AllGames);
    const StoreResult<Contents> contents = contents_ ? *contents_ : keeper_.use(readContents);
    if (contents)
        contents_ = *contents;
    const Contents offered = contents ? *contents : Contents();
    const bool oneTable = view == View::TopTen || view == View::Chart;
    filters_->offer(offered.tables, offered.players,
                    oneTable ? (preferred_ ? preferred_ : offered.latest) : std::nullopt);
    qint64 games = 0;
    if (contents)
        games = views_->showGames(view, filters_->filter(), page_->value() - 1, marked_);
    else
        views_->showError(contents.error());

    offerPages(view == View::AllGames ? games : 0);
    const auto table = games > 0 ? filters_->table() : std::nullopt;
    status_->setText((summary(games) + '\n' + (table ? names_.note(*table) : QString())).trimmed());
    for (QWidget* button : {delete_, saveReplay_, beat_, watch_})
        button->setVisible(!views_->table().isHidden());

    undo_->setEnabled(deletions::canUndo(keeper_.folders()));
    undoButton_->setVisible(undo_->isEnabled());
    sortMenu_->setEnabled(view == View::AllGames && games > 0);
    export_->setEnabled(games > 0);
    updateControls();
}

void HistoryPage::offerPages(qint64 games) {
    const int pages = 1 + static_cast<int>((games - 1) / HistoryViews::rowsPerPage);
    const QSignalBlocker quiet(page_);
    page_->setMaximum(pages);
    const QStringList aroundNumber = tr("Page %1 of %2").split(QStringLiteral("%1"));
    page_->setPrefix(aroundNumber.first());
    page_->setSuffix(aroundNumber.last().arg(QLocale().toString(pages)));
    page_->setVisible(pages > 1);
}

void HistoryPage::updateControls() {
    const bool idle = !commands_->isBusy();
    const bool hasReplay = idle && !currentRecording().isEmpty();
    watch_->setEnabled(hasReplay);
    saveReplay_->setEnabled(hasReplay);
    beat_->setEnabled(hasReplay);
    delete_->setEnabled(idle && views_->table().selectionModel()->hasSelection());
    resetTable_->setEnabled(idle && currentTable());
}

void HistoryPage::showWork(bool busy) {
    for (QWidget* widget : QWidgetList{tabs_, manage_, filters_, views_, page_, undoButton_})
        widget->setEnabled(!busy);
    progress_->setVisible(busy);
    if (busy) {
        status_->setText(tr("Working…"));
        updateControls();
        return;
    }
    refresh();
    if (isVisible())
        (views_->table().isVisible() ? static_cast<QWidget*>(&views_->table()) : tabs_)->setFocus();
}

QString HistoryPage::summary(qint64 games) const {
    if (games == 0 || viewOf(*tabs_) == View::Overview)
        return {};
    GameFilter wholeTable = GameFilter::of(markedTable_);
    wholeTable.fairOnly = filters_->filter().fairOnly;
    if (viewOf(*tabs_) == View::TopTen && filters_->filter() == wholeTable) {
        const auto rank = keeper_.use(
            [&](Store& store) { return store.statistics().rank(marked_, wholeTable.fairOnly); });
        if (rank && *rank > 0) {
            return tr("Your game is number %1 of %2.")
                .arg(QLocale().toString(*rank), QLocale().toString(games));
        }
    }
    if (viewOf(*tabs_) == View::PersonalBests)
        return tr("The best of %Ln game(s)", nullptr, static_cast<int>(games));
    return tr("%Ln game(s)", nullptr, static_cast<int>(games));
}

QString HistoryPage::currentRecording() const {
    const auto game = views_->table().currentGame();
    if (!game)
        return {};
    const auto text = keeper_.use([&](Store& store) { return store.games().recording(game->id); });
    return text ? *text : QString();
}

void HistoryPage::watch() {
    if (const QString recording = currentRecording(); !recording.isEmpty())
        Q_EMIT watchRequested(recording);
}

std::optional<ScoreTable> HistoryPage::currentTable() const {
    const auto game = views_->table().currentGame();
    return game ? game->table : filters_->table();
}

void HistoryPage::resetCurrentTable() {
    if (const auto table = currentTable()) {
        const auto top = keeper_.use(
            [&](Store& store) { return store.statistics().topTen(GameFilter::of(*table)); });
        const QString boardTitle = top ? top->value(0).boardTitle : QString();
        commands_->resetTable(*table, GameText::title(names_, *table, boardTitle));
    }
}

} // namespace serpentine
