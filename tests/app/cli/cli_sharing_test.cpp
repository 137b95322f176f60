#include "tests/app/cli/program.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

using namespace serpentine;

namespace {

const QString sharingSamples = SOURCE_DIR "/tests/data/sharing/";

QByteArray puzzleEndingIn(const QByteArray& row) {
    return "serpentine: gems 1\ntitle: Tiny\nrefill: no\ngoal: "
           "clear\nboard:\n......\n......\n......\n" +
           row;
}

} // namespace

class CliSharingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyCommandReadsThePicture() {
        const ScratchFolder folder;
        const QString board = folder.add("tiny.gems", puzzleEndingIn("rrbrbb"));
        const QString picture = folder.filePath("tiny.png");
        const Run shared = runCli({"share", "--json", board, "--picture", picture});
        QCOMPARE(shared.err, "");
        QCOMPARE(shared["picture"].toString(), picture);
        QVERIFY(contentsOf(picture).startsWith("\x89PNG"));

        QCOMPARE(runCli({"check", "--json", picture})["title"].toString(), "Tiny");
        QVERIFY(runCli({"solve", picture}).out.contains("c4-d4"));
        QCOMPARE(runCli({"share", "--json", picture})["code"], shared["code"]);
        QCOMPARE(runCli({"convert", picture, folder.filePath("back.gems")}).status, 0);
        QCOMPARE(runCli({"share", "--json", folder.filePath("back.gems")})["code"], shared["code"]);
    }

    void aPictureReplacesNothingUnasked() {
        const ScratchFolder folder;
        const QString board = folder.add("tiny.gems", puzzleEndingIn("rrbrbb"));
        const QString photo = folder.add("photo.png", "precious");
        QCOMPARE(runCli({"share", board, "--picture", photo}).status, 2);
        QCOMPARE(runCli({"share", board, "--picture", board, "--force"}).status, 2);
        QCOMPARE(runCli({"share", board, "--picture", folder.filePath("a.jpg")}).status, 2);
        QCOMPARE(contentsOf(photo), "precious");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 2);
    }

    void anyOtherPictureGetsAMessageThatFits() {
        const ScratchFolder folder;
        const QByteArray jpeg = QByteArray::fromHex("ffd8ffe000104a46494600");
        for (const QString& path :
             {QString(SOURCE_DIR "/resources/art/icon.png"), folder.add("small.jpg", jpeg),
              folder.add("large.jpg", jpeg + QByteArray(17 << 20, 'x'))})
            for (const char* command : {"check", "verify"}) {
                const Run run = runCli({command, path});
                QCOMPARE(run.status, 2);
                QVERIFY2(run.err.contains("This picture has no game in it"), qPrintable(run.err));
            }
    }

    void aReplayTravelsAsACodeAMessageAndAPicture() {
        const ScratchFolder folder;
        const QString replay = folder.filePath("game.replay");
        runCli({"autoplay", "--game", "gems", "--games", "1", "--record", replay});
        const QVariant score = runCli({"verify", "--json", replay})["score"];
        QVERIFY(score.toInt() > 0);
        const QString picture = folder.filePath("game.png");
        const QString code = runCli({"share", replay, "--picture", picture}).out.trimmed();
        const QString message = folder.add("chat.txt", "Ana: look!\n> " + code.toUtf8() + "\nBye");
        for (const QString& source : {code, message, picture}) {
            const Run run = runCli({"verify", "--json", source});
            QCOMPARE(run.status, 0);
            QCOMPARE(run["score"], score);
            QVERIFY(runCli({"check", source}).err.contains("It is a replay, not a board."));
        }
        QVERIFY(runCli({"verify", code.chopped(5)}).err.contains("cut short"));

        const QString forged =
            folder.add("forged.replay", contentsOf(replay).replace("\nscore: ", "\nscore: 9"));
        QCOMPARE(runCli({"verify", runCli({"share", forged}).out.trimmed()}).status, 1);
        const Run drawn = runCli({"share", forged, "--picture", folder.filePath("forged.png")});
        QVERIFY2(drawn.err.contains("does not give the result"), qPrintable(drawn.err));
        QVERIFY(!QFile::exists(folder.filePath("forged.png")));
    }

    void theStoredPictureAndResultStillOpen() {
        QCOMPARE(runCli({"check", "--json", sharingSamples + "picture-1.png"})["title"].toString(),
                 "Tiny");
        const Run run = runCli({"verify", "--json", sharingSamples + "result-1.txt"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.objects().size(), 3);
        QCOMPARE(run["player"].toString(), "Ana");
    }

    void aPictureOpensWithoutTheSystemsFileTypes() {
        const ScratchFolder empty;
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"XDG_DATA_DIRS", "XDG_DATA_HOME"})
            environment.insert(name, empty.path());
        process.setProcessEnvironment(environment);
        process.start(cliPath, {"check", sharingSamples + "picture-1.png"});
        QVERIFY(process.waitForFinished(-1));
        QVERIFY(process.readAllStandardOutput().contains("It is playable."));
    }

    void anImpossiblePuzzleIsSharedWithAWarning() {
        const ScratchFolder folder;
        const QString good = folder.add("good.gems", puzzleEndingIn("rrbrbb"));
        const QString bad = folder.add("bad.gems", puzzleEndingIn("rrbrgb"));
        const Run run = runCli({"share", bad});
        QVERIFY(run.status == 0 && run.out.startsWith("serp"));
        QVERIFY(run.err.contains("Nobody can win this board."));
        const QString pack = folder.filePath("both.pack");
        runCli({"pack", pack, good, bad});
        QCOMPARE(runCli({"share", "--json", pack})["warnings"].toStringList(),
                 QStringList{"Nobody can win board 2, “Tiny”."});
    }

    void onlyAGoalThatCannotBeMetGetsAWarning() {
        const ScratchFolder folder;
        const auto warningsOn = [&folder](const QByteArray& text) {
            const Run run =
                runCli({"share", "--json", folder.add("board.txt", "serpentine: " + text)});
            return run.status == 0 ? run["warnings"].toStringList().size() : -1;
        };
        const QByteArray random = "\nboard:\n" + QByteArray("??????\n").repeated(6);
        QCOMPARE(warningsOn("gems 3\ngoal: collect 5 red, all ice" + random), 0);
        QCOMPARE(warningsOn("gems 3\ngoal: clear" + random), 1);
        QCOMPARE(warningsOn("arena 3\ngoal: 5\nboard:\n..>.\n....\n....\n...."), 0);
        QCOMPARE(warningsOn("arena 3\ngoal: 99\nboard:\n..>.\n....\n....\n...."), 1);
    }

    void aPackKeepsItsWordsWhenItGrows() {
        const ScratchFolder folder;
        const QString board = folder.add("tiny.gems", puzzleEndingIn("rrbrbb"));
        const QString pack = folder.filePath("gift.pack");
        runCli(
            {"pack", pack, board, "--greeting", "Hi", "--closing", "Bye", "--scenery", "Harbour"});
        QCOMPARE(runCli({"pack", "--json", pack, board, pack})["boards"].toInt(), 2);
        QVERIFY(contentsOf(pack).contains("note: Hi\nclosing: Bye\nscenery: harbour\n"));
    }
};

SERPENTINE_TEST(CliSharingTest)
#include "cli_sharing_test.moc"
