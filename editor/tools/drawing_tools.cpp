#include "editor/tools/drawing_tools.h"

#include <array>

namespace serpentine {

void DrawingTool::press(Pointer pointer) {
    pressed_ = pointer.cell;
    show(clicked(pointer));
}

void DrawingTool::release() {
    Losses losses = lossesOfStroke();
    losses.squares = 0; // To replace them is what a stroke is for.
    document_.commit(stepName());
    news_.report(losses, {}, fits_ ? QString() : swatch().limit);
}

std::optional<AnyBoard> DrawingTool::preview(Pointer pointer) const {
    if (!document_.size().contains(pointer.cell))
        return std::nullopt;
    return clicked(pointer).board;
}

void DrawingTool::show(Drawing drawing) {
    fits_ = drawing.fits;
    document_.draft(std::move(drawing.board));
}

DrawingTool::Drawing DrawingTool::drawn(Drawing drawing, std::vector<Cell> cells) const {
    std::erase_if(cells, [size = document_.size()](Cell cell) { return !size.contains(cell); });
    const std::size_t count = cells.size();
    for (const CellMap& mirror : mirrors())
        for (std::size_t index = 0; index < count; ++index)
            cells.push_back(mirror(cells[index]));
    drawing.fits = put(drawing.board, cells) && drawing.fits;
    return drawing;
}

std::vector<CellMap> DrawingTool::mirrors() const {
    std::vector<CellMap> maps;
    for (const Qt::Orientation orientation : {Qt::Horizontal, Qt::Vertical})
        if (pen_.mirror.testFlag(orientation))
            maps.push_back(CellMap::flip(document_.area(), orientation));
    if (maps.size() == 2)
        maps.insert(maps.begin(), maps.front().then(maps.back()));
    return maps;
}

Swatch DrawingTool::swatch() const {
    return document_.kit().swatches()[static_cast<std::size_t>(pen_.brush.swatch)];
}

Losses DrawingTool::lossesOfStroke() const {
    const BoardEditing& editing = document_.kit().editing;
    return Losses::byPlace(editing.contents(document_.board()), editing.contents(document_.shown()),
                           document_.area());
}

DrawingTool::Drawing DrawingTool::clicked(Pointer pointer) const {
    return drawn({document_.board()}, {pointer.cell});
}

bool DrawingTool::put(AnyBoard& board, std::span<const Cell> cells) const {
    return document_.kit().editing.draw(board, cells, pen_.brush);
}

void BrushTool::press(Pointer pointer) {
    DrawingTool::press(pointer);
    straight_ = pointer.shift;
    last_ = pointer.cell;
}

void BrushTool::drag(Pointer pointer) {
    show(straight_ ? drawn({document().board()}, lineBetween(pressed(), pointer.cell))
                   : drawn(shown(), lineBetween(*last_, pointer.cell)));
    last_ = pointer.cell;
}

DrawingTool::Drawing BrushTool::clicked(Pointer pointer) const {
    const Cell from = pointer.shift ? last_.value_or(pointer.cell) : pointer.cell;
    return drawn({document().board()}, lineBetween(from, pointer.cell));
}

bool EraseTool::put(AnyBoard& board, std::span<const Cell> cells) const {
    document().kit().editing.erase(board, cells);
    return true;
}

DrawingTool::Drawing FillTool::clicked(Pointer pointer) const {
    const AnyBoard& board = document().board();
    if (!document().size().contains(pointer.cell))
        return {board};
    return drawn({board}, document().kit().editing.region(board, pointer.cell));
}

void RectangleTool::drag(Pointer pointer) {
    const QRect area = spanning(pressed(), pointer.cell) & document().area();
    std::vector<Cell> cells = cellsOf(area);
    if (pointer.shift)
        std::erase_if(cells, [&area](Cell cell) { return area.contains(pointOf(cell), true); });
    show(drawn({document().board()}, std::move(cells)));
}

void MarkerTool::drag(Pointer pointer) {
    show(placed(pressed(), nearestIn(document().area(), pointer.cell)));
}

QString MarkerTool::stepName() const {
    //: What Undo takes back. %1 is a piece, such as "Portal".
    return DrawingTool::tr("Place %1").arg(swatch().name);
}

/// A drag that begins on a marker of the brush's own kind moves it, which is no loss.
Losses MarkerTool::lossesOfStroke() const {
    const BoardEditing& editing = document().kit().editing;
    const AnyBoard& before = document().board();
    if (!document().size().contains(pressed()) ||
        editing.pick(before, pressed(), brush()) != brush())
        return DrawingTool::lossesOfStroke();
    return Losses::byCount(editing.contents(before), editing.contents(document().shown()));
}

DrawingTool::Drawing MarkerTool::placed(Cell from, Cell to) const {
    const BoardEditing& editing = document().kit().editing;
    Drawing drawing{document().board()};
    if (!document().size().contains(from))
        return drawing;
    drawing.fits = editing.draw(drawing.board, std::array{from, to}, brush());
    if (drawing.fits)
        for (const CellMap& mirror : mirrors())
            drawing.fits = editing.reflectMarker(drawing.board, from, mirror) && drawing.fits;
    return drawing;
}

} // namespace serpentine
