#include "app/screens/picker/board_picker.h"

#include "app/ui/tile_view.h"
#include "resources/files/board_file.h"

#include <QKeyEvent>
#include <QStandardItemModel>
#include <QVBoxLayout>

namespace serpentine {
namespace {

std::function<BoardTile(int)> tilesOf(const QList<BoardEntry>& entries) {
    QList<BoardTile> tiles;
    for (const auto& [title, board, stars, locked] : entries)
        tiles << BoardTile{title, std::make_shared<AnyBoard>(board), stars, locked};
    return [tiles](int row) { return tiles[row]; };
}

} // namespace

/// A click, Enter and Space all count as a click.
class BoardPicker::List : public TileView {
public:
    List(BoardPicker& picker, const QList<BoardEntry>& entries)
        : TileView(tilesOf(entries), 2), picker_(picker) {
        // Queued: a pick may open a dialog and drop this page, and Qt goes on using the view after
        // it has reported a click.
        connect(this, &QListView::clicked, this, &List::pick, Qt::QueuedConnection);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const int key = event->key();
        if (currentIndex().isValid() &&
            (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space))
            pick(currentIndex());
        else
            TileView::keyPressEvent(event);
    }

private:
    void pick(const QModelIndex& index) {
        // Qt reports clicks on disabled items too, and a queued one may find the page gone.
        if (index.flags().testFlag(Qt::ItemIsEnabled) && isVisible())
            Q_EMIT picker_.picked(index.row());
    }

    BoardPicker& picker_;
};

BoardPicker::BoardPicker(const QList<BoardEntry>& entries, QWidget* options) {
    auto* list = new List(*this, entries);
    auto* model = new QStandardItemModel(list);
    for (const BoardEntry& entry : entries) {
        auto* item = new QStandardItem(entry.title);
        item->setFlags(entry.locked ? Qt::NoItemFlags : Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        if (entry.stars && !entry.locked)
            item->setAccessibleDescription(tr("%n star(s)", nullptr, *entry.stars));
        model->appendRow(item);
    }
    list->setAccessibleName(tr("Boards"));
    list->setModel(model);
    list->setCurrentIndex(model->index(nextToPlay(entries), 0));

    auto* page = new QVBoxLayout(this);
    page->setContentsMargins({});
    if (options)
        page->addWidget(options);
    page->addWidget(list, 1);
    setFocusProxy(list);
}

} // namespace serpentine
