#include "resources/jobs/executor.h"

#include <QCoreApplication>
#include <QSemaphore>
#include <QThreadPool>

#include <atomic>
#include <condition_variable>
#include <mutex>

namespace serpentine::executor {
namespace {

/// Enough that a save never queues behind searches, which limit their own threads.
constexpr int spareThreads = 64;

struct Threads {
    /// Not Qt's global pool: painting hands large fills to that one and waits for them.
    QThreadPool pool;
    std::mutex mutex;
    std::condition_variable finished;
    int awaited = 0;
    std::atomic<int> detached = 0;
};

Threads& threads();

void shutDown() {
    waitForDone();
    if (threads().detached == 0)
        threads().pool.waitForDone();
}

Threads& threads() {
    // Never destroyed, because destroying the pool would wait for detached work.
    static Threads* const all = [] {
        auto* made = new Threads;
        made->pool.setMaxThreadCount(QThread::idealThreadCount() + spareThreads);
        made->pool.setThreadPriority(QThread::LowPriority);
        // A thread that expires would wake an idle program.
        made->pool.setExpiryTimeout(-1);
        qAddPostRoutine(shutDown);
        return made;
    }();
    return *all;
}

} // namespace

void run(std::function<void()> work) {
    Threads& all = threads();
    const std::scoped_lock lock(all.mutex);
    ++all.awaited;
    all.pool.start([&all, job = std::move(work)]() mutable {
        std::exchange(job, {})();
        const std::scoped_lock relock(all.mutex);
        if (--all.awaited == 0)
            all.finished.notify_all();
    });
}

void runDetached(std::function<void()> work) {
    ++threads().detached;
    threads().pool.start([job = std::move(work)]() mutable {
        std::exchange(job, {})();
        --threads().detached;
    });
}

void parallelFor(int count, const std::function<void(int)>& work, int threadCount) {
    std::atomic<int> next = 0;
    const auto takeTurns = [&] {
        for (int index = next++; index < count; index = next++)
            work(index);
    };
    QSemaphore finished;
    const auto help = [&] {
        takeTurns();
        finished.release();
    };
    int helpers = 0;
    while (helpers + 1 < std::min(threadCount, count) && threads().pool.tryStart(help))
        ++helpers;
    takeTurns();
    finished.acquire(helpers);
}

void waitForDone() {
    Threads& all = threads();
    std::unique_lock lock(all.mutex);
    all.finished.wait(lock, [&all] { return all.awaited == 0; });
}

} // namespace serpentine::executor
