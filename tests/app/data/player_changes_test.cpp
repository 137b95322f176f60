#include "tests/app/data/home.h"
#include "tests/support/disk_faults.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::samples;

class PlayerChangesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        home_.emplace();
        home_->award("Ana", {{"stars/a", 1}, {"stars/b", 3}});
        home_->award("Rui", {{"stars/a", 2}, {"stars/c", 1}, {"badges/x", 5}});
        must(home_->store.apply(
            {.games = {game(1), game(2, 1, timed, "Rui"), game(3, 2, classic, "rui")}}));
        must(home_->store.apply({.seenDeals = {{7, "Rui", {}, minute(1)}}}));
        home_->leaveUnfinished("Ana");
        home_->leaveUnfinished("Rui");
        before_ = home_->contents();
    }

    void aRenamedPlayerKeepsEverything() {
        const Player old = home_->player("Rui");
        must(players::rename(home_->store, "rui", "Rui  Costa"));
        QCOMPARE(must(home_->store.statistics().players()), (QStringList{"Ana", "Rui Costa"}));
        QCOMPARE(home_->player("Rui Costa").marks, old.marks);
        QCOMPARE(home_->contents().filter("Rui Costa unfinished").size(), 1);
        QVERIFY(knows("Rui Costa") && !knows("Rui"));
        QVERIFY(!players::rename(home_->store, "Rui Costa", "ANA"));
        must(players::rename(home_->store, "Ana", "ANA"));
        QCOMPARE(home_->player("ana").name, "ANA");
    }

    void aRenamingWritesNoGame() {
        Database& database = home_->store.database();
        database.run("CREATE TEMP TRIGGER watch BEFORE UPDATE ON main.games "
                     "BEGIN SELECT raise(ABORT, 'a game was written'); END");
        QVERIFY(players::rename(home_->store, "Rui", "Abel"));
        QCOMPARE(must(home_->store.games().page(
                          must(home_->store.games().list({}, {SortKey::Player, false})), 0, 1))
                     .first()
                     .player,
                 "Abel");
    }

    void aMergeJoinsEverythingAndIsUndone() {
        must(players::merge(home_->store, "Rui", "Ana"));
        QCOMPARE(home_->data().players.size(), 1);
        QCOMPARE(must(home_->store.games().count({.player = "Ana"})), 3);
        QCOMPARE(home_->player("Ana").marks,
                 (Marks{{"stars/a", 2}, {"stars/b", 3}, {"stars/c", 1}, {"badges/x", 5}}));
        QCOMPARE(home_->contents().filter("Ana unfinished").size(), 2);
        QVERIFY(knows("Ana"));

        must(deletions::undo(home_->store, ofPlayers));
        QCOMPARE(home_->contents(), before_);
        QVERIFY(knows("Rui") && !knows("Ana"));
        QVERIFY(!deletions::canUndo(home_->store.folders(), ofPlayers));
    }

    void undoingAMergeKeepsWhatWasWonSince() {
        must(players::merge(home_->store, "Rui", "Ana"));
        home_->award("Ana", {{"stars/c", 3}});
        home_->award("Ana", {{"stars/a", 2}}); // No more than the merge had brought.
        must(home_->store.add(game(9, 9)));
        must(players::rename(home_->store, "Ana", "Anita"));
        must(deletions::undo(home_->store, ofPlayers));
        QCOMPARE(home_->player("Anita").marks,
                 (Marks{{"stars/a", 2}, {"stars/b", 3}, {"stars/c", 3}}));
        QCOMPARE(must(home_->store.games().count({.player = "Anita"})), 2);
        QCOMPARE(must(home_->store.games().count({.player = "Rui"})), 2);
    }

    void aMergeWaitsToBeUndoneWhileTheOtherHasTakenTheName() {
        must(players::merge(home_->store, "Rui", "Ana"));
        must(players::rename(home_->store, "Ana", "Rui"));
        QVERIFY(!deletions::undo(home_->store, ofPlayers));
        must(players::rename(home_->store, "Rui", "Ana"));
        must(deletions::undo(home_->store, ofPlayers));
        QCOMPARE(home_->contents().filter("game "), before_.filter("game "));
    }

    void removingEveryoneLeavesNothingAndIsUndone() {
        must(deletions::removePlayer(home_->store, "Ana"));
        QCOMPARE(home_->data().current()->name, "Rui");
        QCOMPARE(must(home_->store.statistics().players()).size(), 1);
        must(deletions::removePlayer(home_->store, "Rui"));
        QCOMPARE(home_->contents(), QStringList());
        QVERIFY(!deletions::canUndo(home_->store.folders()));
        must(deletions::undo(home_->store, ofPlayers));
        must(deletions::undo(home_->store, ofPlayers));
        QCOMPARE(home_->contents(), before_);
    }

    void aResetTakesProgressOnlyIfAsked() {
        QCOMPARE(must(deletions::reset(home_->store, {.player = "Rui"}, false)), 2);
        QCOMPARE(home_->player("Rui").stars("a"), 2);
        QCOMPARE(must(deletions::reset(home_->store, {.player = "Rui"}, true)), 0);
        QVERIFY(home_->player("Rui").marks.isEmpty());
        QCOMPARE(home_->player("Ana").stars("b"), 3);
        for (int step = 0; step < 2; ++step)
            must(deletions::undo(home_->store, UndoSeries::Deletions));
        QCOMPARE(home_->contents(), before_);
    }

    void gamesThatComeBackFollowARenaming() {
        must(deletions::reset(home_->store, {.player = "Rui"}, true));
        must(players::rename(home_->store, "Rui", "Ruca"));
        must(deletions::undo(home_->store, UndoSeries::Deletions));
        QCOMPARE(must(home_->store.statistics().players()), (QStringList{"Ana", "Ruca"}));
        QCOMPARE(home_->player("Ruca").stars("a"), 2);
        QVERIFY(!home_->data().find("Rui"));
    }

    void aFullDiskChangesNobody() {
#ifdef Q_OS_LINUX
        int successes = 0;
        {
            const auto full = diskFullAt(100);
            successes += players::merge(home_->store, "Rui", "Ana") ? 1 : 0;
            successes += deletions::removePlayer(home_->store, "Rui") ? 1 : 0;
            successes += players::rename(home_->store, "Rui", "Ruca") ? 1 : 0;
        }
        QCOMPARE(successes, 0);
        QCOMPARE(home_->contents(), before_);
#else
        QSKIP("Needs a limit on the size of files");
#endif
    }

private:
    static constexpr auto ofPlayers = UndoSeries::Players;

    bool knows(const QString& name) const {
        return must(home_->store.isKnown({7, name, QUuid::createUuid(), minute(9)}));
    }

    std::optional<Home<>> home_;
    QStringList before_;
};

SERPENTINE_TEST(PlayerChangesTest)
#include "player_changes_test.moc"
