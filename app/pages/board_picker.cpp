#include "app/pages/board_picker.h"

#include "app/play/stars.h"
#include "resources/art/board_picture.h"
#include "resources/theme/typography.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace serpentine {
namespace {

using Entry = BoardPicker::Entry;

class TileDelegate : public QStyledItemDelegate {
public:
    TileDelegate(QList<Entry> entries, QListView* list)
        : QStyledItemDelegate(list), entries_(std::move(entries)), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override {
        return list_->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Entry& entry = entries_[index.row()];
        const Theme theme = Theme::of(list_->palette());
        const bool hovered = option.state.testFlag(QStyle::State_MouseOver) && !entry.locked;
        const qreal line = option.fontMetrics.height();
        const QRectF tile = QRectF(option.rect).adjusted(4.5, 4.5, -4.5, -4.5);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(index == list_->currentIndex()
                            ? QPen(theme.accent, list_->hasFocus() ? 3 : 1)
                            : QPen(theme.line));
        painter->setBrush(blended(theme.surface, theme.accent, hovered ? 0.08 : 0));
        painter->drawRoundedRect(tile, line * 0.6, line * 0.6);

        QRectF rest = tile.adjusted(line / 2, line / 2, -line / 2, -line / 3);
        const auto takeBottom = [&rest](qreal height) {
            rest.setBottom(rest.bottom() - height);
            return QRectF(rest.left(), rest.bottom(), rest.width(), height);
        };
        if (entry.locked)
            paintPadlock(*painter, takeBottom(line * 1.2), theme);
        else if (entry.stars)
            paintStars(*painter, takeBottom(line * 1.2), *entry.stars, theme);
        const QString title =
            option.fontMetrics.elidedText(entry.title, Qt::ElideRight, qRound(rest.width() * 1.5));
        drawFitted(*painter, takeBottom(line * 1.6), Qt::AlignCenter, title, option.font,
                   entry.locked ? theme.quiet : theme.text);
        painter->setOpacity(entry.locked ? 0.35 : 1);
        painter->drawPixmap(rest.topLeft(), thumbnail(index.row(), rest.size(), theme));
        painter->restore();
    }

private:
    QPixmap thumbnail(int row, QSizeF size, const Theme& theme) const {
        if (const std::pair look(size, theme.kind); std::exchange(look_, look) != look)
            thumbnails_.clear();
        QPixmap& picture = thumbnails_[row];
        if (picture.isNull())
            picture =
                rasterised(size, list_->devicePixelRatio(), [&](QPainter& painter, QRectF area) {
                    std::visit([&](const auto& board) { paintBoard(painter, area, board, theme); },
                               entries_[row].board);
                });
        return picture;
    }

    QList<Entry> entries_;
    QListView* list_;
    mutable QHash<int, QPixmap> thumbnails_;
    mutable std::pair<QSizeF, Theme::Kind> look_;
};

} // namespace

/// Tiles that share the whole width. A click, Enter and Space all count as a click.
class BoardPicker::List : public QListWidget {
public:
    explicit List(BoardPicker& picker) : picker_(picker) {
        // Queued: a pick may open a dialog and drop this page, and Qt goes on using the view after
        // it has reported a click.
        connect(this, &QListView::clicked, this, &List::pick, Qt::QueuedConnection);
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        const int line = fontMetrics().height();
        const int room = width() - verticalScrollBar()->sizeHint().width() - 2;
        const auto heightWith = [this](int columns) {
            return height() / std::max(1, (count() + columns - 1) / columns);
        };
        // Tiles grow for as long as all of them still fit, a little flattened if need be.
        const auto allFit = [&](int columns) {
            return heightWith(columns) >= room / columns / 2 + line;
        };
        int columns = std::max(1, room / (11 * line));
        while (columns > (count() < 4 ? 3 : 2) && allFit(columns - 1))
            --columns;
        const int tall = room / columns * 3 / 4 + 3 * line;
        setGridSize({room / columns, allFit(columns) && count() < 8
                                         ? std::min(tall, heightWith(columns) - 1)
                                         : tall});
        QListWidget::resizeEvent(event);
    }

    void keyPressEvent(QKeyEvent* event) override {
        const int key = event->key();
        if (currentItem() &&
            (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space))
            pick(currentIndex());
        else
            QListWidget::keyPressEvent(event);
    }

private:
    void pick(const QModelIndex& index) {
        // Qt reports clicks on disabled items too, and a queued one may find the page gone.
        if (index.flags().testFlag(Qt::ItemIsEnabled) && isVisible())
            Q_EMIT picker_.picked(index.row());
    }

    BoardPicker& picker_;
};

int BoardPicker::nextToPlay(const QList<Entry>& entries) {
    const auto next = std::ranges::find(entries, std::optional(0), &Entry::stars);
    return next == entries.end() ? 0 : static_cast<int>(next - entries.begin());
}

BoardPicker::BoardPicker(const QList<Entry>& entries, QWidget* options, const QString& emptyText)
    : list_(new List(*this)) {
    list_->setAccessibleName(tr("Boards"));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setVerticalScrollMode(QListView::ScrollPerPixel);
    list_->setFrameShape(QFrame::NoFrame);
    list_->viewport()->setBackgroundRole(QPalette::Window);
    list_->viewport()->setAttribute(Qt::WA_Hover);
    list_->setItemDelegate(new TileDelegate(entries, list_));
    for (const Entry& entry : entries) {
        auto* item = new QListWidgetItem(entry.title, list_);
        if (entry.locked)
            item->setFlags(Qt::NoItemFlags);
        else if (entry.stars)
            item->setData(Qt::AccessibleDescriptionRole, tr("%n star(s)", nullptr, *entry.stars));
    }
    list_->setCurrentRow(nextToPlay(entries));

    auto* page = new QVBoxLayout(this);
    page->setContentsMargins({});
    if (options)
        page->addWidget(options);
    page->addWidget(list_, 1);
    setFocusProxy(entries.isEmpty() ? options : list_);
    if (entries.isEmpty()) {
        auto* message = new QLabel(emptyText);
        message->setProperty("role", "quiet");
        message->setAlignment(Qt::AlignCenter);
        message->setWordWrap(true);
        page->addWidget(message, 1);
        list_->hide();
    }
}

void BoardPicker::offerEditing() {
    auto* edit = new QAction(tr("Open in the Editor"), list_);
    edit->setShortcut(Qt::Key_F2);
    connect(edit, &QAction::triggered, this, [this] {
        if (list_->currentItem())
            Q_EMIT editRequested(list_->currentRow());
    });
    list_->addAction(edit);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    if (list_->count() == 0)
        return;
    auto* tip = new QLabel(tr("To open a board in the editor, right-click it or press F2."));
    tip->setProperty("role", "quiet");
    layout()->addWidget(tip);
}

} // namespace serpentine
