#pragma once

#include "editor/document/cell_map.h"

#include <span>

/// What the editor does to a grid, whatever its cells hold.
namespace serpentine {

template <typename T>
void setCells(Grid<T>& grid, std::span<const Cell> cells, const T& value) {
    for (const Cell cell : cells)
        grid[cell] = value;
}

/// Cells that land outside the target are left out.
template <typename T>
void copyCells(Grid<T>& target, const Grid<T>& source, const QRect& area, const CellMap& map) {
    for (const Cell cell : cellsOf(area))
        if (const Cell landing = map(cell); target.contains(landing))
            target[landing] = source[cell];
}

template <typename T>
void moveCells(Grid<T>& grid, const QRect& area, const CellMap& map) {
    const Grid<T> source = grid;
    setCells(grid, cellsOf(area), T{});
    copyCells(grid, source, area, map);
}

template <typename T>
void reshapeGrid(Grid<T>& grid, Size size, const CellMap& map, const T& blank) {
    Grid<T> reshaped(size, blank);
    copyCells(reshaped, grid, areaOf(grid.size()), map);
    grid = std::move(reshaped);
}

/// The cells that equal `start` and are joined to it by their sides.
template <typename T>
std::vector<Cell> regionAround(const Grid<T>& grid, Cell start) {
    Grid<bool> seen(grid.size());
    seen[start] = true;
    std::vector<Cell> region{start};
    for (std::size_t next = 0; next < region.size(); ++next)
        for (const Direction direction : allDirections) {
            const Cell cell = neighbour(region[next], direction);
            if (grid.contains(cell) && !seen[cell] && grid[cell] == grid[start]) {
                seen[cell] = true;
                region.push_back(cell);
            }
        }
    return region;
}

/// The smallest area that holds every difference.
template <typename T>
QRect differingArea(const Grid<T>& a, const Grid<T>& b) {
    if (a.size() != b.size())
        return areaOf(a.size()) | areaOf(b.size());
    QRect area;
    for (const Cell cell : a.cells())
        if (a[cell] != b[cell])
            area |= spanning(cell, cell);
    return area;
}

} // namespace serpentine
