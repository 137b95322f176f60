#include "tests/app/cli/program.h"
#include "tests/app/data/home.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::samples;

namespace {

constexpr auto household = SOURCE_DIR "/tests/data/faults/household.sqlite";

/// Whether the step never came.
bool runDoomed(const QString& folder, const QString& fate, int step, const QStringList& action) {
    QProcess program;
    program.start(DOOMED_STORE, QStringList{folder, fate, QString::number(step)} + action);
    program.waitForFinished();
    return program.exitStatus() == QProcess::NormalExit && program.exitCode() == 0;
}

/// Without the boards, which are files.
QStringList storedIn(const QString& folder) {
    return linesOf(openStore(folder)).filter(QRegularExpression("^(?!board )"));
}

} // namespace

class InterruptionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aChangeThatIsKilledHappensWholeOrNotAtAll_data() {
        QTest::addColumn<QString>("action");
        for (const char* action :
             {"rename Ruca Rui", "merge Ruca Ana", "remove Ruca", "reset", "undo"})
            QTest::newRow(action) << action;
    }

    void aChangeThatIsKilledHappensWholeOrNotAtAll() {
        QFETCH(QString, action);
        const SecondReleaseFolder start;
        const QStringList before = storedIn(start.path());
        const CopiedFolder done(start.path());
        QVERIFY(runDoomed(done.path(), "kill", -1, action.split(u' ')));
        const QStringList after = storedIn(done.path());
        QVERIFY(before != after);

        int untouched = 0;
        for (int step = 1;; step += suite::isSanitized ? 7 : 1) {
            const CopiedFolder folder(start.path());
            const bool survived =
                runDoomed(folder.path(), "kill-at-sync", step, action.split(u' '));
            const QStringList now = storedIn(folder.path());
            QVERIFY2(now == before || now == after, qPrintable(QString::number(step)));
            if (survived)
                break;
            untouched += now == before ? 1 : 0;
        }
        QVERIFY(untouched > 0);
    }

    void aRestoreThatIsKilledLeavesNoGameUnderAFormerName() {
        for (int step = 1;; step += suite::isSanitized ? 7 : 1) {
            const ScratchFolder folder;
            folder.add("progress.ini",
                       contentsOf(SOURCE_DIR "/tests/data/faults/progress-renamed.ini"));
            const bool survived =
                runDoomed(folder.path(), "kill-at-sync", step, {"restore", household});
            Store store = openStore(folder.path());
            const qint64 games = must(store.games().count());
            QVERIFY(games == 0 || games == 200);
            must(backups::restore(store, household));
            QCOMPARE(starsIn(store), (QStringList{"Ana 4", "Max 4", "Ruca 5", "Zoe 6"}));
            QCOMPARE(must(store.games().count({.player = "Ruca"})), 56);
            if (survived) {
                QVERIFY(step > 5);
                break;
            }
        }
    }

    void twoRestoresAtOnceDoubleNothing() {
        for (int round = 0; round < 3; ++round) {
            const ScratchFolder folder;
            std::array<QProcess, 2> programs;
            for (QProcess& program : programs)
                program.start(cliPath,
                              {"scores", "restore", household, "--data-dir", folder.path()});
            for (QProcess& program : programs) {
                QVERIFY(program.waitForFinished());
                QCOMPARE(program.readAllStandardError(), "");
            }
            const Store store = openStore(folder.path());
            QCOMPARE(starsIn(store), (QStringList{"Ana 4", "Max 4", "Rui 5", "Zoe 6"}));
            QCOMPARE(must(store.games().count()), 200);
            QCOMPARE(must(store.playerData()).unfinished.size(), 14);
            QCOMPARE(filesUnder(store.folders().boards()).size(), 2);
        }
    }

    void aBackupThatIsKilledLeavesNoDraft() {
        const SecondReleaseFolder folder;
        openStore(folder.path());
        for (int step = 1;; ++step) {
            const ScratchFolder outside;
            const bool survived = runDoomed(folder.path(), "kill-at-sync", step,
                                            {"backup", outside.filePath("copy")});
            QCOMPARE(filesUnder(outside.path()).keys().filter(QRegularExpression("^(?!copy$)")),
                     QStringList());
            QCOMPARE(runCli({"scores", "players", "--data-dir", folder.path()}).status, 0);
            QCOMPARE(filesUnder(folder.path()).keys().filter(".part"), QStringList());
            if (survived) {
                QVERIFY(step > 1 && QFile::exists(outside.filePath("copy")));
                break;
            }
        }
    }

    void aSyncThatFailsIsNotTakenForASave() {
        const SecondReleaseFolder folder;
        openStore(folder.path());
        const QString path = folder.add("kept", "the old content");
        for (const char* action : {"write", "backup"}) {
            QVERIFY(!runDoomed(folder.path(), "fail-syncs", 1, {action, path}));
            QCOMPARE(contentsOf(path), "the old content");
        }
    }
};

SERPENTINE_TEST(InterruptionTest)
#include "interruption_test.moc"
