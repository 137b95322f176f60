#include "resources/jobs/threaded_pipeline.h"

#include "resources/jobs/executor.h"

#include <utility>

namespace serpentine {

ThreadedPipeline::~ThreadedPipeline() {
    std::unique_lock lock(mutex_);
    closing_ = true;
    piledUp_.notify_all();
    progressed_.wait(lock, [this] { return helpers_ == 0; });
}

void ThreadedPipeline::add(std::function<void()> job) {
    constexpr std::size_t worthWaking = 8;
    std::unique_lock lock(mutex_);
    jobs_.push_back({std::move(job)});
    if (++unstarted_ % worthWaking != 0)
        return;
    if (sleepers_ > 0) {
        lock.unlock();
        piledUp_.notify_one();
    } else if (helpers_ < mostHelpers_) {
        ++helpers_;
        executor::run([this] { help(); });
    }
}

void ThreadedPipeline::finishOldest() {
    std::unique_lock lock(mutex_);
    while (!jobs_.front().done)
        unstarted_ > 0 ? runNext(lock) : progressed_.wait(lock);
    jobs_.pop_front();
}

void ThreadedPipeline::help() {
    std::unique_lock lock(mutex_);
    while (!closing_) {
        if (unstarted_ > 0) {
            runNext(lock);
            progressed_.notify_one();
        } else {
            ++sleepers_;
            piledUp_.wait(lock);
            --sleepers_;
        }
    }
    --helpers_;
    progressed_.notify_one();
}

void ThreadedPipeline::runNext(std::unique_lock<std::mutex>& lock) {
    // A deque's elements stay where they are while others come and go at its ends.
    Job& job = jobs_[jobs_.size() - unstarted_--];
    lock.unlock();
    job.work();
    lock.lock();
    job.done = true;
}

} // namespace serpentine
