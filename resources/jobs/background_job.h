#pragma once

#include <QObject>

#include <functional>
#include <memory>
#include <optional>
#include <type_traits>

class QFutureWatcherBase;
class QThreadPool;

namespace serpentine {

/// Work on another thread whose answers arrive on this one, unless the job was cancelled, started
/// again or destroyed first. The work must own everything that it reads.
class BackgroundJob {
public:
    using Cancelled = std::function<bool()>;
    using Call = std::function<void()>;
    /// Has a call made on the job's own thread.
    using Post = std::function<void(Call)>;

    /// Without a pool, the work runs on the shared one.
    explicit BackgroundJob(QThreadPool* pool = nullptr) : pool_(pool) {}
    ~BackgroundJob() { cancel(); }
    Q_DISABLE_COPY_MOVE(BackgroundJob)

    /// Not Qt's global pool: painting hands large fills to that one and waits for them, so jobs
    /// that filled it would freeze the window.
    static QThreadPool& sharedPool();
    /// One thread, because each search of the solver may take all the memory that it is allowed.
    static QThreadPool& solverPool();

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
    QThreadPool* pool_;
    QObject receiver_;
    QFutureWatcherBase* watcher_ = nullptr;
};

} // namespace serpentine
