#pragma once

#include <memory_resource>

namespace serpentine {

/// Memory for a job with a stated limit. The heap keeps what one thread frees from the others, so a
/// series of jobs could hold far more than each needs. On Linux, a large block from here goes
/// straight back to the system instead. Threads can share it.
std::pmr::memory_resource* systemMemory();

} // namespace serpentine
