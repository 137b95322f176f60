#include "resources/jobs/background_job.h"

#include "resources/jobs/executor.h"
#include "resources/jobs/job_queue.h"

#include <QFutureWatcher>
#include <QPromise>

#include <utility>

namespace serpentine {

void BackgroundJob::startPosting(std::function<void(const Cancelled&, const Post&)> work,
                                 Call done) {
    cancel();
    // A watcher for each run: once it is disconnected, no stale answer can arrive.
    auto* watcher = new QFutureWatcher<Call>(&receiver_);
    watcher_ = watcher;
    QObject::connect(watcher, &QFutureWatcherBase::resultReadyAt, &receiver_,
                     [watcher](int index) { watcher->resultAt(index)(); });
    QObject::connect(watcher, &QFutureWatcherBase::finished, &receiver_,
                     [this, report = std::move(done)] {
                         cancel();
                         report();
                     });
    const auto promise = std::make_shared<QPromise<Call>>();
    promise->start();
    watcher->setFuture(promise->future());
    auto run = [promise, job = std::move(work)] {
        if (!promise->isCanceled())
            job([&promise] { return promise->isCanceled(); },
                [&promise](Call call) { promise->addResult(std::move(call)); });
        promise->finish();
    };
    queue_ ? queue_->add(std::move(run)) : executor::run(std::move(run));
}

void BackgroundJob::cancel() {
    if (QFutureWatcherBase* watcher = std::exchange(watcher_, nullptr)) {
        watcher->disconnect(&receiver_);
        watcher->cancel();
        // Later, because its own signal may have led here.
        watcher->deleteLater();
    }
}

} // namespace serpentine
