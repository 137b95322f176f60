#pragma once

#include <QtGlobal>

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>

namespace serpentine {

/// Runs jobs on the executor one at a time, in the order in which they were added.
class JobQueue {
public:
    JobQueue() = default;
    ~JobQueue() { waitForDone(); }
    Q_DISABLE_COPY_MOVE(JobQueue)

    /// For every search of the solver, each of which may take all the memory that it is allowed.
    static JobQueue& solver();

    void add(std::function<void()> job);
    void waitForDone();

private:
    void drain();

    std::mutex mutex_;
    std::condition_variable drained_;
    std::deque<std::function<void()>> jobs_;
    bool draining_ = false;
};

} // namespace serpentine
