#include "app/screens/scores/search/games_table.h"

#include "app/game/stage/status.h"
#include "resources/files/time_words.h"
#include "resources/theme/cards.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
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

/// Headings that line up with padded cells, with the sort arrow beside its word.
class Headings : public QHeaderView {
public:
    explicit Headings(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {}

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        const auto heading = [&](int role) {
            return model()->headerData(section, orientation(), role);
        };
        const bool sorted = isSortIndicatorShown() && section == sortIndicatorSection();
        const int alignment = heading(Qt::TextAlignmentRole).toInt();
        QString text = heading(Qt::DisplayRole).toString();
        if (sorted) {
            const QChar arrow = sortIndicatorOrder() == Qt::DescendingOrder ? u'▾' : u'▴';
            text = (alignment & Qt::AlignRight) != 0 ? arrow + (u' ' + text) : text + u' ' + arrow;
        }
        painter->fillRect(rect, palette().button());
        painter->setFont(headingFont(font(), 1));
        painter->setPen(palette().mid().color());
        painter->drawLine(rect.bottomLeft(), rect.bottomRight());
        painter->setPen(palette().color(sorted ? QPalette::Text : QPalette::PlaceholderText));
        painter->drawText(rect.adjusted(inset(), 0, -inset(), 0), alignment, text);
    }

    QSize sectionSizeFromContents(int section) const override {
        const QString text = model()->headerData(section, orientation()).toString() + u" ▾"_s;
        return (QFontMetrics(headingFont(font(), 1)).size(0, text) +
                QSize(inset(), cellPadding) * 2)
            .expandedTo({touchTarget, touchTarget});
    }

private:
    int inset() const {
        return cellPadding + style()->pixelMetric(QStyle::PM_FocusFrameHMargin) + 1;
    }
};

} // namespace

GamesTable::GamesTable(StoreKeeper& keeper) : games_(new GameColumns(keeper, this)) {
    setHorizontalHeader(new Headings(this));
    setModel(games_);
    setItemDelegate(new PaddedCell(this));
    setAccessibleName(tr("Games"));
    setSelectionBehavior(SelectRows);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setTabKeyNavigation(false);
    verticalHeader()->hide();

    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    // QTableView would select the column.
    disconnect(horizontalHeader(), SIGNAL(sectionPressed(int)), this, nullptr);
    disconnect(horizontalHeader(), SIGNAL(sectionEntered(int)), this, nullptr);
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, &GamesTable::sortBy);
    // Queued, so that whatever a choice leads to happens outside the view's own handler.
    connect(this, &QTableView::doubleClicked, this, &GamesTable::choose, Qt::QueuedConnection);
    horizontalHeader()->setSectionsClickable(true);
    horizontalHeader()->setSortIndicatorShown(true);
    showOrder();
}

GameOrder GamesTable::order() const {
    return {GameColumns::sortKey(sortColumn_).value_or(SortKey::Date), descending_};
}

void GamesTable::sortBy(int column) {
    if (GameColumns::sortKey(column)) {
        const bool alphabetical = column == GameColumns::Player || column == GameColumns::Game;
        descending_ = column == sortColumn_ ? !descending_ : !alphabetical;
        sortColumn_ = column;
        Q_EMIT orderChanged();
    }
    showOrder();
}

void GamesTable::addSortActions(QMenu& menu) {
    for (int column = 0; column < GameColumns::ColumnCount; ++column)
        if (GameColumns::sortKey(column))
            menu.addAction(model()->headerData(column, Qt::Horizontal).toString(), this,
                           [this, column] { sortBy(column); });
}

QList<QUuid> GamesTable::selectedIds() const {
    QList<QUuid> ids;
    for (const QModelIndex& row : selectionModel()->selectedRows()) {
        if (const auto game = games_->game(row.row()))
            ids.append(game->id);
    }
    return ids;
}

void GamesTable::choose() {
    if (const auto game = games_->game(currentIndex().row()))
        Q_EMIT chosen(*game);
}

void GamesTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    // A row has room for two lines, so that a long name is not cut.
    verticalHeader()->setDefaultSectionSize(
        std::max(2 * fontMetrics().lineSpacing() + cellPadding, touchTarget));
    fitColumns();
}

void GamesTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        choose();
    else
        QTableView::keyPressEvent(event);
}

// Home and End go by rows, as in a list.
QModelIndex GamesTable::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    const bool toAnEnd = action == MoveHome || action == MoveEnd;
    return QTableView::moveCursor(action, toAnEnd ? Qt::ControlModifier : modifiers);
}

// Type-ahead search is disabled, because it would read every row.
void GamesTable::keyboardSearch(const QString& /*search*/) {}

void GamesTable::showOrder() {
    horizontalHeader()->setSortIndicator(sortColumn_,
                                         descending_ ? Qt::DescendingOrder : Qt::AscendingOrder);
}

// Widths come from sample text, not from the rows, so that columns stay put while scrolling.
void GamesTable::fitColumns() {
    QFont bold = font();
    bold.setBold(true);
    int rest = viewport()->width();
    const auto give = [&](int column, int width) {
        setColumnWidth(column, std::max(width, horizontalHeader()->sectionSizeHint(column)));
        rest -= columnWidth(column);
    };
    const auto widthOf = [](const QFont& font, const QString& text) {
        return QFontMetrics(font).horizontalAdvance(text) + 4 * cellPadding;
    };
    const QDateTime longDate({2088, 12, 28}, {22, 58});
    give(GameColumns::Date, widthOf(font(), TimeWords::exact(longDate)));
    give(GameColumns::Score, widthOf(bold, localNumber(888'888)));
    give(GameColumns::Duration, widthOf(font(), u"88:88"_s));
    give(GameColumns::Player, rest / 6);
    give(GameColumns::Game, rest * 3 / 5);
    give(GameColumns::Result, rest);
}

} // namespace serpentine
