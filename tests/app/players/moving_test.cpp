#include "tests/app/players/home.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::samples;

class MovingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        old_.emplace();
        Roster(old_->folders).award({{"Zoë", {{"stars/own/1f", 2}}}});
        old_->leaveUnfinished("Zoë");
        QVERIFY(old_->folders.data.mkpath("boards/Dräfts"));
        old_->folder.add("boards/Dräfts/set.pack", "a pack");
        const BackedUp done = must(old_->household().backUp(backup()));
        QCOMPARE(std::tuple(done.games, done.players, done.boards, done.unfinished),
                 std::tuple(16, 2, 3, 15));
    }

    void oneFileMovesEverythingAndASecondRestoreChangesNothing() {
        Home<> home;
        const Restored first = must(home.household().restore(backup()));
        QCOMPARE(home.contents(), old_->contents());
        QCOMPARE(Roster(home.folders).current().name, "Ana");
        QCOMPARE(std::tuple(first.games, first.players, first.boards, first.unfinished),
                 std::tuple(16, 2, 3, 15));

        const auto files = filesUnder(home.folder.path());
        const Restored second = must(home.household().restore(backup()));
        QCOMPARE(second.games + second.players + second.boards + second.unfinished, 0);
        QVERIFY(filesUnder(home.folder.path()) == files);
    }

    void restoringOverwritesNothing() {
        Home<> home;
        Roster roster(home.folders);
        Player ana = roster.add("ANA");
        ana.choices = {{"gems/colours", "6"}};
        ana.marks = {{"stars/campaign/meadow", 1}, {"stars/journey/x", 2}};
        roster.update({ana});
        QVERIFY(home.folders.data.mkpath("boards"));
        home.folder.add("boards/heart.gems", "another heart");
        for (int round = 0; round < 2; ++round)
            must(home.household().restore(backup()));

        QCOMPARE(home.player("Ana").name, "ANA");
        QCOMPARE(home.player("Ana").choices.value("gems/colours"), "6");
        QCOMPARE(home.player("Ana").stars("campaign/meadow"), 3);
        QCOMPARE(home.player("Ana").stars("journey/x"), 2);
        const auto boards = filesUnder(home.folders.boards());
        QCOMPARE(boards.keys(),
                 (QStringList{"Dräfts/set.pack", "heart 2.gems", "heart.gems", "yard.arena"}));
        QCOMPARE(boards["heart.gems"], "another heart");
    }

    void aBackupOfThisHomeKnowsWhoHasBeenRenamedAndWhatHasBeenFinished() {
        const QDir shelf = old_->folders.unfinished(old_->player("Zoë").id);
        const QString name = shelf.entryList(QDir::Files).first();
        GameRecord finished = game(5, 0, timed, "Zoë");
        finished.id = QUuid(name.section(u'.', 2, 2));
        must(old_->store.add(finished));
        QVERIFY(QFile::remove(shelf.filePath(name)));
        must(old_->household().rename("Zoë", "Zé"));
        const QStringList before = old_->contents();
        must(old_->household().restore(backup()));
        QCOMPARE(old_->contents(), before);
    }

    void anotherHomesPlayerIsNotTakenForSomeoneWhoOnceHadTheName() {
        Home<> home;
        Roster(home.folders).add("Ana");
        must(home.household().rename("Ana", "Bia"));
        for (int round = 0; round < 2; ++round)
            must(home.household().restore(backup()));
        QVERIFY(home.player("Bia").marks.isEmpty());
        QCOMPARE(must(home.store.count({.player = "Ana"})), 3);
    }

    void peopleAreKnownAcrossComputersWhateverTheyAreCalled() {
        Home<> laptop;
        must(laptop.household().restore(backup()));
        must(old_->household().rename("Ana", "Anna"));
        Roster(old_->folders).award({{"Ana", {{"stars/new", 1}}}});
        must(old_->store.addAll({game(1, 0, timed, "Anna"), game(2, 0, classic, "Ana")}));
        must(laptop.household().rename("Ana", "Anita"));
        must(old_->household().backUp(backup()));
        must(laptop.household().restore(backup()));

        QCOMPARE(Roster(laptop.folders).players().size(), 3);
        QCOMPARE(must(laptop.store.count({.player = "Anita"})), 4);
        QCOMPARE(must(laptop.store.count({.player = "Ana"})), 1);
        QCOMPARE(laptop.player("Anita").stars("new"), 0);
    }

    void gamesThatWereResetComeBackToARenamedPlayer() {
        must(old_->household().rename("Ana", "Anna"));
        must(old_->household().reset({}, false));
        must(old_->household().restore(backup()));
        QCOMPARE(must(old_->store.players()), (QStringList{"Anna", "Zoë"}));
    }

    void backupsOfEveryVersionRestore() {
        Home<> home;
        QCOMPARE(
            must(home.household().restore(SOURCE_DIR "/tests/data/release-1/folder/scores.sqlite"))
                .games,
            16);
        QCOMPARE(home.contents().filter("game "), old_->contents().filter("game "));

        Home<> other;
        const Restored restored =
            must(other.household().restore(SOURCE_DIR "/tests/data/history/version-2.sqlite"));
        QCOMPARE(std::tuple(restored.games, restored.boards, restored.unfinished),
                 std::tuple(16, 2, 14));
        QCOMPARE(must(other.store.count({.fairOnly = true})), 14);
        QCOMPARE(other.player("Ana").stars("campaign/meadow"), 3);
    }

    void boardsArriveUnderNamesThatEverySystemAllows() {
        Parcels parcels;
        for (const QString name : {"Why?/aux.gems", "a*b.gems", "a|b.gems", "etc./x.gems"})
            parcels << Parcel{"board", {}, name, name.toUtf8()};
        must(old_->store.backup(backup(), parcels));
        Home<> home;
        QCOMPARE(must(home.household().restore(backup())).boards, 4);
        QCOMPARE(filesUnder(home.folders.boards()).keys(),
                 (QStringList{"Why_/aux_.gems", "a_b 2.gems", "a_b.gems", "etc_/x.gems"}));
        QCOMPARE(must(home.household().restore(backup())).boards, 0);
    }

    void noNameLeadsOutsideTheDataFolder() {
        const ScratchFolder outer;
        const UserFolders folders(outer.filePath("a/b/data"));
        QVERIFY(folders.data.mkpath("boards") && QDir(outer.path()).mkdir("elsewhere"));
        QFile::link(outer.filePath("elsewhere"), folders.data.filePath("boards/link"));
        QFile::link(outer.filePath("elsewhere/new"), folders.data.filePath("boards/dangling.gems"));
        const QStringList names{"../up.gems",
                                "../../../out.gems",
                                outer.filePath("absolute.gems"),
                                "..\\..\\back.gems",
                                "C:/drive.gems",
                                "x/../../../../deep.gems",
                                "link/through.gems",
                                "dangling.gems",
                                "..",
                                "",
                                QString::fromLatin1("nul\0/../z", 9),
                                "../scores.sqlite",
                                QString(900, u'é')};
        Parcels parcels{
            Belongings::pack(Player{.name = "../../who", .marks = {{"stars/../../x", 1}}})};
        for (const QString& name : names)
            parcels << Parcel{"board", {}, name, "of " + name.toUtf8()}
                    << Parcel{"unfinished", "../../who", name, "game"}
                    << Parcel{name, name, name, "?"};
        must(old_->store.backup(backup(), parcels));

        ScoreStore store = must(ScoreStore::open(folders.data.path()));
        QCOMPARE(must(Household(folders, store).restore(backup())).boards, names.size());
        QStringList strays = filesUnder(outer.path()).keys();
        strays.removeIf([](const QString& path) { return path.startsWith("a/b/data/boards/"); });
        QCOMPARE(strays, (QStringList{"a/b/data/progress.ini", "a/b/data/scores.sqlite"}));
        QCOMPARE(must(Household(folders, store).restore(backup())).boards, 0);
    }

private:
    QString backup() const { return outside_.filePath("everything.sqlite"); }

    ScratchFolder outside_;
    std::optional<Home<ReleaseFolder>> old_;
};

SERPENTINE_TEST(MovingTest)
#include "moving_test.moc"
