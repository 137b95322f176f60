#pragma once

#include "app/screens/library/library_model.h"

#include <QSet>

namespace serpentine {

/// The library's tiles. They can be dragged onto each other and, in a pack, between each other.
/// The selection outlasts changes to the list.
class LibraryView : public TileView {
    Q_OBJECT

public:
    static constexpr QLatin1StringView draggedItems{"application/x-serpentine-library-items"};

    explicit LibraryView(LibraryModel& model);

    /// Returns the selected items in display order.
    QList<LibraryItem> selection() const;
    /// Selects the items with these keys, now or as soon as they are listed.
    void choose(const QStringList& keys);

Q_SIGNALS:
    void opened();
    void droppedOn(const serpentine::LibraryItem& target);
    /// Boards were dropped before this index in the open pack. The index may be the pack's end.
    void droppedBefore(int place);

protected:
    bool spreadsOut() const override { return false; }
    void keyPressEvent(QKeyEvent* event) override;
    void startDrag(Qt::DropActions actions) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void rememberSelection();
    void selectRow(int row);
    bool select(const QSet<QString>& keys);
    /// The row to drop on or, in a pack, before; -1 for none.
    int targetAt(QPoint point) const;

    LibraryModel& model_;
    QSet<QString> kept_;
    QSet<QString> wanted_;
    int keptRow_ = 0;
    int target_ = -1;
};

} // namespace serpentine
