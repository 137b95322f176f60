#pragma once

#include "core/base/cell.h"

#include <cassert>
#include <vector>

namespace serpentine {

struct Size {
    int width = 0;
    int height = 0;

    friend constexpr bool operator==(Size, Size) = default;

    constexpr int area() const { return width * height; }
    constexpr bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height;
    }
    /// Where a cell off the board comes back in, if the edges wrap.
    constexpr Cell wrapped(Cell cell) const {
        return {(cell.x % width + width) % width, (cell.y % height + height) % height};
    }
    constexpr int indexOf(Cell cell) const { return cell.y * width + cell.x; }
    constexpr Cell cellAt(int index) const { return {index % width, index / width}; }
};

/// Every cell of a rectangle in reading order, for use in a range-based for.
class CellRange {
public:
    struct Iterator {
        Cell cell;
        int width = 0;

        constexpr Cell operator*() const { return cell; }
        constexpr Iterator& operator++() {
            cell = cell.x + 1 < width ? Cell{cell.x + 1, cell.y} : Cell{0, cell.y + 1};
            return *this;
        }
        friend constexpr bool operator==(Iterator, Iterator) = default;
    };

    constexpr explicit CellRange(Size size) : size_(size.width > 0 ? size : Size{}) {}
    constexpr Iterator begin() const { return {{0, 0}, size_.width}; }
    constexpr Iterator end() const { return {{0, size_.height}, size_.width}; }

private:
    Size size_;
};

/// One value for each cell of a rectangle.
template <typename T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, const T& value = {})
        : size_(size), values_(static_cast<std::size_t>(size.area()), value) {}

    friend bool operator==(const Grid&, const Grid&) = default;

    Size size() const { return size_; }
    int width() const { return size_.width; }
    int height() const { return size_.height; }
    bool contains(Cell cell) const { return size_.contains(cell); }
    CellRange cells() const { return CellRange(size_); }

    decltype(auto) operator[](Cell cell) { return values_[offset(cell)]; }
    decltype(auto) operator[](Cell cell) const { return values_[offset(cell)]; }

    auto begin() { return values_.begin(); }
    auto end() { return values_.end(); }
    auto begin() const { return values_.begin(); }
    auto end() const { return values_.end(); }

private:
    std::size_t offset(Cell cell) const {
        assert(contains(cell));
        return static_cast<std::size_t>(size_.indexOf(cell));
    }

    Size size_;
    std::vector<T> values_;
};

} // namespace serpentine
