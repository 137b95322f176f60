#include "app/screens/scores/overview_view.h"

#include "app/screens/scores/game_text.h"
#include "resources/speech/spoken_rows.h"
#include "resources/theme/surfaces.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace serpentine {
namespace {

constexpr int recentRole = Qt::UserRole;

/// Pads the rows, and draws the latest results as a sparkline beside the trend.
class OverviewCell : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return (QStyledItemDelegate::sizeHint(option, index) + QSize(16, 10))
            .expandedTo({0, touchTarget});
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const auto recent = index.data(recentRole).value<QList<double>>();
        if (recent.size() < 2)
            return;
        const QRectF area = QRectF(option.rect).adjusted(8, 12, -0.55 * option.rect.width(), -12);
        const auto [lowest, highest] = std::ranges::minmax(recent);
        QPolygonF line;
        for (const double value : recent)
            line << QPointF(area.left() + area.width() * static_cast<qreal>(line.size()) /
                                              static_cast<qreal>(recent.size() - 1),
                            area.bottom() -
                                area.height() * (highest > lowest
                                                     ? (value - lowest) / (highest - lowest)
                                                     : 0.5));

        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(option.palette.brush(QPalette::Active, QPalette::Highlight), 2));
        painter->drawPolyline(line);
        painter->restore();
    }
};

QString resultOf(const GameRecord& game) {
    const qint64 par = game.figures.value("par");
    return par > 0 ? GameText::againstPar(game.score, par) : QLocale().toString(game.score);
}

void alignFigures(QTreeWidgetItem& row) {
    for (const int column :
         {OverviewView::Games, OverviewView::Time, OverviewView::Record, OverviewView::Trend})
        row.setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    row.setTextAlignment(OverviewView::Holder, Qt::AlignCenter);
}

} // namespace

OverviewView::OverviewView(TableNames names, QWidget* parent)
    : QWidget(parent), names_(std::move(names)), tree_(new SpokenRows<QTreeWidget>) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    auto* tiles = new QHBoxLayout;
    column->addLayout(tiles);
    column->addWidget(tree_, 1);
    time_ = addTile(*tiles, tr("Time played"));
    games_ = addTile(*tiles, tr("Games"));
    holders_ = addTile(*tiles, tr("Records held"));
    for (const auto& [tile, share] : {std::pair(0, 1), {1, 1}, {2, 2}})
        tiles->setStretch(tile, share);

    tree_->setAccessibleName(tr("Modes and their records"));
    tree_->setHeaderLabels(
        {tr("Mode"), tr("Games"), tr("Time"), tr("Record"), tr("Held by"), tr("Lately")});
    tree_->headerItem()->setToolTip(
        Trend, tr("The last games against those before them, in the list played most"));
    alignFigures(*tree_->headerItem());
    tree_->setItemDelegate(new OverviewCell(tree_));
    tree_->setAlternatingRowColors(true);
    tree_->setUniformRowHeights(true);
    tree_->setIndentation(touchTarget);
    tree_->setAllColumnsShowFocus(true);
    tree_->header()->setStretchLastSection(false);

    tree_->header()->setSectionsMovable(false);
    tree_->header()->setSectionResizeMode(QHeaderView::Fixed);
    tree_->header()->setSectionResizeMode(Mode, QHeaderView::Stretch);
    connect(tree_, &QTreeWidget::itemExpanded, this, &OverviewView::listRecords);
    setFocusProxy(tree_);
}

QLabel* OverviewView::addTile(QLayout& row, const QString& caption) {
    auto* tile = new QFrame;
    tile->setProperty("role", "card");
    auto* label = new QLabel(caption);
    label->setProperty("role", "quiet");
    auto* value = new QLabel;
    value->setProperty("role", "heading");
    value->setTextFormat(Qt::PlainText);
    value->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* column = new QVBoxLayout(tile);
    column->setContentsMargins(14, 8, 14, 8);
    column->setSpacing(0);
    column->addWidget(label);
    column->addWidget(value);
    row.addWidget(tile);
    return value;
}

void OverviewView::resizeEvent(QResizeEvent* /*event*/) {
    const qreal line = fontMetrics().height();
    for (const auto& [column, lines] :
         {std::pair(Games, 4.2), {Time, 5.0}, {Record, 10.2}, {Holder, 4.6}, {Trend, 5.6}})
        tree_->setColumnWidth(column, qRound(lines * line));
}

void OverviewView::setOverview(Overview overview) {
    constexpr qsizetype mostHoldersNamed = 3;
    overview_ = std::move(overview);
    QStringList holders;
    for (const auto& [name, count] : overview_.holders.mid(0, mostHoldersNamed))
        holders << GameText::player(name) + ' ' + QLocale().toString(count);
    time_->setText(GameText::timePlayed(overview_.durationMs));
    games_->setText(QLocale().toString(overview_.games));
    holders_->setText(holders.isEmpty() ? QLocale().toString(0) : holders.join(u" · "));
    tree_->setAccessibleDescription(tr("Time played: %1. Games: %2. Records held: %3.")
                                        .arg(time_->text(), games_->text(), holders_->text()));

    tree_->clear();
    for (const Overview::Mode& mode : std::as_const(overview_.modes)) {
        const ScoreTable& table = mode.total.mainTable;
        auto* row = new QTreeWidgetItem(
            tree_,
            {names_.game(table.game) + " · " + names_.mode(table.game, table.mode),
             QLocale().toString(mode.total.games), GameText::timePlayed(mode.total.durationMs)});
        alignFigures(*row);
        if (const auto trend = mode.trend()) {
            const qint64 percent = qRound64(100 * *trend);
            row->setText(Trend, (percent > 0 ? tr("+%L1%") : tr("%L1%")).arg(percent));
        }
        row->setData(Trend, recentRole, QVariant::fromValue(mode.recent));
        if (!mode.records.isEmpty()) {
            showRecord(*row, mode.records.first());
            row->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
        }
    }
}

void OverviewView::showRecord(QTreeWidgetItem& row, const Overview::Record& record) const {
    const bool trails = record.own && record.own->id != record.holder.id;
    row.setText(Record, resultOf(record.holder));
    row.setText(Holder, GameText::player(record.holder.player));
    if (trails && row.parent()) {
        row.setText(Trend, tr("own: %1").arg(resultOf(*record.own)));
    }
}

// Rows are built only on expanding, because a mode may have thousands of boards.
void OverviewView::listRecords(QTreeWidgetItem* modeRow) {
    if (modeRow->childCount() > 0)
        return;
    for (const Overview::Record& record :
         overview_.modes.at(tree_->indexOfTopLevelItem(modeRow)).records) {
        const QString name = names_.table(record.holder.table, record.holder.boardTitle);
        auto* row = new QTreeWidgetItem(modeRow, {name.isEmpty() ? tr("Standard") : name});
        row->setToolTip(Mode, "<nobr>" + name.toHtmlEscaped() + "</nobr>");
        alignFigures(*row);
        showRecord(*row, record);
    }
}

} // namespace serpentine
