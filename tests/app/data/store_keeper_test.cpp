#include "app/data/deletions.h"
#include "app/data/files/backups.h"
#include "app/data/files/csv.h"
#include "app/data/sql/database.h"
#include "app/data/store_keeper.h"
#include "tests/app/data/sample_games.h"
#include "tests/support/desk.h"
#include "tests/support/disk_faults.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>

using namespace serpentine;
using namespace serpentine::samples;

namespace {

#ifdef Q_OS_LINUX
GameRecord longGame() {
    GameRecord played = game(5);
    played.recording = QString(200'000, u'r');
    return played;
}
#endif

QString lastText(const QSignalSpy& spy) {
    return spy.isEmpty() ? QString() : spy.last().first().toString();
}

} // namespace

class StoreKeeperTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> dir_;

    QString folder() const { return dir_->path(); }
    QString file() const { return storeIn(folder()); }
    qint64 gamesOnDisk() const { return must(openStore(folder()).games().count()); }

private Q_SLOTS:
    void init() { dir_.emplace(); }

    void touchesNothingUntilItIsUsed() {
        Desk desk(folder());
        StoreKeeper& keeper = desk.keeper;
        QVERIFY(QDir(folder()).isEmpty());
        const QSignalSpy changed(&keeper, &StoreKeeper::changed);
        const QSignalSpy notices(&keeper, &StoreKeeper::notice);
        const GameRecord played = game(40);
        QVERIFY(desk.add(played));
        QCOMPARE(changed.size(), 1);
        QCOMPARE(notices.size(), 0);
        QCOMPARE(keeper.topTen(timed), QList{played});
        QCOMPARE(keeper.best(timed), 40);
    }

    void aDamagedFileIsSetAsideAndTheBackupOffered_data() {
        QTest::addColumn<int>("from");
        QTest::addColumn<int>("keep");
        QTest::newRow("overwritten") << 0 << 60'000;
        QTest::newRow("damaged in the middle") << 4096 << 60'000;
        QTest::newRow("cut short") << 4100 << 4096;
        QTest::newRow("one byte") << 0 << 1;
    }

    void aDamagedFileIsSetAsideAndTheBackupOffered() {
        QFETCH(int, from);
        QFETCH(int, keep);
        QVERIFY(Desk(folder()).add(game(70)));
        const QByteArray damaged =
            contents(file()).replace(from, 500, QByteArray(500, 'x')).left(keep);
        QVERIFY(write(file(), damaged));
        QCOMPARE(Store::open(UserFolders(folder())).error().kind, StoreError::Kind::Damaged);
        QCOMPARE(contents(file()), damaged);

        QString backup;
        {
            Desk desk(folder());
            StoreKeeper& keeper = desk.keeper;
            const QSignalSpy setAside(&keeper, &StoreKeeper::recovered);
            QVERIFY(desk.add(game(10)));
            QTRY_COMPARE(setAside.size(), 1);
            QVERIFY(lastText(setAside).contains("scores-damaged-1.sqlite"));
            QCOMPARE(contents(dir_->filePath("scores-damaged-1.sqlite")), damaged);
            backup = setAside[0][1].toString();
        }
        // The new history has been backed up by now, and the old backup is still there.
        Desk desk(folder());
        StoreKeeper& keeper = desk.keeper;
        QSignalSpy notices(&keeper, &StoreKeeper::notice);
        keeper.restore(backup);
        QVERIFY(notices.wait());
        QCOMPARE(keeper.topTen(timed).size(), 2);
    }

    void aSecondDamagedFileDoesNotReplaceTheFirst() {
        for (const char* bytes : {"the first accident", "the second accident"}) {
            QVERIFY(write(file(), bytes));
            Desk desk(folder());
            StoreKeeper& keeper = desk.keeper;
            const QSignalSpy setAside(&keeper, &StoreKeeper::recovered);
            QVERIFY(keeper.topTen(timed).isEmpty());
            QTRY_COMPARE(setAside.size(), 1);
            QCOMPARE(setAside[0][1], QString());
        }
        QCOMPARE(contents(dir_->filePath("scores-damaged-1.sqlite")), "the first accident");
        QCOMPARE(contents(dir_->filePath("scores-damaged-2.sqlite")), "the second accident");
    }

    void theBackupOfAnEmptiedHistoryIsNotReplaced() {
        QVERIFY(Desk(folder()).add(game(70)));
        QVERIFY(write(file(), ""));
        QVERIFY(Desk(folder()).add(game(10)));
        const auto kept = QDir(dir_->filePath("backups")).entryInfoList({"automatic-*"});
        QCOMPARE(kept.size(), 1);
        Store store = openStore(folder());
        must(backups::restore(store, kept.first().filePath()));
        QCOMPARE(must(store.statistics().best(GameFilter::of(timed))), 70);
    }

    void aDamagedBackupDoesNotCondemnTheHistory() {
        Desk desk(folder());
        StoreKeeper& keeper = desk.keeper;
        QVERIFY(desk.add(game(1)));
        QVERIFY(write(dir_->filePath("bad.sqlite"), "not a backup"));
        QSignalSpy notices(&keeper, &StoreKeeper::notice);
        keeper.restore(dir_->filePath("bad.sqlite"));
        QVERIFY(notices.wait());
        QVERIFY(lastText(notices).contains("bad.sqlite is damaged"));
        QCOMPARE(keeper.best(timed), 1);
    }

    void anotherProgramsDatabaseIsNotTakenOver() {
        Database(file(), Database::Access::Write, {}).run("CREATE TABLE recipes (name)");
        const QByteArray before = contents(file());
        QCOMPARE(Store::open(UserFolders(folder())).error().kind, StoreError::Kind::Damaged);
        QCOMPARE(contents(file()), before);
    }

    void aNewerFileIsLeftUntouched_data() {
        QTest::addColumn<bool>("whileOpen");
        QTest::newRow("found at launch") << false;
        QTest::newRow("upgraded by another copy") << true;
    }

    void aNewerFileIsLeftUntouched() {
        QFETCH(bool, whileOpen);
        QVERIFY(Desk(folder()).add(game(1)));
        std::optional<Desk> desk(folder());
        StoreKeeper* keeper = &desk->keeper;
        QVERIFY(!whileOpen || keeper->best(timed));
        Database(file(), Database::Access::Write, {}).run("PRAGMA user_version = 99");
        const QByteArray before = contents(file());

        const QSignalSpy notices(keeper, &StoreKeeper::notice);
        QVERIFY(!desk->add(game(2)));
        QVERIFY(lastText(notices).contains("newer version"));
        const qsizetype told = notices.size();
        QVERIFY(keeper->topTen(timed).isEmpty());
        QCOMPARE(notices.size(), told);
        desk.reset();
        QCOMPARE(contents(file()), before);
    }

    void aGameHeldUpByAnotherCopyIsStoredWithoutFurtherAdo() {
        Desk desk(folder());
        StoreKeeper& keeper = desk.keeper;
        openStore(folder());
        QSignalSpy stored(&keeper, &StoreKeeper::changed);
        Database(file(), Database::Access::Write, {}).transact([&] {
            QVERIFY(!desk.add(game(1)));
        });
        QVERIFY(stored.wait(60'000));
        QCOMPARE(gamesOnDisk(), 1);
    }

    void aMovedFileIsNotWrittenTo() {
        Desk desk(folder());
        StoreKeeper& keeper = desk.keeper;
        openStore(folder());
        QVERIFY(!keeper.best(timed));
        if (!QDir().rename(file(), dir_->filePath("moved")))
            QSKIP("This system does not move open files.");
        QVERIFY(desk.add(game(1)));
        QCOMPARE(gamesOnDisk(), 1);
    }

    void sqlitesFullDiskIsNamedAsSuch() {
        Database database(file(), Database::Access::Write, {});
        database.value("PRAGMA max_page_count = 1");
        try {
            database.run("CREATE TABLE large (text)");
            QFAIL("The write should have failed.");
        } catch (const StoreError& error) {
            QVERIFY(error.message.contains("the disk is full"));
        }
    }

#ifdef Q_OS_LINUX
    void aReadOnlyFolderIsReportedAndTriedAgain_data() {
        QTest::addColumn<int>("earlierGames");
        QTest::newRow("first launch") << 0;
        QTest::newRow("with a history") << 1;
    }

    void aReadOnlyFolderIsReportedAndTriedAgain() {
        QFETCH(int, earlierGames);
        openStore(dir_->filePath("loads the driver"));
        QVERIFY(earlierGames == 0 || Desk(folder()).add(game(1)));
        Desk desk(folder());
        StoreKeeper& keeper = desk.keeper;
        const QSignalSpy notices(&keeper, &StoreKeeper::notice);
        {
            const auto restriction = readOnly(folder());
            QVERIFY(!desk.add(game(2)));
            QCOMPARE(keeper.topTen(timed).size(), earlierGames);
        }
        QVERIFY(lastText(notices).contains("not saved"));
        QVERIFY(lastText(notices).contains("read-only"));
        QVERIFY(desk.add(game(3)));
        QVERIFY(lastText(notices).contains("now been saved"));
        QCOMPARE(gamesOnDisk(), earlierGames + 2);
    }

    void aFullDiskIsReportedAndTriedAgainOnQuitting() {
        QVERIFY(Desk(folder()).add(game(1)));
        {
            Desk desk(folder());
            StoreKeeper& keeper = desk.keeper;
            const QSignalSpy notices(&keeper, &StoreKeeper::notice);
            const QSignalSpy stored(&keeper, &StoreKeeper::changed);
            {
                const auto restriction = diskFullAt(QFileInfo(file()).size());
                desk.add(longGame());
            }
            QVERIFY(lastText(notices).contains("not saved"));
            QCOMPARE(stored.size(), 0);
            QCOMPARE(keeper.topTen(timed).size(), 1);
        }
        QCOMPARE(gamesOnDisk(), 2);
    }

    void aLimitOnTheSizeOfFilesIsNamed() {
        Store store = openStore(folder());
        const auto restriction = diskFullAt(QFileInfo(file()).size());
        const StoreResult<> added = store.add(longGame());
        QVERIFY(!added && added.error().message.contains("limit on the size"));
    }

    void aFullDiskKeepsOldExportsAndDeletesNothing() {
        Store store = openStore(folder());
        must(store.apply({.games = randomGames(200)}));
        const QString path = dir_->filePath("export");
        QVERIFY(write(path, "the last export"));
        int successes = 0;
        {
            const auto restriction = diskFullAt(4096);
            successes += backups::write(store, path) ? 1 : 0;
            successes += csv::write(store, path) ? 1 : 0;
            successes += deletions::reset(store) ? 1 : 0;
        }
        QCOMPARE(successes, 0);
        QCOMPARE(contents(path), "the last export");
        QCOMPARE(gamesOnDisk(), 200);
        QVERIFY(!deletions::canUndo(store.folders()));
    }
#endif

    void theGamesOfADamagedHistoryAreCarriedOver() {
        const QList<GameRecord> games = randomGames(6);
        must(openStore(folder()).apply({.games = games}));
        damagePage(file(), rootPageOf(file(), "by_score"));

        Desk desk(folder());
        StoreKeeper& keeper = desk.keeper;
        const QSignalSpy setAside(&keeper, &StoreKeeper::recovered);
        keeper.best(timed);
        QTRY_COMPARE(setAside.size(), 1);
        QVERIFY2(lastText(setAside).endsWith(
                     "6 game(s) could be carried over into a new one. No game is lost."),
                 qPrintable(lastText(setAside)));
        for (const GameRecord& played : games)
            QVERIFY(keeper.has(played.id));
    }
};

SERPENTINE_TEST(StoreKeeperTest)
#include "store_keeper_test.moc"
