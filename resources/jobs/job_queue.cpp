#include "resources/jobs/job_queue.h"

#include "resources/jobs/executor.h"

#include <utility>

namespace serpentine {

JobQueue& JobQueue::solver() {
    static JobQueue queue;
    return queue;
}

void JobQueue::add(std::function<void()> job) {
    const std::scoped_lock lock(mutex_);
    jobs_.push_back(std::move(job));
    if (!std::exchange(draining_, true))
        executor::run([this] { drain(); });
}

void JobQueue::waitForDone() {
    std::unique_lock lock(mutex_);
    drained_.wait(lock, [this] { return !draining_; });
}

void JobQueue::drain() {
    std::unique_lock lock(mutex_);
    while (!jobs_.empty()) {
        auto job = std::move(jobs_.front());
        jobs_.pop_front();
        lock.unlock();
        std::exchange(job, {})();
        lock.lock();
    }
    draining_ = false;
    drained_.notify_all();
}

} // namespace serpentine
