#pragma once

#include <QObject>

#include <functional>
#include <memory>
#include <optional>
#include <type_traits>

class QFutureWatcherBase;

namespace serpentine {

class JobQueue;

/// Work on another thread whose answers arrive on this one, unless the job was cancelled, started
/// again or destroyed first. The work must own everything that it reads.
class BackgroundJob {
public:
    using Cancelled = std::function<bool()>;
    using Call = std::function<void()>;
    /// Has a call made on the thread that started the job.
    using Post = std::function<void(Call)>;

    /// With a queue, the work waits for its turn there.
    explicit BackgroundJob(JobQueue* queue = nullptr) : queue_(queue) {}
    ~BackgroundJob() { cancel(); }
    Q_DISABLE_COPY_MOVE(BackgroundJob)

    /// Calls `work(cancelled)` there, then `done(answer)` here.
    template <typename Work, typename Done>
    void start(const Work& work, const Done& done) {
        auto answer = std::make_shared<std::optional<std::invoke_result_t<Work, Cancelled>>>();
        startPosting(
            [work, answer](const Cancelled& cancelled, const Post&) { *answer = work(cancelled); },
            [done, answer] { done(std::move(**answer)); });
    }

    /// For work that has something to show before it is done.
    void startPosting(std::function<void(const Cancelled&, const Post&)> work, Call done);

    void cancel();
    bool isRunning() const { return watcher_ != nullptr; }

private:
    JobQueue* queue_;
    QObject receiver_;
    QFutureWatcherBase* watcher_ = nullptr;
};

} // namespace serpentine
