#include "app/history/games_table.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QStyledItemDelegate>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace serpentine {
namespace {

constexpr int cellPadding = 6;

/// Gives text room at both sides, and leaves the focus to the row rather than to one cell.
class PaddedCell : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyleOptionViewItem cell = option;
        if (cell.state.testFlag(QStyle::State_Selected))
            cell.state.setFlag(QStyle::State_HasFocus, false);
        cell.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &cell, painter,
                                            cell.widget);
        cell.rect.adjust(cellPadding, 0, -cellPadding, 0);
        QStyledItemDelegate::paint(painter, cell, index);
    }
};

} // namespace

GamesTable::GamesTable(GamesModel& games, QWidget* parent) : QTableView(parent), games_(games) {
    setModel(&games);
    setItemDelegate(new PaddedCell(this));
    setAccessibleName(tr("Games"));
    setSelectionBehavior(SelectRows);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 2 * cellPadding);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    // QTableView would select the column.
    disconnect(horizontalHeader(), SIGNAL(sectionPressed(int)), this, nullptr);
    disconnect(horizontalHeader(), SIGNAL(sectionEntered(int)), this, nullptr);
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, &GamesTable::sortBy);
    connect(this, &QTableView::doubleClicked, this, &GamesTable::chosen);
}

void GamesTable::setForm(Form form) {
    form_ = form;
    setColumnHidden(GamesModel::Rank, form != Form::Ranking);
    setColumnHidden(GamesModel::Game, form == Form::Ranking);
    horizontalHeader()->setSectionsClickable(form == Form::Sortable);
    showOrder();
    fitColumns();
}

GameOrder GamesTable::order() const {
    return {GamesModel::sortKey(sortColumn_).value_or(SortKey::Date), descending_};
}

void GamesTable::sortBy(int column) {
    if (GamesModel::sortKey(column)) {
        const bool alphabetical = column == GamesModel::Player || column == GamesModel::Game;
        descending_ = column == sortColumn_ ? !descending_ : !alphabetical;
        sortColumn_ = column;
        Q_EMIT orderChanged();
    }
    showOrder();
}

std::optional<GameRecord> GamesTable::currentGame() const {
    return selectionModel()->isSelected(currentIndex()) ? games_.game(currentIndex().row())
                                                        : std::nullopt;
}

QList<QUuid> GamesTable::selectedIds() const {
    QList<QUuid> ids;
    for (const QModelIndex& row : selectionModel()->selectedRows()) {
        if (const auto game = games_.game(row.row()))
            ids.append(game->id);
    }
    return ids;
}

void GamesTable::select(const QUuid& id) {
    for (int row = 0; row < games_.rowCount(); ++row) {
        if (const auto game = games_.game(row); game && game->id == id)
            setCurrentIndex(games_.index(row, GamesModel::Date));
    }
}

void GamesTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void GamesTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        Q_EMIT chosen();
    else
        QTableView::keyPressEvent(event);
}

// Home and End go by rows, as in a list.
QModelIndex GamesTable::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    const bool toAnEnd = action == MoveHome || action == MoveEnd;
    return QTableView::moveCursor(action, toAnEnd ? Qt::ControlModifier : modifiers);
}

// Type-ahead would read every row.
void GamesTable::keyboardSearch(const QString& /*search*/) {}

void GamesTable::showOrder() {
    horizontalHeader()->setSortIndicatorShown(form_ == Form::Sortable);
    horizontalHeader()->setSortIndicator(sortColumn_,
                                         descending_ ? Qt::DescendingOrder : Qt::AscendingOrder);
}

// From sample text rather than from the rows, so that the columns stay put while scrolling.
void GamesTable::fitColumns() {
    QFont bold = font();
    bold.setBold(true);
    int rest = viewport()->width();
    const auto give = [&](int column, int width) {
        if (isColumnHidden(column))
            return;
        setColumnWidth(column, std::max(width, horizontalHeader()->sectionSizeHint(column)));
        rest -= columnWidth(column);
    };
    const auto widthOf = [](const QFont& font, const QString& text) {
        return QFontMetrics(font).horizontalAdvance(text) + 4 * cellPadding;
    };
    const QDateTime longDate({2088, 12, 28}, {22, 58});
    give(GamesModel::Rank, widthOf(bold, u"▸ 10"_s));
    give(GamesModel::Date, widthOf(form_ == Form::Ranking ? bold : font(),
                                   QLocale().toString(longDate, QLocale::ShortFormat)));
    give(GamesModel::Score, widthOf(bold, QLocale().toString(8'888'888)));
    give(GamesModel::Duration, widthOf(font(), u"8:88:88"_s));
    give(GamesModel::Player, rest / (form_ == Form::Ranking ? 3 : 5));
    give(GamesModel::Game, rest * 11 / 20);
    give(GamesModel::Details, rest);
}

} // namespace serpentine
