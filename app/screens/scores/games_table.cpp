#include "app/screens/scores/games_table.h"

#include "resources/theme/cards.h"

#include <QHeaderView>
#include <QKeyEvent>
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

GamesTable::GamesTable(GamesModel& games, QWidget* parent) : SpokenRows(parent), games_(games) {
    setHorizontalHeader(new Headings(this));
    setModel(&games);
    setItemDelegate(new PaddedCell(this));
    setAccessibleName(tr("Games"));
    setSelectionBehavior(SelectRows);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    verticalHeader()->hide();

    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    // QTableView would select the column.
    disconnect(horizontalHeader(), SIGNAL(sectionPressed(int)), this, nullptr);
    disconnect(horizontalHeader(), SIGNAL(sectionEntered(int)), this, nullptr);
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, &GamesTable::sortBy);
    // Queued, so that whatever a choice leads to happens outside the view's own handler.
    connect(this, &QTableView::doubleClicked, this, &GamesTable::chosen, Qt::QueuedConnection);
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
    verticalHeader()->setDefaultSectionSize(
        std::max(fontMetrics().height() + 2 * cellPadding, touchTarget));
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

// Type-ahead search is disabled, because it would read every row.
void GamesTable::keyboardSearch(const QString& /*search*/) {}

void GamesTable::showOrder() {
    horizontalHeader()->setSortIndicatorShown(form_ == Form::Sortable);
    horizontalHeader()->setSortIndicator(sortColumn_,
                                         descending_ ? Qt::DescendingOrder : Qt::AscendingOrder);
}

// Widths come from sample text, not from the rows, so that columns stay put while scrolling.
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
    give(GamesModel::Score, widthOf(bold, QLocale().toString(888'888)));
    give(GamesModel::Duration, widthOf(font(), u"8:88:88"_s));
    give(GamesModel::Player, rest / (form_ == Form::Ranking ? 3 : 6));
    give(GamesModel::Game, std::max(rest / 2, std::min(rest * 3 / 5, 11 * fontMetrics().height())));
    give(GamesModel::Details, rest);
}

} // namespace serpentine
