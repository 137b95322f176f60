#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <memory_resource>
#include <type_traits>
#include <vector>

namespace serpentine {

/// An array of equally long rows whose addresses never change. Like a deque it grows without
/// copying, but its blocks are so large that finding a row takes only a shift and a mask.
template <typename T>
class ChunkedArray {
public:
    static_assert(std::is_trivially_copyable_v<T>);

    explicit ChunkedArray(std::pmr::memory_resource* memory, std::size_t rowLength = 1)
        : memory_(memory), rowLength_(rowLength) {}

    std::size_t size() const { return size_; }
    T* row(std::size_t index) const {
        return blocks_[index / rowsPerBlock] + index % rowsPerBlock * rowLength_;
    }
    T& operator[](std::size_t index) const { return *row(index); }

    /// The caller must fill the row in.
    T* addRow() {
        if (size_ == blocks_.size() * rowsPerBlock)
            addSlab();
        return row(size_++);
    }

private:
    static constexpr std::size_t rowsPerBlock = 256;
    static constexpr std::size_t mostSlabBytes = std::size_t{512} << 10;

    struct Release {
        std::pmr::memory_resource* memory;
        std::size_t bytes;

        void operator()(void* slab) const { memory->deallocate(slab, bytes); }
    };

    /// Takes more blocks at once as the array grows.
    void addSlab() {
        const std::size_t length = rowsPerBlock * rowLength_;
        const std::size_t count = std::max<std::size_t>(
            1, std::min(3 * blocks_.size(), mostSlabBytes / (length * sizeof(T))));
        const std::size_t bytes = count * length * sizeof(T);
        slabs_.push_back({memory_->allocate(bytes), {memory_, bytes}});
        for (std::size_t block = 0; block < count; ++block)
            blocks_.push_back(static_cast<T*>(slabs_.back().get()) + block * length);
    }

    std::pmr::memory_resource* memory_;
    std::size_t rowLength_;
    std::size_t size_ = 0;
    std::vector<T*> blocks_;
    std::vector<std::unique_ptr<void, Release>> slabs_;
};

} // namespace serpentine
