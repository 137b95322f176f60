#pragma once

#include "resources/art/board_geometry.h"

#include <QAbstractScrollArea>

#include <optional>

namespace serpentine {

/// Decides where a board's cells lie: fitted to the view, or zoomed and scrolled.
class BoardView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit BoardView(QWidget* parent = nullptr);

    /// In the viewport's coordinates.
    BoardGeometry boardGeometry() const;

    void zoomIn() { zoomBy(1, viewport()->rect().center()); }
    void zoomOut() { zoomBy(-1, viewport()->rect().center()); }
    void zoomToFit();

protected:
    /// Fits the board to the view if its size is new.
    void setBoardSize(Size size);
    void panBy(QPoint distance);
    void scrollTo(Cell cell);

    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    int margin() const;
    BoardGeometry fitted() const;
    void zoomBy(int steps, QPointF anchor);
    void updateScrollBars();

    Size size_{1, 1};
    std::optional<qreal> cellSize_; ///< Absent while the board is fitted.
    int wheelRemainder_ = 0;
};

} // namespace serpentine
