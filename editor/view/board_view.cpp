#include "editor/view/board_view.h"

#include <QScrollBar>
#include <QWheelEvent>
#include <QtMath>

#include <algorithm>
#include <cmath>

namespace serpentine {
namespace {

constexpr qreal zoomStep = 1.3;
constexpr qreal largestCell = 160;

} // namespace

BoardView::BoardView(QWidget* parent) : QAbstractScrollArea(parent) {
    setFrameShape(QFrame::NoFrame);
}

int BoardView::margin() const {
    return 2 * fontMetrics().height();
}

BoardGeometry BoardView::fitted() const {
    const QRect room = QRect({}, maximumViewportSize()) - (QMargins() + margin());
    return BoardGeometry::fitted(size_, room, devicePixelRatio());
}

BoardGeometry BoardView::boardGeometry() const {
    if (!cellSize_)
        return fitted();
    const auto start = [this](const QScrollBar& bar, int room, int cells) {
        return bar.maximum() > 0 ? margin() - bar.value() : qRound((room - cells * *cellSize_) / 2);
    };
    const QPointF origin(start(*horizontalScrollBar(), viewport()->width(), size_.width),
                         start(*verticalScrollBar(), viewport()->height(), size_.height));
    const qreal ratio = devicePixelRatio();
    return {size_, QPointF((origin * ratio).toPoint()) / ratio, *cellSize_, ratio};
}

void BoardView::zoomToFit() {
    cellSize_.reset();
    updateScrollBars();
}

void BoardView::setBoardSize(Size size) {
    if (size == size_)
        return;
    size_ = size;
    zoomToFit();
}

void BoardView::panBy(QPoint distance) {
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - distance.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - distance.y());
}

void BoardView::scrollTo(Cell cell) {
    const QRect wanted = boardGeometry().rectOf(cell).toAlignedRect() + (QMargins() + margin());
    const QRect view = viewport()->rect();
    panBy({std::max(0, -wanted.left()) + std::min(0, view.right() - wanted.right()),
           std::max(0, -wanted.top()) + std::min(0, view.bottom() - wanted.bottom())});
}

void BoardView::resizeEvent(QResizeEvent* /*event*/) {
    updateScrollBars();
}

void BoardView::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier))
        return QAbstractScrollArea::wheelEvent(event);
    // A touchpad sends fractions of a notch.
    wheelRemainder_ += event->angleDelta().y();
    if (const int steps = wheelRemainder_ / QWheelEvent::DefaultDeltasPerStep; steps != 0)
        zoomBy(steps, event->position());
    wheelRemainder_ %= QWheelEvent::DefaultDeltasPerStep;
}

void BoardView::zoomBy(int steps, QPointF anchor) {
    const BoardGeometry before = boardGeometry();
    const qreal fit = fitted().cellSize;
    const qreal pixels = before.cellSize * std::pow(zoomStep, steps) * before.pixelRatio;
    // Whole pixels keep the cells even. Round in the zoom's direction, so every step has an effect.
    const qreal wanted = (steps > 0 ? std::ceil(pixels) : std::floor(pixels)) / before.pixelRatio;
    if (wanted < std::min(fit, std::max(fit / 3, 2.0)) || wanted > std::max(fit, largestCell))
        return;
    cellSize_ = wanted;
    updateScrollBars();
    const QPointF offset = (anchor - before.origin) * wanted / before.cellSize;
    panBy((anchor - offset - boardGeometry().origin).toPoint());
}

void BoardView::updateScrollBars() {
    const auto update = [this](QScrollBar& bar, int room, int cells) {
        const int length = cellSize_ ? qCeil(cells * *cellSize_) + 2 * margin() : 0;
        bar.setRange(0, std::max(0, length - room));
        bar.setPageStep(room);
        bar.setSingleStep(margin());
    };
    update(*horizontalScrollBar(), viewport()->width(), size_.width);
    update(*verticalScrollBar(), viewport()->height(), size_.height);
    viewport()->update();
}

} // namespace serpentine
