#pragma once

#include "resources/jobs/job_queue.h"

#include <QSemaphore>
#include <QString>

#include <atomic>

namespace serpentine::cli {

/// While it lives, keeps a line on the terminal that says what is being done and for how long.
/// Short work shows nothing, and nor does work whose standard error is not a terminal.
class Progress {
public:
    /// With a total, the line also shows how much of it is done.
    explicit Progress(QString task, qint64 total = 0);
    Q_DISABLE_COPY_MOVE(Progress)
    ~Progress();

    void advance() { done_.fetch_add(1, std::memory_order_relaxed); }

private:
    void showUntilFinished();

    const QString task_;
    const qint64 total_;
    std::atomic<qint64> done_ = 0;
    QSemaphore finished_;
    JobQueue painter_;
};

} // namespace serpentine::cli
