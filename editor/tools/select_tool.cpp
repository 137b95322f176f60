#include "editor/tools/select_tool.h"

#include <QClipboard>
#include <QDataStream>
#include <QGuiApplication>
#include <QMimeData>

namespace serpentine {
namespace {

/// The clipboard data is the selected area, followed by the text of the whole board.
constexpr QLatin1String cellsMimeType("application/x-serpentine-cells-1");

/// The shortest shift that brings as much of `area` as will fit inside `bounds`.
CellMap shiftInto(const QRect& bounds, const QRect& area) {
    const QRect corners = QRect::span(
        bounds.topLeft(), {bounds.width() - area.width(), bounds.height() - area.height()});
    const Cell corner = cellOf(area.topLeft());
    return CellMap::shift(nearestIn(corners, corner) - corner);
}

} // namespace

SelectTool::SelectTool(Document& document, EditNews& news) : document_(document), news_(news) {
    connect(&document, &Document::boardChanged, this, [this] { floating_.reset(); });
}

void SelectTool::press(Pointer pointer) {
    pressed_ = pointer.cell;
    dragged_.reset();
    if (document_.selection().contains(pointOf(pressed_)))
        floating_ = lifted();
    else
        select(spanning(pressed_, pressed_));
}

void SelectTool::drag(Pointer pointer) {
    if (floating_)
        dragged_ = draft(*floating_, CellMap::shift(pointer.cell - pressed_));
    else
        select(spanning(pressed_, pointer.cell));
}

void SelectTool::release() {
    //: What Undo takes back: moving the selection.
    if (dragged_)
        commit(tr("Move"), *dragged_);
    else if (floating_) // A click inside a selection starts again, as one outside does.
        select(spanning(pressed_, pressed_));
}

void SelectTool::select(const QRect& area) {
    floating_.reset();
    document_.select(area);
}

void SelectTool::nudge(Direction direction) {
    if (!document_.selection().isEmpty())
        commit(tr("Move"), draft(lifted(), CellMap::shift(neighbour({}, direction))));
}

void SelectTool::flip(Qt::Orientation orientation) {
    if (document_.selection().isEmpty())
        return reshapeBoard(tr("Flip"), document_.size(),
                            CellMap::flip(document_.area(), orientation), {});
    commit(tr("Flip"), draft(lifted(), CellMap::flip(document_.selection(), orientation)));
}

void SelectTool::turn(bool clockwise) {
    const Floating floating = lifted();
    const QRect area = floating.map(floating.area);
    // A selection of everything would not fit once it is turned, so the board turns with it.
    if (const bool isAll = area == document_.area(); isAll || document_.selection().isEmpty()) {
        const Size turned{document_.size().height, document_.size().width};
        return reshapeBoard(tr("Rotate"), turned, CellMap::turn(document_.area(), clockwise),
                            isAll ? areaOf(turned) : QRect());
    }
    const int excess = (area.width() - area.height()) / 2;
    const CellMap aboutCentre =
        CellMap::turn(area, clockwise).then(CellMap::shift({excess, -excess}));
    commit(tr("Rotate"), draft(floating, aboutCentre));
}

void SelectTool::resize(Size size, Cell shift) {
    reshapeBoard(tr("Resize"), size, CellMap::shift(shift), {});
}

void SelectTool::erase() {
    eraseAs(tr("Delete"));
}

void SelectTool::cut() {
    copy();
    eraseAs(tr("Cut"));
}

void SelectTool::copy() const {
    QByteArray bytes;
    QDataStream stream(&bytes, QDataStream::WriteOnly);
    stream << document_.selection() << boardText(document_.shown());
    auto* data = new QMimeData;
    data->setData(cellsMimeType, bytes);
    QGuiApplication::clipboard()->setMimeData(data);
}

bool SelectTool::paste(Cell corner) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    QRect area;
    QString text;
    QDataStream stream(data ? data->data(cellsMimeType) : QByteArray());
    stream >> area >> text;
    const auto source = boardFromText(text);
    if (!source || source->index() != document_.board().index())
        return false;
    area &= areaOf(document_.kit().editing.size(*source));
    if (area.isEmpty())
        return false;
    commit(tr("Paste"), draft({document_.board(), *source, area},
                              CellMap::shift(corner - cellOf(area.topLeft()))));
    return true;
}

SelectTool::Floating SelectTool::lifted() const {
    return floating_ ? *floating_
                     : Floating{document_.board(), std::nullopt, document_.selection()};
}

SelectTool::Floating SelectTool::draft(Floating floating, const CellMap& map) {
    floating.map = floating.map.then(map);
    floating.map = floating.map.then(shiftInto(document_.area(), floating.map(floating.area)));
    AnyBoard board = floating.under;
    if (floating.source)
        document_.kit().editing.copy(board, *floating.source, floating.area, floating.map);
    else
        document_.kit().editing.move(board, floating.area, floating.map);
    document_.draft(std::move(board), floating.map(floating.area));
    return floating;
}

void SelectTool::commit(const QString& name, Floating floating) {
    document_.commit(name);
    const Grid<Contents> before = contentsOf(floating.under);
    const Grid<Contents> after = contentsOf(document_.board());
    if (floating.source)
        news_.report(
            Losses::byPlace(before, after, document_.area()),
            Losses::byPlace(contentsOf(*floating.source), after, floating.area, floating.map));
    else
        news_.report(Losses::byCount(before, after));
    floating_ = std::move(floating);
}

void SelectTool::reshapeBoard(const QString& name, Size size, const CellMap& map,
                              const QRect& selection) {
    AnyBoard board = document_.board();
    document_.kit().editing.reshape(board, size, map);
    const Losses losses =
        Losses::byPlace(contentsOf(document_.board()), contentsOf(board), document_.area(), map);
    document_.apply(name, std::move(board), selection);
    floating_.reset();
    news_.report(losses);
}

void SelectTool::eraseAs(const QString& name) {
    AnyBoard board = document_.board();
    document_.kit().editing.erase(board, cellsOf(document_.selection()));
    const Losses losses =
        Losses::byPlace(contentsOf(document_.board()), contentsOf(board), document_.area());
    document_.apply(name, std::move(board), document_.selection());
    // What was selected was meant to go, so only the effect on the rest is news.
    news_.report({.links = losses.links});
}

Grid<Contents> SelectTool::contentsOf(const AnyBoard& board) const {
    return document_.kit().editing.contents(board);
}

} // namespace serpentine
