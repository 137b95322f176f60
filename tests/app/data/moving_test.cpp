#include "app/data/files/packed_files.h"
#include "resources/files/ini_file.h"
#include "tests/app/data/home.h"
#include "tests/support/disk_faults.h"
#include "tests/support/suite.h"

#include <fstream>

using namespace serpentine;
using namespace serpentine::samples;

class MovingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        old_.emplace();
        old_->award("Zoë", {{"stars/own/1f", 2}});
        unfinished_ = old_->leaveUnfinished("Zoë");
        QVERIFY(old_->folders.data.mkpath("boards/Dräfts"));
        old_->folder.add("boards/Dräfts/set.pack", "a pack");
        const backups::BackedUp done = must(backups::write(old_->store, backup()));
        QCOMPARE(std::tuple(done.games, done.players, done.boards, done.unfinished),
                 std::tuple(16, 2, 3, 15));
    }

    void oneFileMovesEverythingAndASecondRestoreChangesNothing() {
        Home<> home;
        const Restored first = must(backups::restore(home.store, backup()));
        QCOMPARE(home.contents(), old_->contents());
        QCOMPARE(home.data().current()->name, "Ana");
        QCOMPARE(std::tuple(first.games, first.players, first.boards, first.unfinished),
                 std::tuple(16, 2, 3, 15));

        const auto files = filesUnder(home.folder.path());
        const Restored second = must(backups::restore(home.store, backup()));
        QCOMPARE(second.games + second.players + second.boards + second.unfinished, 0);
        QVERIFY(filesUnder(home.folder.path()) == files);
    }

    void restoringOverwritesNothing() {
        Home<> home;
        must(home.store.apply(
            {.won = {{"ANA", {{"stars/campaign/meadow", 1}, {"stars/journey/x", 2}}}},
             .chosen = {{"ANA", {{"gems/colours", "6"}}}}}));
        QVERIFY(home.folders.data.mkpath("boards"));
        home.folder.add("boards/heart.gems", "another heart");
        for (int round = 0; round < 2; ++round)
            must(backups::restore(home.store, backup()));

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
        GameRecord finished = game(5, 0, timed, "Zoë");
        finished.id = unfinished_;
        must(old_->store.add(finished));
        must(players::rename(old_->store, "Zoë", "Zé"));
        const QStringList before = old_->contents();
        must(backups::restore(old_->store, backup()));
        QCOMPARE(old_->contents(), before);
    }

    void anotherHomesPlayerIsNotTakenForSomeoneWhoOnceHadTheName() {
        Home<> home;
        home.add("Ana");
        must(players::rename(home.store, "Ana", "Bia"));
        for (int round = 0; round < 2; ++round)
            must(backups::restore(home.store, backup()));
        QVERIFY(home.player("Bia").marks.isEmpty());
        QCOMPARE(must(home.store.games().count({.player = "Ana"})), 3);
    }

    void peopleAreKnownAcrossComputersWhateverTheyAreCalled() {
        Home<> laptop;
        must(backups::restore(laptop.store, backup()));
        must(players::rename(old_->store, "Ana", "Anna"));
        old_->add("Ana");
        old_->award("Ana", {{"stars/new", 1}});
        must(old_->store.apply({.games = {game(1, 0, timed, "Anna"), game(2, 0, classic, "Ana")}}));
        must(players::rename(laptop.store, "Ana", "Anita"));
        must(backups::write(old_->store, backup()));
        must(backups::restore(laptop.store, backup()));

        QCOMPARE(laptop.data().players.size(), 3);
        QCOMPARE(must(laptop.store.games().count({.player = "Anita"})), 4);
        QCOMPARE(must(laptop.store.games().count({.player = "Ana"})), 1);
        QCOMPARE(laptop.player("Anita").stars("new"), 0);
    }

    void gamesThatWereResetComeBackToARenamedPlayer() {
        must(players::rename(old_->store, "Ana", "Anna"));
        must(deletions::reset(old_->store, {}, false));
        must(backups::restore(old_->store, backup()));
        QCOMPARE(must(old_->store.statistics().players()), (QStringList{"Anna", "Zoë"}));
    }

    void aBackupWithNamesAloneGoesToWhoeverHadThem() {
        must(players::rename(old_->store, "Ana", "Anna"));
        must(deletions::reset(old_->store));
        old_->restore(SOURCE_DIR "/tests/data/release-1/folder/scores.sqlite");
        QCOMPARE(must(old_->store.statistics().players()), (QStringList{"Anna", "Zoë"}));
    }

    void aGameThatWasFinishedElsewhereIsNoLongerUnfinishedAndStillGetsItsStars() {
        Home<> laptop;
        laptop.restore(backup());
        GameRecord finished = game(5, 0, timed, "Zoë");
        finished.id = unfinished_;
        must(laptop.store.apply({.games = {finished}, .unrated = {finished.id}}));
        must(backups::write(laptop.store, backup()));
        old_->restore(backup());
        QCOMPARE(old_->contents(), laptop.contents());
        QCOMPARE(must(old_->store.backlog().nextUnrated()), finished);
    }

    void backupsOfEveryVersionRestore() {
        Home<> home;
        QCOMPARE(must(backups::restore(home.store,
                                       SOURCE_DIR "/tests/data/release-1/folder/scores.sqlite"))
                     .games,
                 16);
        QCOMPARE(home.contents().filter("game "), old_->contents().filter("game "));

        Home<> other;
        const Restored restored =
            must(backups::restore(other.store, SOURCE_DIR "/tests/data/history/version-2.sqlite"));
        QCOMPARE(std::tuple(restored.games, restored.boards, restored.unfinished),
                 std::tuple(16, 2, 14));
        QCOMPARE(must(other.store.games().count({.fairOnly = true})), 14);
        QCOMPARE(other.player("Ana").stars("campaign/meadow"), 3);

        Home<> third;
        const Restored latest = third.restore(SOURCE_DIR "/tests/data/history/version-3.sqlite");
        QCOMPARE(std::tuple(latest.games, latest.boards, latest.unfinished, latest.settings),
                 std::tuple(11, 1, 3, true));
        QCOMPARE(starsIn(third.store), (QStringList{"Ana 12", "Ruca 6", "Zoë 0"}));
    }

    void boardsArriveUnderNamesThatEverySystemAllows() {
        QList<PackedFile> files;
        for (const QString name : {"Why?/aux.gems", "a*b.gems", "a|b.gems", "etc./x.gems"})
            files.append({"board", name, name.toUtf8()});
        replaceFilesInBackup(files);
        Home<> home;
        QCOMPARE(must(backups::restore(home.store, backup())).boards, 4);
        QCOMPARE(filesUnder(home.folders.boards()).keys(),
                 (QStringList{"Why_/aux_.gems", "a_b 2.gems", "a_b.gems", "etc_/x.gems"}));
        QCOMPARE(must(backups::restore(home.store, backup())).boards, 0);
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
        QList<PackedFile> files;
        for (const QString& name : names)
            files << PackedFile{"board", name, "of " + name.toUtf8()}
                  << PackedFile{name, name, "?"};
        replaceFilesInBackup(files);

        Store store = openStore(folders.data.path());
        QCOMPARE(must(backups::restore(store, backup())).boards, names.size());
        QStringList strays = filesUnder(outer.path()).keys();
        strays.removeIf([](const QString& path) { return path.startsWith("a/b/data/boards/"); });
        QCOMPARE(strays, QStringList{"a/b/data/scores.sqlite"});
        QCOMPARE(must(backups::restore(store, backup())).boards, 0);
    }

    void settingsComeBackOnlyWhereNoneHasBeenChanged() {
        Home<> fresh;
        IniFile(fresh.folders.settingsFile).change({{"window/geometry", "mine"}});
        QVERIFY(fresh.restore(backup()).settings);
        QCOMPARE(IniFile(fresh.folders.settingsFile).value("preferences/theme"), "dark");
        QCOMPARE(IniFile(fresh.folders.settingsFile).value("window/geometry"), "mine");

        Home<> used;
        IniFile(used.folders.settingsFile).change({{"preferences/volume", "5"}});
        QVERIFY(!used.restore(backup()).settings);
        QVERIFY(!IniFile(used.folders.settingsFile).value("preferences/theme").isValid());
    }

    void aBackupTakesOnlyBoardsAndNamesWhatItCannotRead() {
#ifdef Q_OS_LINUX
        const QByteArray heart = contentsOf(old_->folder.filePath("boards/heart.gems"));
        const ScratchFolder linked;
        linked.add("taxes.pdf", "%PDF");
        linked.add("diary.txt", "Dear diary");
        linked.add("chat.txt", "Try this!\n" + heart);
        QVERIFY(QFile::link(linked.path(), old_->folder.filePath("boards/linked")));
        QVERIFY(QFile::link(old_->folders.boards(), linked.filePath("round")));
        const std::string latin1 = old_->folders.boards().toStdString() + "/caf\xE9.gems";
        std::ofstream(latin1) << heart.toStdString();
        const auto tidy = qScopeGuard([&] { std::remove(latin1.c_str()); });
        const QString shut = old_->folder.filePath("boards/shut");
        QVERIFY(QDir().mkdir(shut, QFile::Permissions()));
        QVERIFY(QFile::setPermissions(linked.path(), QFile::Permissions(0x7777)));

        QStringList leftOut;
        QStringList names;
        for (const auto guard = readOnly(old_->folder.path());
             const PackedFile& file : packBoards(old_->folders, leftOut))
            names << file.name;
        QVERIFY(QDir().rmdir(shut));
        QCOMPARE(names,
                 (QStringList{"Dräfts/set.pack", "heart.gems", "linked/chat.txt", "yard.arena"}));
        QCOMPARE(leftOut.size(), 2);
        QVERIFY(leftOut[0].contains("not UTF-8") && leftOut[1].contains("shut"));
#else
        QSKIP("Needs names that are not text, and folders that can be shut");
#endif
    }

private:
    void replaceFilesInBackup(const QList<PackedFile>& files) const {
        Database file(backup(), Database::Access::Write, {});
        file.run("DELETE FROM files");
        for (const auto& [kind, name, content] : files)
            file.run("INSERT INTO files VALUES (?, ?, ?)", {kind, name, content});
    }

    QString backup() const { return outside_.filePath("everything.sqlite"); }

    ScratchFolder outside_;
    QUuid unfinished_;
    std::optional<Home<ReleaseFolder>> old_;
};

SERPENTINE_TEST(MovingTest)
#include "moving_test.moc"
