#include "tests/app/cli/program.h"
#include "tests/app/data/home.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QRegularExpression>

using namespace serpentine;
using samples::must;
using samples::starsIn;

/// These samples were made by release 2, and none may ever be made again.
class Release2Test : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void scriptsReadTheSameScores() {
        const SecondReleaseFolder folder;
        const Run run = runCli({"scores", "list", "--json", "--data-dir", folder.path()});
        // Only the key `outcome` is new.
        QCOMPARE(run.out.count(R"("outcome":)"), 11);
        QCOMPARE(QString(run.out).remove(QRegularExpression(R"("outcome":[^,]+,)")).toUtf8(),
                 contentsOf(SOURCE_DIR "/tests/data/release-2/scores.jsonl"));
        QCOMPARE(run.err, "");
    }

    void theWindowOpensOnThePlayersAndTheirUnfinishedGames() {
        const SecondReleaseFolder folder;
        for (int launch = 0; launch < 2; ++launch) {
            TestWindow app({}, folder.path());
            const Roster& roster = app.profile.roster;
            QCOMPARE(roster.current().name, "Ruca");
            QCOMPARE(roster.find("Ana")->choices.value("gems/colours"), "6");
            QCOMPARE(roster.findByAnyName("Beatriz")->totalStars(), 12);
            QVERIFY(roster.current().marks.contains("lessons/snake/introduction"));
            QCOMPARE(app.profile.settings.valueOf(Settings::themeChoice()), "light");
            app.finishStoreJobs();
            app.click("gems/play");
            QCOMPARE(app.gems().game().movesMade(), 2);
            QVERIFY2(app.panelText().contains("Ana"), "The rival is there too.");
        }
        QVERIFY(!QFile::exists(folder.filePath("unfinished")));
    }

    void itsResetMergeAndRemovalAreUndone() {
        samples::Home<SecondReleaseFolder> home;
        QCOMPARE(must(deletions::undo(home.store)).games, 2);
        must(deletions::undo(home.store, UndoSeries::Players));
        QCOMPARE(must(deletions::undo(home.store, UndoSeries::Players)).games, 2);
        QCOMPARE(starsIn(home.store),
                 (QStringList{"Ana 9", "Beatriz 3", "Maximiliano 3", "Ruca 6", "Zoë 3"}));
        for (const QString name : {"Beatriz", "Maximiliano"}) {
            QCOMPARE(must(home.store.games().count({.player = name, .fairOnly = true})), 2);
            QCOMPARE(home.contents().filter(name + " unfinished").size(), 1);
        }
    }

    void itsBackupRestoresWholeAndIsKnownForThisFoldersOwn() {
        const QString backup = SOURCE_DIR "/tests/data/release-2/backup.sqlite";
        samples::Home<SecondReleaseFolder> old;
        samples::Home<> fresh;
        QVERIFY(backups::isOwn(old.store, backup) && !backups::isOwn(fresh.store, backup));
        fresh.restore(backup);
        QVERIFY(!backups::isOwn(fresh.store, backup) &&
                !backups::isOwn(fresh.store, old.folders.store()));
        QCOMPARE(fresh.contents(), old.contents());
        QCOMPARE(fresh.data().current()->name, "Ruca");
    }

    void gamesThatAKilledRestoreLeftUnderAFormerNameGoToTheirPlayer() {
        const ScratchFolder folder;
        folder.add("progress.ini",
                   contentsOf(SOURCE_DIR "/tests/data/faults/progress-renamed.ini"));
        folder.add("scores.sqlite", contentsOf(SOURCE_DIR "/tests/data/faults/household.sqlite"));
        const Store store = samples::openStore(folder.path());
        QCOMPARE(must(store.statistics().players()), (QStringList{"Ana", "Max", "Ruca", "Zoe"}));
        QCOMPARE(must(store.games().count({.player = "Ruca"})), 56);
    }
};

SERPENTINE_TEST(Release2Test)
#include "release_2_test.moc"
