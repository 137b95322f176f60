#pragma once

#include <functional>

namespace serpentine {

/// Lets other threads do some of an algorithm's jobs ahead of time, though the core has no threads
/// of its own. The jobs may run in any order and at the same time. One thread makes all the calls.
class Pipeline {
public:
    virtual ~Pipeline() = default;

    virtual void add(std::function<void()> job) = 0;
    /// Returns once the oldest job is done, and forgets it. Call it once for each job.
    virtual void finishOldest() = 0;
};

} // namespace serpentine
