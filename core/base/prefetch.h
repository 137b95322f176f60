#pragma once

namespace serpentine {

/// Starts to bring memory into the cache, without waiting for it.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
    // Without this, GCC finds that a function which only prefetches has no effect, and drops it.
    asm volatile("");
#endif
}

} // namespace serpentine
