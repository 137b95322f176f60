#include "resources/jobs/background_job.h"
#include "resources/jobs/executor.h"
#include "resources/jobs/job_queue.h"
#include "tests/support/suite.h"

#include <QSemaphore>
#include <QThreadPool>

#include <numeric>

using namespace serpentine;

class BackgroundJobTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aJobTakesNoThreadThatPaintingWaitsFor() {
        std::optional<bool> onGlobalPool;
        BackgroundJob job;
        job.start(
            [](const BackgroundJob::Cancelled&) {
                return QThreadPool::globalInstance()->contains(QThread::currentThread());
            },
            [&](bool answer) { onGlobalPool = answer; });
        QTRY_VERIFY(onGlobalPool.has_value());
        QVERIFY(!*onGlobalPool);
    }

    void aQueueKeepsItsOrderAndDoesNotWaitForAnother() {
        QSemaphore gate;
        JobQueue blocked;
        blocked.add([&gate] { gate.acquire(); });
        std::vector<int> order;
        JobQueue queue;
        for (int job = 0; job < 100; ++job)
            queue.add([&order, job] { order.push_back(job); });
        queue.waitForDone();
        gate.release();
        std::vector<int> expected(100);
        std::iota(expected.begin(), expected.end(), 0);
        QCOMPARE(order, expected);
    }

    void aJobThatIsCancelledInItsQueueNeverRuns() {
        QSemaphore gate;
        JobQueue queue;
        queue.add([&gate] { gate.acquire(); });
        bool ran = false;
        BackgroundJob job(&queue);
        job.start([&ran](const auto&) { return ran = true; }, [](bool) {});
        job.cancel();
        gate.release();
        queue.waitForDone();
        QVERIFY(!ran);
    }

    void parallelLoopsMayBeNested() {
        std::vector<int> visits(400);
        executor::parallelFor(
            20,
            [&visits](int row) {
                executor::parallelFor(20, [&](int column) { ++visits[20 * row + column]; }, 20);
            },
            20);
        QCOMPARE(visits, std::vector(400, 1));
    }
};

SERPENTINE_TEST(BackgroundJobTest)
#include "background_job_test.moc"
