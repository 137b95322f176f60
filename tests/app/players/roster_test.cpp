#include "app/players/roster.h"
#include "tests/support/disk_faults.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

using namespace serpentine;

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
            Roster(folders()).add("Rui");
            const Roster roster(folders());
            QCOMPARE(roster.current().name, "Ana");
            QCOMPARE(roster.stars("puzzles/first-light"), 3);
            QCOMPARE(roster.current().choices.value("gems/colours"), "5");
            QCOMPARE(roster.find("Rui")->stars("puzzles/first-light"), version == u"3" ? 1 : 0);
        }
    }

    void nobodyNeedsANameAndTheFirstOneTakesTheStandInsPlace() {
        Roster roster(folders());
        QCOMPARE(roster.current().name, "Player");
        QVERIFY(QDir(folder_->path()).isEmpty());
        roster.add("Ana");
        QCOMPARE(roster.players().size(), 1);

        init();
        Roster played(folders());
        played.award("campaign/meadow", 1);
        played.add("Ana");
        QCOMPARE(played.players().size(), 2);
        QCOMPARE(played.current().name, "Player");
    }

    void namesThatDifferInCaseOrSpacingAreOnePlayer() {
        Roster roster(folders());
        roster.add("Ana Maria");
        roster.welcome(
            {"ana maria", " ANA\u00a0 MARIA ", "AnaMaria", "Zoë", "ZOE\u0308", "Zoe", "", " "});
        QStringList names;
        for (const Player& player : roster.players())
            names << player.name;
        QCOMPARE(names, (QStringList{"Ana Maria", "Zoe", "Zoë"}));
    }

    void anyNameSurvivesARestart() {
        const QStringList names{"a/b\\c",       "@Variant(x)", "x=1;[y]",
                                "\"Zé\", o 2º", "../..",       "山田"};
        Roster(folders()).welcome(names);
        const Roster roster(folders());
        for (const QString& name : names)
            QCOMPARE(roster.find(name)->name, name);
    }

    void starsNeverGoDownAndAreEachPlayersOwn() {
        Roster roster(folders());
        roster.award("campaign/meadow", 2);
        roster.award("campaign/meadow", 1);
        QCOMPARE(roster.stars("campaign/meadow"), 2);
        roster.choose(roster.add("Rui").name);
        QCOMPARE(Roster(folders()).current().name, "Rui");
        QCOMPARE(roster.stars("campaign/meadow"), 0);
    }

    void aFullDiskIsReportedAndCostsNoStar() {
#ifdef Q_OS_LINUX
        Roster roster(folders());
        for (int board = 0; board < 20; ++board)
            roster.award("puzzles/board-" + QString::number(board), 3);
        const QByteArray before = contentsOf(folders().progressFile());
        const QSignalSpy failed(&roster.storage(), &IniFile::failed);
        // With room for a lock file but not for the stars, QSettings alone cuts the file short.
        for (const qint64 room : {0LL, 250LL, before.size() + 3LL}) {
            const auto full = diskFullAt(room);
            roster.award("campaign/meadow", 2);
            roster.storage().flush();
        }
        QCOMPARE(failed.size(), 1);
        QCOMPARE(contentsOf(folders().progressFile()), before);
        QCOMPARE(roster.stars("campaign/meadow"), 2);
        roster.storage().flush();
        QVERIFY(!roster.storage().trouble());
        QCOMPARE(Roster(folders()).stars("campaign/meadow"), 2);
        QCOMPARE(QDir(folder_->path()).entryList(QDir::Files).size(), 1);
#else
        QSKIP("Needs a limit on the size of files");
#endif
    }

    void whatAnotherWriterChangedStays() {
        Roster first(folders());
        first.add("Ana");
        const Player gone = first.add("Rui");
        Roster second(folders());
        second.award("campaign/meadow", 2);
        second.update({}, gone.id);
        first.award("puzzles/first-light", 1);
        first.reload();
        QCOMPARE(first.stars("campaign/meadow"), 2);
        QCOMPARE(first.stars("puzzles/first-light"), 1);
        QVERIFY(!first.find("Rui"));
    }

private:
    UserFolders folders() const { return UserFolders(folder_->path()); }

    std::optional<ScratchFolder> folder_;
};

SERPENTINE_TEST(RosterTest)
#include "roster_test.moc"
