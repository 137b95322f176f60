#include "tests/app/cli/program.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

using namespace serpentine;

namespace {

Run runDuels(const QStringList& options) {
    return runCli(QStringList{"autoplay", "--json", "--game", "gems", "--mode", "duel"} + options);
}

} // namespace

class CliDuelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void reportsWhoWonAndRecordsTheFirstGame() {
        const ScratchFolder folder;
        const QString replay = folder.filePath("duel.replay");
        const Run run = runDuels(
            {"--bots", "Random, best", "--games", "40", "--seed", "3", "--record", replay});
        QCOMPARE(run.objects().value(0).keys(),
                 (QStringList{"bots", "draws", "games", "starter_wins", "wins"}));
        QCOMPARE(run["bots"].toStringList(), (QStringList{"random", "best"}));
        const QVariantList wins = run["wins"].toList();
        QCOMPARE(wins[0].toInt() + wins[1].toInt() + run["draws"].toInt(), 40);
        QVERIFY(wins[1].toInt() > 35);
        // The better bot wins nearly all, and starts every other game.
        QVERIFY(qAbs(run["starter_wins"].toInt() - 20) < 5);
        QCOMPARE(runCli({"verify", replay}).status, 0);
        QVERIFY(contentsOf(replay).contains("seed: 3\n"));
    }

    void refusesWhatADuelHasNoUseFor() {
        const QList<QStringList> wrong{{},
                                       {"--bots", "best"},
                                       {"--bots", "best,expert"},
                                       {"--bots", "best,best", "--moves", "5"},
                                       {"--bots", "best,best", "--boosters", "bomb"},
                                       {"--bots", "best,best", "--boosters", "bomb,hammer"}};
        for (const QStringList& options : wrong)
            QVERIFY2(runDuels(options).status == 2, qPrintable(options.join(u' ')));
        QVERIFY(runCli({"autoplay", "--game", "gems", "--bots", "best,best"})
                    .err.contains("--mode duel"));
    }
};

SERPENTINE_TEST(CliDuelTest)
#include "cli_duel_test.moc"
