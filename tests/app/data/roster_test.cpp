#include "tests/app/data/home.h"
#include "tests/support/desk.h"
#include "tests/support/disk_faults.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

using namespace serpentine;
using namespace serpentine::samples;

class RosterTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { folder_.emplace(); }

    void everyVersionOfProgressOpensWhole() {
        for (const QString version : {"1", "2", "3"}) {
            init();
            folder_->add("progress.ini",
                         contentsOf(SOURCE_DIR "/tests/data/profile-" + version + "/progress.ini"));
            folder_->add("settings.ini", "[preferences]\nplayer=Ana\ngems\\colours=5\n");
            QCOMPARE(Desk(path()).roster.stars("puzzles/first-light"), 3);
            Desk(path()).roster.add("Rui");
            QVERIFY(!QFile::exists(folder_->filePath("progress.ini")));
            QCOMPARE(QDir(path()).entryList({"*damaged*"}), QStringList());
            const Desk desk(path());
            QCOMPARE(desk.roster.current().name, "Ana");
            QCOMPARE(desk.roster.stars("puzzles/first-light"), 3);
            QCOMPARE(desk.roster.current().choices.value("gems/colours"), "5");
            QCOMPARE(desk.roster.find("Rui")->stars("puzzles/first-light"),
                     version == u"3" ? 1 : 0);
        }
    }

    void nobodyNeedsANameAndTheFirstOneTakesTheStandInsPlace() {
        {
            Desk desk(path());
            QCOMPARE(desk.roster.current().name, "Player");
            QVERIFY(desk.saves.flush());
            QVERIFY(QDir(path()).isEmpty());
            desk.roster.add("Ana");
            QCOMPARE(desk.roster.players().size(), 1);
        }
        init();
        Desk played(path());
        played.roster.award("campaign/meadow", 1);
        played.roster.add("Ana");
        QCOMPARE(played.roster.players().size(), 2);
        QCOMPARE(played.roster.current().name, "Player");
    }

    void namesThatDifferInCaseOrSpacingAreOnePlayer() {
        Desk desk(path());
        for (const QString name :
             {"Ana Maria", "ana maria", " ANA\u00a0 MARIA ", "AnaMaria", "Zoë", "ZOE\u0308", "Zoe"})
            desk.roster.add(name);
        QVERIFY(desk.saves.flush());
        QCOMPARE(starsIn(openStore(path())), (QStringList{"Ana Maria 0", "Zoe 0", "Zoë 0"}));
    }

    void anyNameSurvivesARestart() {
        const QStringList names{"a/b\\c",       "@Variant(x)", "x=1;[y]",
                                "\"Zé\", o 2º", "'); --",      "山田"};
        for (const QString& name : names)
            Desk(path()).roster.add(name);
        const Desk desk(path());
        for (const QString& name : names)
            QCOMPARE(desk.roster.find(name)->name, name);
    }

    void starsNeverGoDownAndAreEachPlayersOwn() {
        Desk desk(path());
        desk.roster.award("campaign/meadow", 2);
        desk.roster.award("campaign/meadow", 1);
        QCOMPARE(desk.roster.stars("campaign/meadow"), 2);
        desk.roster.add("Rui");
        desk.roster.choose("Rui");
        QVERIFY(desk.saves.flush());
        QCOMPARE(Desk(path()).roster.current().name, "Rui");
        QCOMPARE(desk.roster.stars("campaign/meadow"), 0);
    }

    void aFullDiskIsReportedOnceAndCostsNoStar() {
#ifdef Q_OS_LINUX
        Desk desk(path());
        desk.roster.award("puzzles/first-light", 3);
        QVERIFY(desk.saves.flush());
        const QSignalSpy notices(&desk.keeper, &StoreKeeper::notice);
        int risks = 0;
        for (const qint64 room : {0, 250, 5000}) {
            const auto full = diskFullAt(room);
            desk.roster.award("campaign/meadow", 2);
            risks += !desk.saves.flush() && desk.saves.risk() ? 1 : 0;
        }
        QCOMPARE(risks, 3);
        QCOMPARE(notices.size(), 1);
        QCOMPARE(desk.roster.stars("campaign/meadow"), 2);
        QVERIFY(desk.saves.flush() && !desk.saves.risk());
        QCOMPARE(starsIn(openStore(path())), QStringList{"Player 5"});
#else
        QSKIP("Needs a limit on the size of files");
#endif
    }

    void aStaleWindowNeitherLowersStarsNorBringsBackThoseThatWereReset() {
        Desk desk(path());
        desk.roster.award({{"stars/a", 1}, {"stars/old", 3}});
        QVERIFY(desk.saves.flush());
        Store other = openStore(path());
        must(deletions::reset(other, {}, true));
        must(other.apply({.won = {{"Player", {{"stars/a", 3}}}}}));
        desk.roster.award("a", 2);
        QVERIFY(desk.saves.flush());
        QCOMPARE(desk.roster.current().marks, (Marks{{"stars/a", 3}}));
    }

    void whatTheStoreCannotTakeOutlastsAKill() {
        must(openStore(path()).add(game(1)));
        GameRecord played = game(2);
        played.startedAt = minute(-1).toOffsetFromUtc(3600);
        const UnfinishedGame begun{.id = QUuid::createUuid(),
                                   .player = "Rui",
                                   .game = "gems",
                                   .mode = "zen",
                                   .savedAt = minute(3),
                                   .recording = "so far"};
        const Changes changes{.won = {{"Ana", {{"stars/a", 2}}}},
                              .seenDeals = {{7, "Ana", {}, minute(1)}},
                              .games = {played},
                              .unrated = {played.id},
                              .saved = {{begun.id, begun}}};
        const ScratchFolder afterTheKill;
        Desk desk(path());
        Database(storeIn(path()), Database::Access::Write, {}).transact([&] {
            desk.saves.add(changes);
            QVERIFY(!desk.saves.flush() && !desk.saves.risk());
            afterTheKill.add("waiting.sqlite", contentsOf(folder_->filePath("waiting.sqlite")));
        });
        afterTheKill.add("scores.sqlite", contentsOf(storeIn(path())));
        Desk later(afterTheKill.path());
        later.saves.resume();
        for (Desk* either : {&desk, &later}) {
            QVERIFY(either->saves.flush());
            QVERIFY(!either->keeper.folders().data.exists("waiting.sqlite"));
            Store store = openStore(either->keeper.folders().data.path());
            QCOMPARE(starsIn(store), (QStringList{"Ana 2", "Rui 0"}));
            QCOMPARE(must(store.backlog().nextUnrated()), played);
            QCOMPARE(must(store.unfinishedGame(begun.id)), begun);
            QVERIFY(must(store.isKnown({7, "Ana", QUuid::createUuid(), minute(2)})));
        }
    }

private:
    QString path() const { return folder_->path(); }

    std::optional<ScratchFolder> folder_;
};

SERPENTINE_TEST(RosterTest)
#include "roster_test.moc"
