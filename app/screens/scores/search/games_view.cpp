#include "app/screens/scores/search/games_view.h"

#include "app/screens/scores/game_list.h"
#include "app/screens/scores/plain_label.h"
#include "app/screens/scores/search/games_table.h"
#include "app/screens/scores/search/search_bar.h"
#include "resources/speech/announce.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QStackedWidget>

namespace serpentine {

GamesView::GamesView(const HistorySources& sources, EndPictures& pictures)
    : search_(new SearchBar(sources)), stack_(new QStackedWidget),
      list_(new GameList(sources, pictures, GameList::Form::Anyone)),
      table_(new GamesTable(sources.keeper)), count_(plainLabel("quiet")), page_(new QSpinBox),
      sort_(new QPushButton(tr("&Sort"))), delete_(new QPushButton(tr("&Delete…"))),
      switch_(new QPushButton) {
    list_->setAccessibleName(tr("Games"));
    setFocusProxy(search_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(search_);
    column->addWidget(stack_, 1);
    for (QWidget* view : QWidgetList{list_, table_, createNothingFound()})
        stack_->addWidget(view);
    column->addLayout(createFooter());

    connect(search_, &SearchBar::changed, this, [this] {
        startOver();
        announce(*this, count_->text());
    });
    connect(search_, &SearchBar::finished, this, [this] {
        if (listing_.count > 0) {
            window()->setAttribute(Qt::WA_KeyboardFocusChange);
            stack_->currentWidget()->setFocus(Qt::TabFocusReason);
        }
    });
    connect(table_, &GamesTable::orderChanged, this, &GamesView::startOver);
    connect(list_, &GameList::chosen, this, &GamesView::gameChosen);
    connect(table_, &GamesTable::chosen, this, &GamesView::gameChosen);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &GamesView::offerDeletion);
    const auto forget = [this] {
        search_->forgetNames();
        isCounted_ = false;
    };
    connect(&sources.keeper, &StoreKeeper::changed, this, forget);
    connect(&sources.roster, &Roster::changed, this, forget);
}

QWidget* GamesView::createNothingFound() {
    nothingFound_ = new QWidget;
    QLabel* heading = plainLabel("heading", tr("No games match"));
    QLabel* advice = plainLabel("quiet", tr("Try a mode, a board, or the name of one player."));
    for (QLabel* label : {heading, advice})
        label->setAlignment(Qt::AlignCenter);
    auto* showAll = new QPushButton(tr("Show &All"));
    showAll->setObjectName("showAll");
    connect(showAll, &QPushButton::clicked, search_, &SearchBar::clear);
    auto* column = new QVBoxLayout(nothingFound_);
    column->addStretch();
    column->addWidget(heading);
    column->addWidget(advice);
    column->addWidget(showAll, 0, Qt::AlignCenter);
    column->addStretch();
    return nothingFound_;
}

QLayout* GamesView::createFooter() {
    page_->setAccessibleName(tr("Page"));
    page_->setKeyboardTracking(false);
    page_->setMinimum(1);
    connect(page_, &QSpinBox::valueChanged, this, &GamesView::changed);
    // The headings can only be clicked, so keys and pads sort from here.
    sort_->setObjectName("sort");
    sort_->setMenu(new QMenu(sort_));
    table_->addSortActions(*sort_->menu());
    delete_->setObjectName("delete");
    connect(delete_, &QPushButton::clicked, this,
            [this] { Q_EMIT deletionRequested(table_->selectedIds()); });
    table_->addAction(delete_->text(), QKeySequence::Delete, delete_, &QPushButton::click)
        ->setShortcutContext(Qt::WidgetShortcut);
    switch_->setObjectName("columns");
    switch_->setText(tr("Show &Columns"));
    connect(switch_, &QPushButton::clicked, this, [this] {
        showsTable_ = !showsTable_;
        startOver();
    });
    auto* row = new QHBoxLayout;
    row->addWidget(count_, 1);
    for (QWidget* control : QWidgetList{page_, sort_, delete_, switch_})
        row->addWidget(control);
    return row;
}

void GamesView::read(const Store& store) {
    // Counting may take a pass over an index, so it is not repeated for each page or order.
    if (const GameFilter filter = search_->filter(store); !isCounted_ || filter != listing_.filter)
        listing_ = orThrow(store.games().list(filter));
    isCounted_ = true;
    listing_.order = showsTable_ ? table_->order() : GameOrder();
    offerPages();
    const qint64 first = qint64{page_->value() - 1} * rowsPerPage;
    (showsTable_ ? list_->games() : table_->games()).show({});
    (showsTable_ ? table_->games() : list_->games())
        .show(listing_, first,
              static_cast<int>(std::min<qint64>(listing_.count - first, rowsPerPage)));

    QWidget* games = showsTable_ ? static_cast<QWidget*>(table_) : list_;
    stack_->setCurrentWidget(listing_.count > 0 ? games : nothingFound_);
    count_->setText(tr("%Ln game(s)", nullptr, static_cast<int>(listing_.count)));
    switch_->setText(showsTable_ ? tr("Show &Pictures") : tr("Show &Columns"));
    sort_->setVisible(showsTable_);
    delete_->setVisible(showsTable_);
    offerDeletion();
}

void GamesView::startOver() {
    const QSignalBlocker quiet(page_);
    page_->setValue(1);
    Q_EMIT changed();
    list_->scrollToTop();
    table_->scrollToTop();
}

void GamesView::offerPages() {
    const int pages = 1 + static_cast<int>((listing_.count - 1) / rowsPerPage);
    const QSignalBlocker quiet(page_);
    page_->setMaximum(pages);
    const QStringList aroundNumber =
        tr("Page %1 of %2").arg(u"\n", localNumber(pages)).split(u'\n');
    page_->setPrefix(aroundNumber.first());
    page_->setSuffix(aroundNumber.last());
    page_->setVisible(pages > 1);
}

void GamesView::offerDeletion() {
    delete_->setEnabled(table_->selectionModel()->hasSelection());
}

} // namespace serpentine
