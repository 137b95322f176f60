#include "resources/jobs/threaded_pipeline.h"
#include "tests/support/suite.h"

#include <QSemaphore>
#include <QThread>

#include <vector>

using namespace serpentine;

class ThreadedPipelineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachJobIsDoneOnceByItsTurn() {
        constexpr std::size_t ahead = 32;
        for (const int helpers : {0, 1, 3}) {
            std::vector<int> runs(5000);
            ThreadedPipeline pipeline(helpers);
            for (std::size_t job = 0; job < runs.size() + ahead; ++job) {
                if (job < runs.size())
                    pipeline.add([&runs, job] { ++runs[job]; });
                if (job < ahead)
                    continue;
                pipeline.finishOldest();
                QCOMPARE(runs[job - ahead], 1);
            }
        }
    }

    void aPileOfJobsIsDoneWithoutTheCaller() {
        constexpr int pile = 16;
        QSemaphore done;
        ThreadedPipeline pipeline(1);
        // The helper is started for the first pile, and woken for the others.
        for (int round = 0; round < 3; ++round) {
            for (int job = 0; job < pile; ++job)
                pipeline.add([&done] { done.release(); });
            QVERIFY(done.tryAcquire(1, 10'000));
            for (int job = 0; job < pile; ++job)
                pipeline.finishOldest();
            QVERIFY(done.tryAcquire(pile - 1));
        }
    }

    void aSingleJobStaysWithTheCaller() {
        ThreadedPipeline pipeline(3);
        const QThread* ranOn = nullptr;
        pipeline.add([&ranOn] { ranOn = QThread::currentThread(); });
        pipeline.finishOldest();
        QCOMPARE(ranOn, QThread::currentThread());
    }
};

SERPENTINE_TEST(ThreadedPipelineTest)
#include "threaded_pipeline_test.moc"
