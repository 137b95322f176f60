#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

namespace serpentine {

/// An array of equally long rows whose addresses never change. Like a deque it grows without
/// copying, but its blocks are so large that finding a row takes only a shift and a mask.
template <typename T>
class ChunkedArray {
public:
    explicit ChunkedArray(std::size_t rowLength = 1) : rowLength_(rowLength) {}

    std::size_t size() const { return size_; }
    T* row(std::size_t index) const {
        return blocks_[index / rowsPerBlock].get() + index % rowsPerBlock * rowLength_;
    }
    T& operator[](std::size_t index) const { return *row(index); }

    T* addRow() {
        if (size_ % rowsPerBlock == 0)
            blocks_.push_back(std::make_unique<T[]>(rowsPerBlock * rowLength_));
        return row(size_++);
    }

private:
    static constexpr std::size_t rowsPerBlock = 256;

    std::size_t rowLength_;
    std::size_t size_ = 0;
    std::vector<std::unique_ptr<T[]>> blocks_;
};

} // namespace serpentine
