#include "tests/app/cli/program.h"
#include "tests/support/earlier_text.h"
#include "tests/support/samples.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

using namespace serpentine;

namespace {

QByteArray puzzle(const QByteArray& bottomRows) {
    return "serpentine: gems 1\nrefill: no\ngoal: clear\nboard:\n. . . .\n. . . .\n" + bottomRows;
}

} // namespace

/// The commands that work on boards and replays.
class CliBoardsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void autoplayTakesTodaysRulesUnlessAskedForOthers() {
        const ScratchFolder folder;
        // Classic has not changed since rules 2.
        for (const auto& [mode, today] :
             {std::pair("--specials=full", "\nrules: 3\n"), {"--mode=classic", "\nrules: 2\n"}})
            for (const auto& [option, line] : {std::pair("--seed=1", today),
                                               {"--rules=2", "\nrules: 2\n"},
                                               {"--rules=1", "\nrules: 1\n"}}) {
                const QString path = folder.filePath("game.replay");
                QCOMPARE(runCli({"autoplay", "--game=gems", "--moves=20", "--force", mode, option,
                                 "--record", path})
                             .status,
                         0);
                QVERIFY(contentsOf(path).contains(line));
                QCOMPARE(runCli({"verify", path}).status, 0);
            }
    }

    void checkDescribesEachFile() {
        const QString gems = folder_.add("três.gems", samples::gems.toUtf8());
        const QString arena = folder_.add("a.arena", samples::arena.toUtf8());
        const Run run = runCli({"check", "--json", gems, arena});
        QCOMPARE(run.status, 0);
        QCOMPARE(run["file"], gems);
        QCOMPARE(run["game"], "gems");
        QCOMPARE(run["problems"], QVariantList());
        const QVariantMap expected{
            {"game", "snake"}, {"width", 6}, {"height", 4}, {"walls", 2}, {"starts", 1}};
        for (const auto& [key, value] : expected.asKeyValueRange())
            QCOMPARE(run.objects().value(1).value(key).toVariant(), value);
        QVERIFY(runCli({"check", gems}).out.contains("três.gems: A Gems board of 4×4. It is play"));
    }

    void checkTellsAWarningFromAFault() {
        const Run floating = checked("a.gems", puzzle(". . . r\nr r . .\n"));
        QCOMPARE(floating.status, 0);
        QVERIFY(floating["problems"].toStringList().value(0).contains("at d3 will fall"));
        QCOMPARE(checked("a.gems", puzzle(". . . .\nr g b y\n")).status, 1);
        QCOMPARE(checked("a.gems", puzzle("x . . .\nr r . r\n")).status, 1);
        const Run startless = checked("a.arena", samples::arena.toUtf8().replace('>', '.'));
        QCOMPARE(startless.status, 1);
        QCOMPARE(startless["problems"].toStringList(),
                 QStringList{"There is no start for a snake."});
    }

    void aBadFileDoesNotStopTheOthers() {
        const Run run = runCli({"check", "--json", folder_.add("cut.bpz", samples::bpz().left(20)),
                                folder_.add("whole.bpz", samples::bpz())});
        QCOMPARE(run.status, 2);
        QVERIFY(run.err.contains("cut.bpz: It is cut short at byte 20."));
        QCOMPARE(run["title"], "whole");
    }

    void solveNeverConfusesItsAnswers() {
        const auto solved = [this](const QByteArray& text) {
            return runCli({"solve", "--json", folder_.add("a.gems", text)});
        };
        const Run yes = solved(puzzle(". . . .\nr r . r\n"));
        QCOMPARE(yes.status, 0);
        QCOMPARE(yes["result"], "solved");
        QCOMPARE(yes["moves"].toStringList(), QStringList{"c4-d4"});
        QCOMPARE(yes["shortest"], true);

        const Run no = solved(puzzle("g . . .\nr r . r\n"));
        QCOMPARE(no.status, 1);
        QCOMPARE(no["result"], "impossible");

        const Run refilling = solved(puzzle(". . . .\nr r . r\n").replace("no", "yes"));
        QCOMPARE(refilling.status, 1);
        QCOMPARE(refilling["result"], "unknown");
        QCOMPARE(refilling["shortest"], false);
    }

    void solveSharesAHardPuzzleAmongItsThreads() {
        const Run run =
            runCli({"solve", "--json", SOURCE_DIR "/tests/data/gems/hard/solvable-3.gems"});
        QCOMPARE(run["moves"].toStringList().join(u' '),
                 "f5-g5 c5-c6 a8-b8 b8-c8 c8-d8 e7-e8 e7-e8");
        QCOMPARE(run["shortest"], true);
    }

    void convertKeepsTheBoard() {
        const QList<std::tuple<QString, QByteArray, QString>> cases{
            {"in.bpz", samples::bpz(), "out.gems"},
            {"in.gnl", samples::gnl().toUtf8(), "out.arena"},
            {"in.nsnake", samples::nsnake.toUtf8(), "out.arena"}};
        for (const auto& [name, bytes, output] : cases) {
            const QString source = folder_.add(name, bytes);
            const QString target = folder_.filePath(output);
            QCOMPARE(runCli({"convert", "--force", source, target}).status, 0);
            QVERIFY(contentsOf(target).startsWith("serpentine: "));
            QList<QJsonObject> both = runCli({"check", "--json", source, target}).objects();
            QCOMPARE(both.size(), 2);
            both[1]["file"] = source;
            QCOMPARE(both[0], both[1]);
        }
    }

    void generateGivesTheLengthAskedFor() {
        const auto generated = [this](const QString& seed) {
            const QString path = folder_.filePath("new.gems");
            runCli({"generate", "--moves", "3", "--seed", seed, "--force", path});
            return contentsOf(path).split(':').last();
        };
        QCOMPARE(generated("5"), generated("5"));
        QVERIFY(generated("5") != generated("6"));
        const Run solution = runCli({"solve", "--json", folder_.filePath("new.gems")});
        QCOMPARE(solution["moves"].toList().size(), 3);
        QCOMPARE(solution["shortest"], true);
        QVERIFY(contentsOf(folder_.filePath("new.gems")).startsWith("serpentine: gems 3\n"));
    }

    void convertKeepsTheRulesOfEachVersion() {
        for (const int version : {1, 2, 3}) {
            const QString name = QString("version-%1.gems").arg(version);
            const QString sample = SOURCE_DIR "/tests/data/gems/" + name;
            QCOMPARE(runCli({"convert", sample, folder_.filePath(name)}).status, 0);
            const QByteArray saved = contentsOf(folder_.filePath(name));
            QCOMPARE(saved.contains("rules-version"), version < 3);
            QCOMPARE(asEarlierText(saved.toStdString(), version), contentsOf(sample).toStdString());
        }
    }

    void gemsAutoplayFollowsItsOptions() {
        const auto played = [](const QString& options) {
            return runCli(("autoplay --json --game gems --moves 300 " + options).split(u' '));
        };
        const auto score = [&](const QString& options) {
            return played(options)["mean_score"].toDouble();
        };
        const Run two = played("--bot random --specials none --games 2 --seed 8");
        QCOMPARE(two["moves"], 600);
        QVERIFY(two["moves_per_second"].toDouble() > 0 && two["gems_per_move"].toDouble() > 3);
        QCOMPARE(two["mean_score"].toDouble() * 2,
                 score("--bot random --specials none --seed 8") +
                     score("--bot random --specials none --seed 9"));
        QVERIFY(score("--bot best") > score("--bot random"));
        QVERIFY(score("--specials full") > score("--specials none"));
    }

    void snakeAutoplayFillsAnOpenArena() {
        const Run run = runCli({"autoplay", "--json", "--game", "snake", "--size", "8x6", "--edges",
                                "solid", "--games", "3"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run["games"], 3);
        QCOMPARE(run["won"], 3);
        QVERIFY(run["mean_score"].toDouble() >= 45);
        QVERIFY(run["mean_steps"].toDouble() > run["mean_score"].toDouble());
    }

    void classicIsPlayedToItsEndOrToTheCap() {
        const auto played = [](const QString& options) {
            return runCli(("autoplay --json --game gems " + options).split(u' '));
        };
        const int hard = played("--mode classic --moves 5000")["moves"].toInt();
        QVERIFY(hard >= 40 &&
                hard < played("--mode classic --colours 5 --moves 5000")["moves"].toInt());
        QCOMPARE(played("--mode classic --bot strong --moves 7")["moves"], 7);
        for (const char* wrong : {"--colours 5", "--mode zen", "--mode classic --colours 4",
                                  "--mode classic --specials none"})
            QCOMPARE(played(wrong).status, 2);
    }

    void rateGivesWinRatesWhereThereIsAGoal() {
        const QString boards = SOURCE_DIR "/resources/boards/";
        const QStringList call{"rate",
                               "--json",
                               "--games",
                               "8",
                               "--seed",
                               "3",
                               boards + "journey/19-cargo.gems",
                               boards + "puzzles/01-first-light.gems",
                               boards + "campaign/01-meadow.arena"};
        const Run run = runCli(call);
        QCOMPARE(run.status, 0);
        QVERIFY(run["random"].toDouble() < 0.5 && run["best"].toDouble() > 0.5 &&
                run["strong"].toDouble() > 0.5);
        QVERIFY(run["strong"].toDouble() <= 1);
        QCOMPARE(run.objects().at(1).keys(), QStringList({"file", "game"}));
        QCOMPARE(run.objects().at(2)["game"], "snake");
        QCOMPARE(run.objects().at(2)["hard"], 1);
        const Run again = runCli(call + QStringList{"missing.gems"});
        QCOMPARE(again.status, 2);
        QCOMPARE(again.out, run.out);
    }

    void rateSharesOutTheRoundsOfAnArenaWithoutAGoal() {
        const QString path = folder_.add("small.arena", "serpentine: arena 1\nboard:\n>.......\n" +
                                                            QByteArray("........\n").repeated(7));
        const Run run = runCli({"rate", "--json", "--games", "4", path});
        const double strong = run["hard"].toDouble() + run["expert"].toDouble();
        QVERIFY(strong >= 0.5);
        QVERIFY(strong + run["easy"].toDouble() + run["medium"].toDouble() <= 1);
    }

    void versusCountsEachBotsWinsWhicheverSeatItHas() {
        const Run run = runCli({"autoplay", "--json", "--game", "snake", "--mode", "versus",
                                "--bots", "Easy, hard", "--size", "24x16", "--games", "10"});
        QCOMPARE(run["bots"].toStringList(), QStringList({"easy", "hard"}));
        const QVariantList wins = run["wins"].toList();
        QVERIFY(wins.value(1).toInt() >= 7);
        QCOMPARE(wins.value(0).toInt() + wins.value(1).toInt() + run["draws"].toInt(), 10);
    }

    void aDailyIsPlayedUnderTodaysRulesWithItsTargets() {
        // Its par was 0 under the rules of its day.
        const Run run = runCli(
            {"autoplay", "--json", "--game", "snake", "--mode", "daily", "--seed", "20261226"});
        const QVariantList targets = run["targets"].toList();
        QCOMPARE(targets.size(), 3);
        QVERIFY(targets[0].toInt() < targets[1].toInt() && targets[1].toInt() < targets[2].toInt());
        QVERIFY(targets[1].toInt() >= 15 && targets[1].toInt() <= 60);
        QVERIFY(run["mean_score"].toInt() >= targets[0].toInt());
        QVERIFY(run["mean_steps"].toInt() <= 500);
    }

    void aRecordedGameVerifiesUntilItIsAltered_data() {
        QTest::addColumn<QStringList>("options");
        QTest::newRow("gems") << QStringList{"gems", "--moves", "40", "--specials", "bombs"};
        QTest::newRow("strong") << QStringList{"gems", "--moves", "10", "--bot", "strong"};
        QTest::newRow("classic") << QStringList{"gems", "--mode", "classic", "--colours", "6"};
        QTest::newRow("snake") << QStringList{"snake", "--size", "6x6"};
        QTest::newRow("daily") << QStringList{"snake", "--mode", "daily", "--seed", "20270108"};
        QTest::newRow("variants") << QStringList{"snake", "--size", "12x10", "--variants",
                                                 "twin,Mirror"};
        QTest::newRow("rivals") << QStringList{
            "snake", "--board", SOURCE_DIR "/resources/boards/campaign/58-picnic.arena"};
        QTest::newRow("level") << QStringList{"snake", "--board",
                                              folder_.add("b.nsnake", samples::nsnake.toUtf8())};
    }

    void aRecordedGameVerifiesUntilItIsAltered() {
        QFETCH(QStringList, options);
        const QString path = folder_.filePath("game.replay");
        const Run game = runCli(
            QStringList{"autoplay", "--json", "--force", "--record", path, "--game"} + options);
        QCOMPARE(game.status, 0);
        const Run honest = runCli({"verify", "--json", path});
        QCOMPARE(honest.status, 0);
        QCOMPARE(honest["valid"], true);
        QCOMPARE(honest["score"], game["mean_score"]);

        const QByteArray text = contentsOf(path);
        folder_.add("game.replay", QByteArray(text).replace("\nscore: ", "\nscore: 1"));
        const Run boasted = runCli({"verify", "--json", path});
        QCOMPARE(boasted.status, 1);
        QCOMPARE(boasted["valid"], false);
        QCOMPARE(boasted["score"], honest["score"]);

        folder_.add("game.replay", QByteArray(text).replace("inputs:\n", "inputs:\n0 a1-h8\n"));
        const Run illegal = runCli({"verify", path});
        QCOMPARE(illegal.status, 1);
        QVERIFY2(illegal.out.contains("“a1-h8” at tick 0"), qPrintable(illegal.out));
    }

private:
    Run checked(const QString& name, const QByteArray& contents) const {
        return runCli({"check", "--json", folder_.add(name, contents)});
    }

    ScratchFolder folder_;
};

SERPENTINE_TEST(CliBoardsTest)
#include "cli_boards_test.moc"
