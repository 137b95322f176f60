#include "app/data/store.h"
#include "tests/app/cli/program.h"
#include "tests/app/data/sample_games.h"
#include "tests/support/samples.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <QFileInfo>

using namespace serpentine;

class CliWritesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
#ifndef Q_OS_LINUX
        QSKIP("Needs symbolic links, named pipes and a shell");
#endif
        samples::must(samples::openStore(data_.path()).add(samples::game(70)));
        data_.add("a.gems", samples::gems.toUtf8());
    }

    void aWriteFollowsLinksAndKeepsPermissions_data() {
        QTest::addColumn<QStringList>("call");
        QTest::newRow("backup") << scoresCall("backup");
        QTest::newRow("export") << scoresCall("export");
        QTest::newRow("convert") << QStringList{"convert", data_.filePath("a.gems")};
        QTest::newRow("record") << QStringList{"autoplay", "--game", "gems",
                                               "--moves",  "1",      "--record"};
    }

    void aWriteFollowsLinksAndKeepsPermissions() {
        QFETCH(QStringList, call);
        const ScratchFolder folder;
        const QString target = folder.filePath("deep/target");
        // The link is relative, dangles at first, and is reached through a linked folder.
        QVERIFY(QDir(folder.path()).mkpath("deep/er"));
        QVERIFY(QFile::link("../target", folder.filePath("deep/er/link")));
        QVERIFY(QFile::link("deep/er", folder.filePath("short")));
        call << folder.filePath("short/link");
        QCOMPARE(runCli(call).status, 0);
        QVERIFY(contentsOf(target).size() > 50);

        folder.add("deep/target", "old");
        QVERIFY(QFile::setPermissions(target, QFile::ReadOwner | QFile::WriteOwner));
        const auto permissions = QFile::permissions(target);
        QCOMPARE(runCli(call).status, 2);
        QCOMPARE(runCli(call + QStringList{"--force"}).status, 0);
        QVERIFY(QFileInfo(call.last()).isSymLink());
        QVERIFY(contentsOf(target).size() > 50);
        QCOMPARE(QFile::permissions(target), permissions);
    }

    void noCommandReplacesAFileUnlessForced_data() {
        QTest::addColumn<QStringList>("call");
        const QString puzzle = SOURCE_DIR "/tests/data/faults/one-move.gems";
        QTest::newRow("backup") << scoresCall("backup") + QStringList{"OUT"};
        QTest::newRow("export") << scoresCall("export") + QStringList{"OUT"};
        QTest::newRow("convert") << QStringList{"convert", puzzle, "OUT"};
        QTest::newRow("pack") << QStringList{"pack", "OUT", puzzle};
        QTest::newRow("generate") << QString("generate --moves 2 --seed 1 OUT").split(u' ');
        QTest::newRow("fill") << QStringList{"fill", puzzle, "OUT", "--moves", "1"};
        QTest::newRow("repair") << QStringList{"repair", puzzle, "OUT"};
        QTest::newRow("record")
            << QString("autoplay --game snake --size 6x6 --record OUT").split(u' ');
    }

    void noCommandReplacesAFileUnlessForced() {
        QFETCH(QStringList, call);
        const ScratchFolder folder;
        const QString path = call[call.indexOf("OUT")] = folder.add("mine", "precious");
        const Run refused = runCli(call);
        QCOMPARE(refused.status, 2);
        QVERIFY2(refused.err.contains("--force"), qPrintable(refused.err));
        QCOMPARE(contentsOf(path), "precious");
        QCOMPARE(runCli(call + QStringList{"--force"}).status, 0);
        QVERIFY(contentsOf(path).size() > 50);
        folder.add("mine", "");
        QCOMPARE(runCli(call).status, 0);
    }

    void aBackupReplacesOnlyABackupOfItsOwnFolderAndAnExportAnExport() {
        const ScratchFolder folder;
        const QString backup = folder.filePath("backup");
        const QString table = folder.filePath("table");
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(runCli(scoresCall("backup") << backup).status, 0);
            QCOMPARE(runCli(scoresCall("export") << table << "--separator" << "tab").status, 0);
        }
        const QByteArray before = contentsOf(backup);
        QCOMPARE(runCli(scoresCall("export") << backup).status, 2);
        QCOMPARE(runCli(scoresCall("backup") << table).status, 2);
        for (const auto& [action, status] : {std::pair("restore", 0), {"backup", 2}})
            QCOMPARE(
                runCli({"scores", action, backup, "--data-dir", folder.filePath("new")}).status,
                status);
        QCOMPARE(contentsOf(backup), before);
    }

    void aLimitOnTheSizeOfFilesIsNamed() {
        const Run run = inShell(R"(ulimit -f 1; "$@" out.replay; echo $?; ls)",
                                {"autoplay", "--game", "gems", "--record"});
        QCOMPARE(run.out, "2\n");
        QVERIFY2(run.err.contains("File too large"), qPrintable(run.err));
    }

    void anExportGoesThroughAPipe() {
        const Run run =
            inShell(R"(mkfifo pipe; cat pipe & "$@" pipe >/dev/null; wait; test -p pipe)",
                    scoresCall("export"));
        QCOMPARE(run.status, 0);
        QVERIFY2(run.out.contains("Ana,gems,timed"), qPrintable(run.out));
        QCOMPARE(run.err, "");
    }

    void anExportToStandardOutputIsTheTableAlone() {
        const Run run = inShell(R"(echo earlier >log; "$@" /dev/stdout >>log && cat log)",
                                scoresCall("export"));
        QVERIFY(run.out.startsWith("earlier\n"));
        QCOMPARE(run.out.count(u'\n'), 3);
    }

    void whatCannotBeStreamedReplacesNoStream() {
        for (const QStringList& call :
             {scoresCall("backup"), {"convert", data_.filePath("a.gems")}}) {
            const Run run = inShell(
                R"(mkfifo pipe; echo earlier >log; "$@" pipe; echo $?; "$@" /dev/stdout >>log; test -p pipe && cat log)",
                call);
            QCOMPARE(run.out, "2\nearlier\n");
        }
    }

    void noCommandDestroysItsInput() {
        const ScratchFolder folder;
        const QString arena = folder.add("a.arena", samples::arena.toUtf8());
        const QString level = folder.add("a.nsnake", samples::nsnake.toUtf8());
        QVERIFY(QFile::link(arena, folder.filePath("link.replay")));
        QVERIFY(QFile::link(level, folder.filePath("link.arena")));
        for (const QString& output : {arena, folder.filePath("link.replay")}) {
            const Run run =
                runCli({"autoplay", "--game", "snake", "--board", arena, "--record", output});
            QCOMPARE(run.status, 2);
            QVERIFY2(run.err.contains("being read"), qPrintable(run.err));
        }
        QCOMPARE(runCli({"convert", level, folder.filePath("link.arena")}).status, 2);
        QCOMPARE(contentsOf(arena), samples::arena.toUtf8());
        QCOMPARE(contentsOf(level), samples::nsnake.toUtf8());
    }

    void tidyingABoardInPlaceKeepsItsComments() {
        const ScratchFolder folder;
        const QString path = folder.add("a.arena", "// mine\n" + samples::arena.toUtf8());
        QCOMPARE(runCli({"convert", path, path}).status, 0);
        QVERIFY(contentsOf(path).startsWith("serpentine: arena 3\n// mine\ntitle"));
    }

    void aMistypedDataFolderIsNamedAndNotCreated() {
        const ScratchFolder folder;
        const QString old = folder.add("old", "a good backup");
        const auto in = [](const QString& dataDir, const QStringList& call) {
            return runCli(QStringList{"scores", "--data-dir", dataDir} + call);
        };
        const QString typo = folder.filePath("typo");
        for (const QStringList& call : {QStringList{"backup", old},
                                        {"export", old},
                                        {"reset", "--yes"},
                                        {"undo"},
                                        {"list"}}) {
            const Run run = in(typo, call);
            QCOMPARE(run.status, call.first() == "list" ? 0 : 2);
            QVERIFY2(run.err.contains("typo: There is no score history"), qPrintable(run.err));
        }
        QCOMPARE(in(folder.path(), {"undo"}).status, 2);
        QCOMPARE(in(folder.path(), {"backup", old}).status, 2);
        QCOMPARE(contentsOf(old), "a good backup");
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList{"old"});
    }

    void aRestoreSaysWhatItSalvaged() {
        const ScratchFolder folder;
        const QString damaged = folder.add("damaged", contentsOf(samples::storeIn(data_.path())));
        samples::damagePage(damaged, samples::rootPageOf(damaged, "by_score"));
        const Run run =
            runCli({"scores", "restore", damaged, "--json", "--data-dir", folder.path()});
        QCOMPARE(run.status, 0);
        QCOMPARE(run["games"], 1);
        QCOMPARE(run["lost"], 0);
        QVERIFY2(run.err.contains("is damaged"), qPrintable(run.err));
    }

private:
    QStringList scoresCall(const QString& action) const {
        return {"scores", "--data-dir", data_.path(), action};
    }

    /// Runs a script in an empty folder, with the call as "$@".
    static Run inShell(const QString& script, const QStringList& call) {
        const ScratchFolder folder;
        return runProgram("sh", QStringList{"-c", R"(cd "$0"; )" + script, folder.path(), cliPath} +
                                    call);
    }

    ScratchFolder data_;
};

SERPENTINE_TEST(CliWritesTest)
#include "cli_writes_test.moc"
