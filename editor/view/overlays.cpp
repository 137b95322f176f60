#include "editor/view/overlays.h"

#include "editor/document/cell_map.h"
#include "resources/theme/drawing.h"

#include <algorithm>

namespace serpentine {
namespace {

QString columnName(int column) {
    return QString::fromStdString(cellName({column, 0})).chopped(1);
}

/// The first of 1, 2, 5, 10, 20... at which labels have room.
int labelInterval(qreal cellSize, int room) {
    for (const int interval : {1, 2, 5, 10, 20, 50})
        if (interval * cellSize >= room)
            return interval;
    return 100;
}

QLineF sideOf(const QRectF& rect, Direction side) {
    const QPointF middle = rect.center() + unitVector(side) * rect.width() / 2;
    const QPointF along = unitVector(turnedRight(side)) * rect.width() / 2;
    return {middle - along, middle + along};
}

} // namespace

QRectF rectOfCells(const BoardGeometry& geometry, const QRect& cells) {
    return geometry.rectOf(cellOf(cells.topLeft())) | geometry.rectOf(cellOf(cells.bottomRight()));
}

void Overlays::rulers() const {
    if (geometry_.bounds().contains(exposed_))
        return;
    painter_.save();
    QFont font = painter_.font();
    font.setPointSizeF(font.pointSizeF() * 0.85);
    painter_.setFont(font);
    painter_.setPen(rulerColour_);
    const int height = painter_.fontMetrics().height();
    const int interval = labelInterval(geometry_.cellSize, height * 3 / 2);
    const qreal gap = std::clamp(geometry_.cellSize * 0.07, 6.0, 12.0) + 3;
    const auto label = [this](QPointF at, int alignment, const QString& text) {
        painter_.drawText(QRectF(at, QSizeF()), alignment | Qt::TextDontClip, text);
    };
    for (int x = interval - 1; x < geometry_.size.width; x += interval)
        label({geometry_.centreOf({x, 0}).x(), geometry_.origin.y() - gap},
              Qt::AlignHCenter | Qt::AlignBottom, columnName(x));
    for (int y = interval - 1; y < geometry_.size.height; y += interval)
        label({geometry_.origin.x() - gap, geometry_.centreOf({0, y}).y()},
              Qt::AlignRight | Qt::AlignVCenter, QString::number(y + 1));
    painter_.restore();
}

void Overlays::problems(const Grid<bool>& marked) const {
    const auto isMarked = [&marked](Cell cell) { return marked.contains(cell) && marked[cell]; };
    const QRect visible =
        geometry_.cellsIn(exposed_.adjusted(-2, -2, 2, 2)) & areaOf(marked.size());
    if (visible.isEmpty())
        return;
    // One pixel a cell, scaled up: a region of thousands of cells costs no more than one.
    QImage tint(visible.size(), QImage::Format_ARGB32);
    tint.fill(Qt::transparent);
    const QRgb colour = withAlpha(theme_.danger, 0.2).rgba();
    QList<QLineF> edges;
    for (const Cell offset : CellRange({visible.width(), visible.height()})) {
        const Cell cell = cellOf(visible.topLeft()) + offset;
        if (!marked[cell])
            continue;
        tint.setPixel(pointOf(offset), colour);
        for (const Direction side : allDirections)
            if (!isMarked(neighbour(cell, side)))
                edges += sideOf(geometry_.rectOf(cell), side);
    }
    if (edges.isEmpty() && !marked[cellOf(visible.topLeft())])
        return;
    painter_.drawImage(rectOfCells(geometry_, visible), tint);
    painter_.setPen(QPen(theme_.danger, geometry_.cellSize < 8 ? 1 : 2));
    painter_.drawLines(edges);
}

void Overlays::heat(const Grid<int>& counts) const {
    if (counts.size() != geometry_.size)
        return;
    const int most = *std::ranges::max_element(counts);
    const QColor hot(0xff3b30);
    for (const Cell cell : counts.cells()) {
        if (counts[cell] == 0)
            continue;
        const qreal share = qSqrt(static_cast<qreal>(counts[cell]) / most);
        const qreal radius = std::max(geometry_.cellSize, 6.0) * (0.45 + 0.45 * share);
        const QColor colour = blended(theme_.gold, hot, share);
        QRadialGradient glow(geometry_.centreOf(cell), radius);
        glow.setStops({{0.2, withAlpha(colour, 0.2 + 0.55 * share)}, {1, withAlpha(colour, 0)}});
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(glow);
        painter_.drawEllipse(glow.center(), radius, radius);
    }
}

void Overlays::mirrorAxes(Qt::Orientations mirror) const {
    const QRectF bounds = geometry_.bounds();
    const QPointF centre = bounds.center();
    painter_.setPen(QPen(theme_.accent, 1, Qt::DashLine));
    if (mirror.testFlag(Qt::Horizontal))
        painter_.drawLine(QLineF(centre.x(), bounds.top(), centre.x(), bounds.bottom()));
    if (mirror.testFlag(Qt::Vertical))
        painter_.drawLine(QLineF(bounds.left(), centre.y(), bounds.right(), centre.y()));
}

void Overlays::selection(const QRect& cells) const {
    if (cells.isEmpty())
        return;
    const QRectF rect = rectOfCells(geometry_, cells);
    painter_.fillRect(rect, withAlpha(theme_.accent, 0.16));
    outline(rect, QPen(theme_.accent, 2, Qt::DashLine));
}

void Overlays::cursor(Cell cell, bool strong) const {
    outline(geometry_.rectOf(cell), QPen(strong ? theme_.accent : theme_.text, strong ? 3 : 1.5));
}

void Overlays::swap(Cell from, Cell to) const {
    outline(rectOfCells(geometry_, spanning(from, to)), QPen(theme_.gold, 3));
    QRectF badge(QPointF(), QSizeF(0.46, 0.46) * geometry_.cellSize);
    badge.moveCenter((geometry_.centreOf(from) + geometry_.centreOf(to)) / 2);
    const UnitSquare square(painter_, badge);
    painter_.rotate(from.x == to.x ? 90 : 0);
    painter_.setBrush(theme_.gold);
    painter_.drawEllipse(QPointF(), 1, 1);
    painter_.setPen(roundPen(theme_.window, 0.18));
    painter_.drawLine(QPointF(-0.6, 0), QPointF(0.6, 0));
    for (const qreal side : {-1, 1})
        painter_.drawPolyline(
            QPolygonF({{0.3 * side, -0.32}, {0.62 * side, 0}, {0.3 * side, 0.32}}));
}

void Overlays::outline(const QRectF& rect, const QPen& pen) const {
    const qreal radius = geometry_.cellSize * 0.08;
    painter_.save();
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.setPen(pen);
    painter_.setBrush(Qt::NoBrush);
    painter_.drawRoundedRect(rect, radius, radius);
    painter_.restore();
}

} // namespace serpentine
