#include "resources/jobs/system_memory.h"

#ifdef __linux__
#include <sys/mman.h>

#include <new>
#endif

namespace serpentine {

#ifdef __linux__
namespace {

class MappedMemory final : public std::pmr::memory_resource {
    static constexpr std::size_t fewestMappedBytes = std::size_t{256} << 10;
    static constexpr std::size_t largePageBytes = std::size_t{2} << 20;

    void* do_allocate(std::size_t bytes, std::size_t alignment) override {
        if (bytes < fewestMappedBytes)
            return std::pmr::new_delete_resource()->allocate(bytes, alignment);
        // Large pages make a table quicker to read at random. Smaller blocks get all their pages
        // at once, which is quicker than a fault for each.
        const bool large = bytes >= largePageBytes;
        void* block = mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                           MAP_PRIVATE | MAP_ANONYMOUS | (large ? 0 : MAP_POPULATE), -1, 0);
        if (block == MAP_FAILED)
            throw std::bad_alloc();
        if (large)
            madvise(block, bytes, MADV_HUGEPAGE);
        return block;
    }

    void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override {
        if (bytes < fewestMappedBytes)
            std::pmr::new_delete_resource()->deallocate(block, bytes, alignment);
        else
            munmap(block, bytes);
    }

    bool do_is_equal(const memory_resource& other) const noexcept override {
        return this == &other;
    }
};

} // namespace
#endif

std::pmr::memory_resource* systemMemory() {
#ifdef __linux__
    static MappedMemory memory;
    return &memory;
#else
    return std::pmr::new_delete_resource();
#endif
}

} // namespace serpentine
