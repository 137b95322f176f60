#include "app/screens/library/library_view.h"

#include "resources/theme/theme.h"

#include <QDrag>
#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>

namespace serpentine {

LibraryView::LibraryView(LibraryModel& model)
    : TileView(std::bind_front(&LibraryModel::tileAt, &model), 3), model_(model) {
    setAccessibleName(tr("Boards"));
    setModel(&model);
    setSelectionMode(ExtendedSelection);
    setSelectionRectVisible(false);
    setEditTriggers(NoEditTriggers);
    setDragDropMode(DragDrop);
    viewport()->setAcceptDrops(true);
    // Queued: opening may drop this page, and Qt goes on using the view after it has reported a
    // click.
    connect(
        this, &QListView::doubleClicked, this,
        [this] {
            if (isVisible())
                Q_EMIT opened();
        },
        Qt::QueuedConnection);
    connect(&model, &QAbstractItemModel::modelAboutToBeReset, this,
            &LibraryView::rememberSelection);
    connect(&model, &LibraryModel::updated, this, [this] {
        if (select(wanted_))
            wanted_.clear();
        else if (!currentIndex().isValid() && !select(kept_))
            selectRow(std::min(keptRow_, model_.rowCount() - 1));
    });
}

QList<LibraryItem> LibraryView::selection() const {
    QModelIndexList rows = selectionModel()->selectedIndexes();
    std::ranges::sort(rows, {}, &QModelIndex::row);
    QList<LibraryItem> items;
    for (const QModelIndex& index : rows)
        items << model_.at(index.row());
    return items;
}

void LibraryView::choose(const QStringList& keys) {
    wanted_ = {keys.begin(), keys.end()};
    if (select(wanted_))
        wanted_.clear();
    else if (keys.isEmpty())
        selectRow(0);
}

void LibraryView::rememberSelection() {
    kept_.clear();
    for (const LibraryItem& item : selection())
        kept_ << item.key();
    keptRow_ = std::max(0, currentIndex().row());
}

// Avoids the view's setCurrentIndex, which would extend the selection while Ctrl or Shift is held.
void LibraryView::selectRow(int row) {
    selectionModel()->setCurrentIndex(model_.index(row), QItemSelectionModel::ClearAndSelect);
}

bool LibraryView::select(const QSet<QString>& keys) {
    QItemSelection found;
    for (int row = 0; row < model_.rowCount() && !keys.isEmpty(); ++row)
        if (keys.contains(model_.at(row).key()))
            found.select(model_.index(row), model_.index(row));
    if (found.isEmpty())
        return false;
    selectionModel()->setCurrentIndex(found.first().topLeft(), QItemSelectionModel::NoUpdate);
    selectionModel()->select(found, QItemSelectionModel::ClearAndSelect);
    return true;
}

void LibraryView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        Q_EMIT opened();
    else
        TileView::keyPressEvent(event);
}

void LibraryView::startDrag(Qt::DropActions /*actions*/) {
    auto* what = new QMimeData;
    what->setData(draggedItems, {});
    auto* drag = new QDrag(this);
    drag->setMimeData(what);
    const QPixmap tile = viewport()->grab(visualRect(currentIndex()));
    drag->setPixmap(tile.scaled(tile.size() / 2, Qt::KeepAspectRatio, Qt::SmoothTransformation));
    // Keep the dragged picture beside the pointer, so that it does not hide the drop target.
    drag->setHotSpot({-12, -12});
    drag->exec(Qt::MoveAction);
}

void LibraryView::dragEnterEvent(QDragEnterEvent* event) {
    // Drags from outside are left for the main window to open.
    event->setAccepted(event->mimeData()->hasFormat(draggedItems));
}

void LibraryView::dragMoveEvent(QDragMoveEvent* event) {
    const QPoint point = event->position().toPoint();
    const int edge = 2 * fontMetrics().height();
    if (point.y() < edge || point.y() > viewport()->height() - edge)
        verticalScrollBar()->setValue(verticalScrollBar()->value() +
                                      (point.y() < edge ? -edge : edge));
    target_ = targetAt(point);
    event->setAccepted(target_ >= 0);
    viewport()->update();
}

void LibraryView::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    target_ = -1;
    viewport()->update();
}

void LibraryView::dropEvent(QDropEvent* event) {
    target_ = -1;
    viewport()->update();
    const int target = targetAt(event->position().toPoint());
    event->setAccepted(target >= 0);
    if (target >= 0 && model_.pack())
        Q_EMIT droppedBefore(target);
    else if (target >= 0)
        Q_EMIT droppedOn(model_.at(target));
}

int LibraryView::targetAt(QPoint point) const {
    const QModelIndex index = indexAt(point);
    if (model_.pack())
        return index.isValid() ? index.row() + (point.x() > visualRect(index).center().x() ? 1 : 0)
                               : model_.rowCount();
    if (!index.isValid() || selectionModel()->isSelected(index))
        return -1;
    const auto holdsBoards = [](const LibraryItem& item) {
        return item.kind == LibraryItem::Kind::Board || item.kind == LibraryItem::Kind::Pack;
    };
    const LibraryItem& target = model_.at(index.row());
    const bool takes = target.kind == LibraryItem::Kind::Folder ||
                       (holdsBoards(target) && std::ranges::all_of(selection(), holdsBoards));
    return takes ? index.row() : -1;
}

void LibraryView::paintEvent(QPaintEvent* event) {
    TileView::paintEvent(event);
    if (target_ < 0)
        return;
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Theme::of(palette()).gold, 4, Qt::SolidLine, Qt::RoundCap));
    const bool atEnd = target_ == model_.rowCount();
    const QRectF tile =
        visualRect(model_.index(atEnd ? target_ - 1 : target_)).adjusted(2, 5, -2, -5);
    if (!model_.pack())
        painter.drawRoundedRect(tile, 10, 10);
    else if (atEnd)
        painter.drawLine(tile.topRight(), tile.bottomRight());
    else
        painter.drawLine(tile.topLeft(), tile.bottomLeft());
}

} // namespace serpentine
