#include "tests/app/cli/program.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <QJsonArray>

using namespace serpentine;

namespace {

QByteArray puzzleOf(const QByteArray& rows) {
    return "serpentine: gems 1\nrefill: no\ngoal: clear\nboard:\n" + rows;
}

const QString storedArena = SOURCE_DIR "/tests/data/snake/version-1.arena";
const QString storedPack = SOURCE_DIR "/tests/data/sharing/version-1.pack";

} // namespace

class CliDesignTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fillWritesAPuzzleOfThatLengthOrNothing() {
        const ScratchFolder folder;
        const QString shape = folder.add("shape.gems", puzzleOf("....\nr???\n????\n????\n"));
        const QString out = folder.filePath("out.gems");
        const Run none = runCli({"fill", shape, out, "--moves", "5"});
        QCOMPARE(none.status, 1);
        QVERIFY(none.out.contains("4 moves at the most"));
        QCOMPARE(runCli({"fill", shape, out}).status, 2);
        QCOMPARE(runCli({"fill", storedArena, out, "--moves", "3"}).status, 2);
        QVERIFY(!QFile::exists(out));

        QCOMPARE(runCli({"fill", shape, out, "--moves", "3", "--seed", "7"}).status, 0);
        const Run solved = runCli({"solve", "--json", out});
        QVERIFY(solved["shortest"].toBool());
        QCOMPARE(solved["moves"].toList().size(), 3);
        QVERIFY(contentsOf(out).contains(". . . .\nr "));
    }

    void fillTakesADifficulty() {
        const ScratchFolder folder;
        const QString shape = folder.add("shape.gems", puzzleOf("?????\n?????\n?????\n?????\n"));
        const QString out = folder.filePath("out.gems");
        QCOMPARE(runCli({"fill", shape, out, "--difficulty", "cruel"}).status, 2);
        const QString tiny = folder.add("tiny.gems", puzzleOf("....\n....\n....\n??.?\n"));
        QCOMPARE(runCli({"fill", tiny, out, "--difficulty", "hard"}).status, 1);
        QVERIFY(!QFile::exists(out));
        const Run hard = runCli({"fill", "--json", shape, out, "--difficulty", "hard"});
        QCOMPARE(hard["difficulty"].toString(), "hard");
        QCOMPARE(runCli({"solve", "--json", out})["moves"].toList().size(), hard["moves"].toInt());
    }

    void onlyProvedReasonsAreGiven() {
        const ScratchFolder folder;
        const QString samples = SOURCE_DIR "/tests/data/gems/";
        const Run repair =
            runCli({"repair", samples + "heart-wrong-reason.gems", folder.filePath("out.gems")});
        QVERIFY2(repair.out.contains("1 gem ") && !repair.out.contains("green"),
                 qPrintable(repair.out));
        const Run check = runCli({"check", samples + "stuck-relic.gems"});
        QVERIFY(check.status == 1 && check.out.contains("relic at a1 can never come down"));
    }

    void repairSaysWhatItChangedOrWritesNothing() {
        const ScratchFolder folder;
        const QString out = folder.filePath("out.gems");
        QCOMPARE(
            runCli({"repair", folder.add("rock.gems", puzzleOf("....\n....\n....\nrb.x\n")), out})
                .status,
            1);
        QVERIFY(!QFile::exists(out));
        const QString drawn =
            folder.add("drawn.gems", puzzleOf("......\n......\n......\nrrbrbg\n"));
        QVERIFY(runCli({"repair", drawn, out}).out.contains("(blue: 2, green: 1)"));
        QCOMPARE(runCli({"repair", "--json", "--force", drawn, out})["cells"].toStringList(),
                 QStringList{"f4"});
        QCOMPARE(runCli({"solve", out}).status, 0);
    }

    void aSharedCodeComesBackFromAMessage() {
        const ScratchFolder folder;
        const QString sent = SOURCE_DIR "/tests/data/sharing/version-2.pack";
        const Run shared = runCli({"share", sent});
        QCOMPARE(shared.out.count(u'\n'), 1);
        const QString message =
            folder.add("mail.txt", "Hello\n> " + shared.out.toUtf8().insert(70, "\n> ") + "Bye");
        QCOMPARE(runCli({"convert", message, folder.filePath("back.pack")}).status, 0);
        QCOMPARE(contentsOf(folder.filePath("back.pack")), contentsOf(sent));
        QCOMPARE(runCli({"convert", message, message}).status, 2);
        QCOMPARE(runCli({"convert", message, folder.filePath("back.gems")}).status, 2);
        const Run cut = runCli({"check", folder.add("cut.txt", shared.out.left(90).toUtf8())});
        QVERIFY(cut.status == 2 && cut.err.contains("cut short"));
    }

    void eachBoardOfAPackGetsALine() {
        const ScratchFolder folder;
        const QString pack = folder.filePath("Mine.pack");
        const QString untitled =
            folder.add("first.gems", puzzleOf("......\n......\n......\nrrbrbb\n"));
        QCOMPARE(runCli({"pack", pack, untitled, folder.filePath("missing.gems")}).status, 2);
        QCOMPARE(runCli({"pack", untitled, untitled}).status, 2);
        QVERIFY(!QFile::exists(pack));
        QCOMPARE(runCli({"pack", pack, untitled, "--author", "Ana"}).status, 0);
        QCOMPARE(runCli({"pack", "--json", pack, pack, storedPack})["boards"].toInt(), 4);
        QVERIFY(contentsOf(pack).startsWith(
            "serpentine: pack 2\ntitle: Mine\nauthor: Ana\ncount: 4\nunlock: no\n"));
        for (const QStringList& call :
             {QStringList{"check", pack}, {"solve", pack}, {"rate", pack, "--games", "1"}}) {
            QCOMPARE(runCli(call).out.count(u'\n'), 4);
            const QList<QJsonObject> lines = runCli(call + QStringList{"--json"}).objects();
            QCOMPARE(lines.value(0)["title"].toString(), "first");
            QCOMPARE(lines.value(1)["title"].toString(), "Yard");
            QCOMPARE(lines.value(3)["board"].toInt(), 4);
        }
        QCOMPARE(runCli({"solve", "--json", pack})["result"].toString(), "solved");
    }
};

SERPENTINE_TEST(CliDesignTest)
#include "cli_design_test.moc"
