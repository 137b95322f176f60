#include "core/gems/engine/position_set.h"

#include <algorithm>
#include <bit>

namespace serpentine::gems::engine {

PositionSet::PositionSet(std::size_t keyLength, std::size_t capacity,
                         std::pmr::memory_resource* memory)
    : keyLength_(keyLength), capacity_(std::clamp<std::size_t>(capacity, 1, mostPositions - 1)),
      idLimit_(static_cast<Id>(std::bit_ceil(capacity_ + 1))), keys_(memory, keyLength),
      hashes_(memory), slots_(memory) {
    grow();
}

void PositionSet::grow() {
    constexpr std::size_t fewestSlots = 2048;
    constexpr std::size_t lookAhead = 32;

    const std::size_t mostSlots = slotsPerPosition * capacity_;
    const std::size_t count = std::min(std::max(4 * slots_.size(), fewestSlots), mostSlots);
    growsAt_ = count < mostSlots ? count / 2 : 0;
    // Freed first, so that both tables never exist at once.
    slots_ = std::pmr::vector<Id>(slots_.get_allocator());
    slots_.resize(count, vacant);
    for (Id id = 0; id < size(); ++id) {
        prefetchSlot(hashes_[std::min(id + lookAhead, size() - 1)]);
        std::size_t slot = homeOf(hashes_[id]);
        while (slots_[slot] != vacant)
            slot = after(slot);
        slots_[slot] = id | tagOf(hashes_[id]);
    }
}

} // namespace serpentine::gems::engine
