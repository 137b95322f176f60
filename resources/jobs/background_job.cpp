#include "resources/jobs/background_job.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QtConcurrentRun>

#include <qapplicationstatic.h>

#include <utility>

namespace serpentine {

Q_APPLICATION_STATIC(QThreadPool, poolOfJobs)
Q_APPLICATION_STATIC(QThreadPool, poolOfTheSolver)

QThreadPool& BackgroundJob::sharedPool() {
    return *poolOfJobs;
}

QThreadPool& BackgroundJob::solverPool() {
    poolOfTheSolver->setMaxThreadCount(1);
    return *poolOfTheSolver;
}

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
    watcher->setFuture(QtConcurrent::run(
        pool_ ? pool_ : &sharedPool(), [job = std::move(work)](QPromise<Call>& promise) {
            job([&promise] { return promise.isCanceled(); },
                [&promise](Call call) { promise.addResult(std::move(call)); });
        }));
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
