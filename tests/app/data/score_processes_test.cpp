#include "app/data/sql/database.h"
#include "app/data/store.h"
#include "tests/app/data/sample_games.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QSet>
#include <QTemporaryDir>
#include <QThread>

#include <array>

using namespace serpentine;
using namespace serpentine::samples;

namespace {

class Writer : public QProcess {
public:
    bool prepare(const QString& folder, int games) {
        setProcessChannelMode(ForwardedErrorChannel);
        start(SCORE_WRITER, {folder, QString::number(games)});
        return waitForReadyRead() && readLine().trimmed() == "ready";
    }

    void go() {
        write("\n");
        waitForBytesWritten();
    }

    QSet<QUuid> reported() {
        QSet<QUuid> ids;
        while (canReadLine())
            ids.insert(QUuid::fromString(QString::fromLatin1(readLine().trimmed())));
        return ids;
    }
};

QSet<QUuid> storedIds(const QString& folder) {
    const Store store = openStore(folder);
    QSet<QUuid> ids;
    must(store.games().forEach({}, {}, [&](const GameRecord& game) { ids.insert(game.id); }));
    return ids;
}

} // namespace

class ScoreProcessesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// KILLS asks for more than 200.
    void killsLoseNoReportedScore() {
        constexpr int killsOfEach = 20;
        const int kills = std::max(200, qEnvironmentVariableIntValue("KILLS"));
        Random random(6);
        qsizetype scores = 0;
        int killsInMidWrite = 0;
        for (int history = 0; history < kills / killsOfEach; ++history) {
            const QTemporaryDir dir;
            const QString file = storeIn(dir.path());
            QSet<QUuid> reported;
            for (int kill = 0; kill < killsOfEach; ++kill) {
                Writer writer;
                QVERIFY(writer.prepare(dir.path(), 1'000'000));
                writer.go();
                // The first kill strikes while the file is being created, the rest among inserts.
                QVERIFY(kill == 0 || writer.waitForReadyRead());
                QThread::usleep(static_cast<unsigned long>(random.below(4000)));
                writer.kill();
                QVERIFY(writer.waitForFinished());
                reported += writer.reported();
                killsInMidWrite += QFile::exists(file + "-journal") ? 1 : 0;
            }
            QVERIFY(reported.size() >= killsOfEach - 1);
            scores += reported.size();
            const QSet<QUuid> stored = storedIds(dir.path());
            QVERIFY(stored.contains(reported));
            QCOMPARE(must(openStore(dir.path()).games().count()), stored.size());
            QCOMPARE(Database(file, Database::Access::Read, {}).value("PRAGMA integrity_check"),
                     "ok");
        }
        QVERIFY(killsInMidWrite > 0);
        qInfo() << kills << "kills," << killsInMidWrite << "in mid-write," << scores
                << "scores kept";
    }

    void twoCopiesLoseAndDoubleNothingFromTheFirstLaunchOn() {
        constexpr int gamesEach = 15;
        for (int launch = 0; launch < 10; ++launch) {
            const QTemporaryDir dir;
            const QString folder = dir.filePath("not/there/yet");
            std::array<Writer, 2> writers;
            for (Writer& writer : writers)
                QVERIFY(writer.prepare(folder, gamesEach));
            for (Writer& writer : writers)
                writer.go();
            QSet<QUuid> reported;
            for (Writer& writer : writers) {
                QVERIFY(writer.waitForFinished());
                reported += writer.reported();
            }
            QCOMPARE(reported.size(), 2 * gamesEach);
            QCOMPARE(storedIds(folder), reported);
            QCOMPARE(must(openStore(folder).games().count()), 2 * gamesEach);
        }
    }
};

SERPENTINE_TEST(ScoreProcessesTest)
#include "score_processes_test.moc"
