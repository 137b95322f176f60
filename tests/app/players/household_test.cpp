#include "tests/app/players/home.h"
#include "tests/support/disk_faults.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::samples;

class HouseholdTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        home_.emplace();
        Roster roster(home_->folders);
        roster.add("Ana");
        roster.award({{"Ana", {{"stars/a", 1}, {"stars/b", 3}}},
                      {"Rui", {{"stars/a", 2}, {"stars/c", 1}, {"badges/x", 5}}}});
        must(home_->store.addAll({game(1), game(2, 1, timed, "Rui"), game(3, 2, classic, "rui")}));
        must(home_->store.note({7, "Rui", {}, minute(1)}));
        home_->leaveUnfinished("Ana");
        home_->leaveUnfinished("Rui");
        before_ = home_->contents();
    }

    void aRenamedPlayerKeepsEverything() {
        const Player old = home_->player("Rui");
        must(home_->household().rename("rui", "Rui  Costa"));
        QCOMPARE(must(home_->store.players()), (QStringList{"Ana", "Rui Costa"}));
        QCOMPARE(home_->player("Rui Costa").marks, old.marks);
        QCOMPARE(home_->contents().filter("Rui Costa unfinished").size(), 1);
        QVERIFY(knows("Rui Costa") && !knows("Rui"));
        QVERIFY(!home_->household().rename("Rui Costa", "ANA"));
        must(home_->household().rename("Ana", "ANA"));
        QCOMPARE(home_->player("ana").name, "ANA");
    }

    void aMergeJoinsEverythingAndIsUndone() {
        must(home_->household().merge("Rui", "Ana"));
        QCOMPARE(Roster(home_->folders).players().size(), 1);
        QCOMPARE(must(home_->store.count({.player = "Ana"})), 3);
        QCOMPARE(home_->player("Ana").marks,
                 (Marks{{"stars/a", 2}, {"stars/b", 3}, {"stars/c", 1}, {"badges/x", 5}}));
        QCOMPARE(home_->contents().filter("Ana unfinished").size(), 2);
        QVERIFY(knows("Ana"));

        must(home_->household().undo(players));
        QCOMPARE(home_->contents(), before_);
        QVERIFY(knows("Rui") && !knows("Ana"));
        QVERIFY(!home_->store.canUndo(players));
    }

    void undoingAMergeKeepsWhatWasWonSince() {
        must(home_->household().merge("Rui", "Ana"));
        Roster(home_->folders).award("c", 3);
        Roster(home_->folders).award("a", 2); // No more than the merge had brought.
        must(home_->store.add(game(9, 9)));
        must(home_->household().rename("Ana", "Anita"));
        must(home_->household().undo(players));
        QCOMPARE(home_->player("Anita").marks,
                 (Marks{{"stars/a", 2}, {"stars/b", 3}, {"stars/c", 3}}));
        QCOMPARE(must(home_->store.count({.player = "Anita"})), 2);
        QCOMPARE(must(home_->store.count({.player = "Rui"})), 2);
    }

    void aMergeWaitsToBeUndoneWhileTheOtherHasTakenTheName() {
        must(home_->household().merge("Rui", "Ana"));
        must(home_->household().rename("Ana", "Rui"));
        QVERIFY(!home_->household().undo(players));
        must(home_->household().rename("Rui", "Ana"));
        must(home_->household().undo(players));
        QCOMPARE(home_->contents().filter("game "), before_.filter("game "));
    }

    void removingEveryoneLeavesAStandInAndIsUndone() {
        must(home_->household().remove("Ana"));
        QCOMPARE(Roster(home_->folders).current().name, "Rui");
        QCOMPARE(must(home_->store.players()).size(), 1);
        must(home_->household().remove("Rui"));
        QCOMPARE(home_->contents(), QStringList{"Player name=Player"});
        QVERIFY(!home_->store.canUndo());
        must(home_->household().undo(players));
        must(home_->household().undo(players));
        QCOMPARE(home_->contents(), before_);
    }

    void aResetTakesProgressOnlyIfAsked() {
        QCOMPARE(must(home_->household().reset({.player = "Rui"}, false)), 2);
        QCOMPARE(home_->player("Rui").stars("a"), 2);
        QCOMPARE(must(home_->household().reset({.player = "Rui"}, true)), 0);
        QVERIFY(home_->player("Rui").marks.isEmpty());
        QCOMPARE(home_->player("Ana").stars("b"), 3);
        for (int step = 0; step < 2; ++step)
            must(home_->household().undo(ScoreStore::Series::Deletions));
        QCOMPARE(home_->contents(), before_);
    }

    void gamesThatComeBackFollowARenaming() {
        must(home_->household().reset({.player = "Rui"}, true));
        must(home_->household().rename("Rui", "Ruca"));
        must(home_->household().undo(ScoreStore::Series::Deletions));
        QCOMPARE(must(home_->store.players()), (QStringList{"Ana", "Ruca"}));
        QCOMPARE(home_->player("Ruca").stars("a"), 2);
        QVERIFY(!Roster(home_->folders).find("Rui"));
    }

    void aFullDiskChangesNobody() {
#ifdef Q_OS_LINUX
        int successes = 0;
        {
            const auto full = diskFullAt(100);
            for (const auto& result :
                 {home_->household().merge("Rui", "Ana"), home_->household().remove("Rui"),
                  home_->household().rename("Rui", "Ruca")})
                successes += result ? 1 : 0;
        }
        QCOMPARE(successes, 0);
        QCOMPARE(home_->contents(), before_);
#else
        QSKIP("Needs a limit on the size of files");
#endif
    }

private:
    static constexpr auto players = ScoreStore::Series::Players;

    bool knows(const QString& name) const {
        return must(home_->store.isKnown({7, name, QUuid::createUuid(), minute(9)}));
    }

    std::optional<Home<>> home_;
    QStringList before_;
};

SERPENTINE_TEST(HouseholdTest)
#include "household_test.moc"
