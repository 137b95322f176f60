#pragma once

#include <QFutureWatcher>
#include <QPromise>
#include <QtConcurrentRun>

#include <functional>
#include <memory>

namespace serpentine {

/// Work on another thread whose answer arrives on this one, unless the job was cancelled, started
/// again or destroyed first. The work must own everything that it reads.
template <typename Answer>
class BackgroundJob {
public:
    using Cancelled = std::function<bool()>;

    BackgroundJob() = default;
    ~BackgroundJob() { cancel(); }
    Q_DISABLE_COPY_MOVE(BackgroundJob)

    void start(std::function<Answer(const Cancelled&)> work,
               std::function<void(const Answer&)> done) {
        cancel();
        watcher_ = std::make_unique<QFutureWatcher<Answer>>();
        QObject::connect(watcher_.get(), &QFutureWatcherBase::finished, watcher_.get(),
                         [this, report = std::move(done)] {
                             QFutureWatcher<Answer>* finished = watcher_.release();
                             finished->deleteLater();
                             report(finished->result());
                         });
        watcher_->setFuture(QtConcurrent::run([job = std::move(work)](QPromise<Answer>& promise) {
            promise.addResult(job([&promise] { return promise.isCanceled(); }));
        }));
    }

    void cancel() {
        if (watcher_)
            watcher_->cancel();
        watcher_.reset();
    }

    bool isRunning() const { return watcher_ != nullptr; }

private:
    std::unique_ptr<QFutureWatcher<Answer>> watcher_;
};

} // namespace serpentine
