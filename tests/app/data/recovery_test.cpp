#include "app/data/upkeep.h"
#include "core/session/playback.h"
#include "core/session/replay_text.h"
#include "tests/app/data/home.h"
#include "tests/support/desk.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

using namespace serpentine;
using namespace serpentine::samples;

class RecoveryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDamagedProgressFileIsKeptAndReportedAndCostsNoProvenStar_data() {
        QTest::addColumn<QByteArray>("content");
        const QByteArray whole = contentsOf(SOURCE_DIR "/tests/data/release-2/folder/progress.ini");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("zeroed") << QByteArray(whole.size(), '\0');
        QTest::newRow("zeroed end") << whole.first(900).append(900, '\0');
        QTest::newRow("cut in a name") << whole.first(whole.indexOf("name=Ana") + 7);
        QTest::newRow("cut before a name") << whole.first(whole.indexOf("first\\name"));
        QTest::newRow("cut in a key") << whole.first(whole.indexOf("journey\\first-steps"));
    }

    void aDamagedProgressFileIsKeptAndReportedAndCostsNoProvenStar() {
        QFETCH(QByteArray, content);
        const SecondReleaseFolder folder;
        folder.add("progress.ini", content);
        Store store = openStore(folder.path());
        QVERIFY(must(keepUp(store)).value().message.contains("progress-damaged-1.ini"));
        QCOMPARE(contentsOf(folder.filePath("progress-damaged-1.ini")), content);
        QVERIFY(!must(keepUp(store)));
        QCOMPARE(starsIn(store).filter(QRegularExpression("^(?!Zoë 0)")),
                 (QStringList{"Ana 12", "Ruca 6"}));
        QCOMPARE(must(store.playerData()).unfinished.size(), 3);
        QVERIFY(must(store.playerData()).current()->totalStars() > 0);
        QCOMPARE(must(store.backlog().uncheckedGames(99)).games.size(), 11);
    }

    void aProgressFileThatIsCutBetweenTwoLinesCostsNoProvenStar() {
        const QByteArray whole = contentsOf(SOURCE_DIR "/tests/data/release-2/folder/progress.ini");
        for (const char* next :
             {"first\\badges", "first\\stars\\journey", "first\\stars\\puzzles\\short"}) {
            const SecondReleaseFolder folder;
            folder.add("progress.ini", whole.first(whole.indexOf(next)));
            QCOMPARE(starsIn(openStore(folder.path())).filter(QRegularExpression("[^0]$")),
                     (QStringList{"Ana 12", "Ruca 6"}));
        }
    }

    void aProgressFileAsAnEditorSavesItIsNotDamaged() {
        const SecondReleaseFolder folder;
        folder.add("progress.ini",
                   "\xEF\xBB\xBF" +
                       contentsOf(folder.filePath("progress.ini")).replace("\n", " \r\n\r\n"));
        Store store = openStore(folder.path());
        QVERIFY(!must(keepUp(store)));
        QCOMPARE(starsIn(store), (QStringList{"Ana 12", "Ruca 6", "Zoë 0"}));
    }

    void damageToAnyTableCostsNoStarAndNoPlayer_data() {
        QTest::addColumn<QString>("table");
        QTest::addColumn<bool>("hasBackup");
        for (const char* table : {"players", "marks", "unfinished", "facts", "sightings", "games"})
            QTest::newRow(table) << table << true;
        QTest::newRow("marks, without a backup") << "marks" << false;
    }

    void damageToAnyTableCostsNoStarAndNoPlayer() {
        QFETCH(QString, table);
        QFETCH(bool, hasBackup);
        const SecondReleaseFolder folder;
        {
            Store store = openStore(folder.path());
            must(keepUp(store));
        }
        QVERIFY(hasBackup || QDir(folder.filePath("backups")).removeRecursively());
        damagePage(storeIn(folder.path()), rootPageOf(storeIn(folder.path()), table));

        Desk desk(folder.path());
        QSignalSpy recovered(&desk.keeper, &StoreKeeper::recovered);
        desk.keeper.lookAfterStore();
        QVERIFY(recovered.wait());
        QCOMPARE(recovered[0][1].toString().isEmpty(), table != "games");
        const Store store = openStore(folder.path());
        QCOMPARE(starsIn(store), (QStringList{"Ana 12", "Ruca 6", "Zoë 0"}));
        QVERIFY(table == "facts" || must(store.playerData()).current()->name == "Ruca");
        QCOMPARE(must(store.playerData()).unfinished.size(), 3);
        QCOMPARE(must(store.games().count({.player = "Ruca"})), table == "games" ? 0 : 4);
        QCOMPARE(must(store.games().count({.fairOnly = true})), table == "games" ? 0 : 10);
    }

    void aStoreThatHasVanishedGetsItsPlayersBackAndItsBackupOffered() {
        for (const bool emptied : {false, true}) {
            const SecondReleaseFolder folder;
            QStringList before;
            {
                Store store = openStore(folder.path());
                must(keepUp(store));
                before = linesOf(store);
            }
            QVERIFY(emptied ? write(storeIn(folder.path()), {})
                            : QFile::remove(storeIn(folder.path())));
            QCOMPARE(Store::peek(UserFolders(folder.path())).current()->totalStars(), 6);
            Store store = openStore(folder.path());
            const recovery::Report report = must(keepUp(store)).value();
            QCOMPARE(starsIn(store), (QStringList{"Ana 12", "Ruca 6", "Zoë 0"}));
            must(backups::restore(store, report.backup));
            QCOMPARE(linesOf(store), before);
        }
    }

    void aCutBackupGivesOnlyWholeGamesAndAGoodOneTheRest() {
        Home<> home;
        const Restored cut = home.restore(SOURCE_DIR "/tests/data/faults/backup-cut.sqlite");
        QVERIFY(cut.games > 0 && cut.games < 16 && !cut.damage.isEmpty());
        home.restore(goodBackup);
        QCOMPARE(gamesThatVerify(home.store), 16);
    }

    void aGameThatRelease2SalvagedBadlyIsKeptAndAGoodBackupMendsIt() {
        const ScratchFolder folder;
        Database(folder.add("scores.sqlite", contentsOf(goodBackup)), Database::Access::Write, {})
            .run("UPDATE games SET recording = substr(recording, 1, 99) || CAST(zeroblob(50) AS "
                 "TEXT) WHERE seq = 3");
        Store store = openStore(folder.path());
        must(deletions::reset(store));
        QCOMPARE(must(deletions::undo(store)).games, 16);
        QCOMPARE(gamesThatVerify(store), 15);
        must(backups::restore(store, goodBackup));
        QCOMPARE(gamesThatVerify(store), 16);
    }

    void aDamagedWaitingFileIsKeptAndReported() {
        const ScratchFolder folder;
        folder.add("waiting.sqlite", "rubbish");
        Desk desk(folder.path());
        const QSignalSpy notices(&desk.keeper, &StoreKeeper::notice);
        desk.saves.resume();
        QVERIFY(desk.add(game(1)));
        QVERIFY(notices.value(0).value(0).toString().contains("kept as"));
        QCOMPARE(contentsOf(BackupFolder(desk.keeper.folders()).setAside().value(0)), "rubbish");
    }

    void noCutOfABackupGivesAGameThatIsNotWhole() {
        const ScratchFolder outside;
        const QByteArray whole = contentsOf(goodBackup);
        qint64 games = 0;
        for (qsizetype size = whole.size() - 1; size > pageBytes;
             size -= suite::isSanitized ? 20'011 : 3001) {
            Home<> home;
            if (const auto restored =
                    backups::restore(home.store, outside.add("cut", whole.first(size)))) {
                QCOMPARE(gamesThatVerify(home.store), restored->games);
                QVERIFY(!restored->damage.isEmpty());
                games += restored->games;
            }
        }
        QVERIFY(games > 16);
    }

private:
    static constexpr auto goodBackup = SOURCE_DIR "/tests/data/history/version-2.sqlite";

    static qint64 gamesThatVerify(const Store& store) {
        qint64 valid = 0;
        must(store.games().forEach({}, {}, [&](const GameRecord& game) {
            const auto recording =
                parseReplay(must(store.games().recording(game.id)).toStdString());
            valid += recording && verify(*recording).valid() ? 1 : 0;
        }));
        return valid;
    }
};

SERPENTINE_TEST(RecoveryTest)
#include "recovery_test.moc"
