#include "resources/jobs/background_job.h"
#include "tests/support/suite.h"

#include <QThreadPool>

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
};

SERPENTINE_TEST(BackgroundJobTest)
#include "background_job_test.moc"
