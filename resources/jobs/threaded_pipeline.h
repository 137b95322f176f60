#pragma once

#include "core/base/pipeline.h"

#include <QtGlobal>

#include <condition_variable>
#include <deque>
#include <mutex>

namespace serpentine {

/// A pipeline for short jobs. Its caller does jobs too rather than wait, and its helpers are
/// started and woken only when several jobs have piled up, so a short task costs no thread.
class ThreadedPipeline final : public Pipeline {
public:
    explicit ThreadedPipeline(int mostHelpers) : mostHelpers_(mostHelpers) {}
    ~ThreadedPipeline() override;
    Q_DISABLE_COPY_MOVE(ThreadedPipeline)

    void add(std::function<void()> job) override;
    void finishOldest() override;

private:
    struct Job {
        std::function<void()> work;
        bool done = false;
    };

    void help();
    void runNext(std::unique_lock<std::mutex>& lock);

    int mostHelpers_;
    std::mutex mutex_;
    std::condition_variable piledUp_;
    std::condition_variable progressed_; ///< A job is done, or a helper has left.
    std::deque<Job> jobs_;
    std::size_t unstarted_ = 0; ///< The last so many of the jobs.
    int helpers_ = 0;
    int sleepers_ = 0;
    bool closing_ = false;
};

} // namespace serpentine
