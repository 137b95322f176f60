#include "editor/tools/drawing_tools.h"

#include <array>

namespace serpentine {

void DrawingTool::press(Pointer pointer) {
    pressed_ = pointer.cell;
    document_.draft(clicked(pointer));
}

void DrawingTool::release() {
    document_.commit(stepName());
}

std::optional<AnyBoard> DrawingTool::preview(Pointer pointer) const {
    if (!document_.size().contains(pointer.cell))
        return std::nullopt;
    return clicked(pointer);
}

AnyBoard DrawingTool::drawn(AnyBoard board, std::vector<Cell> cells) const {
    std::erase_if(cells, [size = document_.size()](Cell cell) { return !size.contains(cell); });
    const std::size_t count = cells.size();
    for (const CellMap& mirror : mirrors())
        for (std::size_t index = 0; index < count; ++index)
            cells.push_back(mirror(cells[index]));
    put(board, cells);
    return board;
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

AnyBoard DrawingTool::clicked(Pointer pointer) const {
    return drawn(document_.board(), {pointer.cell});
}

void DrawingTool::put(AnyBoard& board, std::span<const Cell> cells) const {
    document_.kit().editing.draw(board, cells, pen_.brush);
}

void BrushTool::press(Pointer pointer) {
    DrawingTool::press(pointer);
    straight_ = pointer.shift;
    last_ = pointer.cell;
}

void BrushTool::drag(Pointer pointer) {
    document().draft(straight_ ? drawn(document().board(), lineBetween(pressed(), pointer.cell))
                               : drawn(document().shown(), lineBetween(*last_, pointer.cell)));
    last_ = pointer.cell;
}

AnyBoard BrushTool::clicked(Pointer pointer) const {
    const Cell from = pointer.shift ? last_.value_or(pointer.cell) : pointer.cell;
    return drawn(document().board(), lineBetween(from, pointer.cell));
}

void EraseTool::put(AnyBoard& board, std::span<const Cell> cells) const {
    document().kit().editing.erase(board, cells);
}

AnyBoard FillTool::clicked(Pointer pointer) const {
    const AnyBoard& board = document().board();
    if (!document().size().contains(pointer.cell))
        return board;
    return drawn(board, document().kit().editing.region(board, pointer.cell));
}

void RectangleTool::drag(Pointer pointer) {
    const QRect area = spanning(pressed(), pointer.cell) & document().area();
    std::vector<Cell> cells = cellsOf(area);
    if (pointer.shift)
        std::erase_if(cells, [&area](Cell cell) { return area.contains(pointOf(cell), true); });
    document().draft(drawn(document().board(), std::move(cells)));
}

void MarkerTool::drag(Pointer pointer) {
    document().draft(placed(pressed(), nearestIn(document().area(), pointer.cell)));
}

QString MarkerTool::stepName() const {
    const auto swatches = document().kit().swatches();
    return DrawingTool::tr("Place %1").arg(swatches[static_cast<std::size_t>(brush().swatch)].name);
}

AnyBoard MarkerTool::placed(Cell from, Cell to) const {
    AnyBoard board = document().board();
    if (!document().size().contains(from))
        return board;
    document().kit().editing.draw(board, std::array{from, to}, brush());
    for (const CellMap& mirror : mirrors())
        document().kit().editing.reflectMarker(board, from, mirror);
    return board;
}

} // namespace serpentine
