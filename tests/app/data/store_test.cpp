#include "app/data/deletions.h"
#include "app/data/files/backups.h"
#include "app/data/files/csv.h"
#include "app/data/sql/database.h"
#include "app/data/sql/schema.h"
#include "app/data/store.h"
#include "tests/app/data/sample_games.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace serpentine;
using namespace serpentine::samples;

namespace {

constexpr auto versionOneSample = SOURCE_DIR "/tests/data/history/version-1.sqlite";

GameRecord detailedGame() {
    return {.id = QUuid("{6f1c2a34-0b7d-4e55-9a10-3c5d7e9f1b2a}"),
            .table = {"gems", "puzzle", "a1"},
            .boardTitle = "Coração",
            .player = "Zé'); DROP TABLE games; --",
            .score = 9'000'000'000'000'000'001,
            .playedAt = minute(5),
            .durationMs = 61'500,
            .figures = {{"moves", 12}, {"stars", 3}},
            .recording = "line one\nline two\n",
            .outcome = GameOutcome::Won};
}

QList<GameRecord> everything(const Store& store) {
    return must(store.games().page(must(store.games().list()), 0, 5000));
}

} // namespace

class StoreTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> dir_;
    std::optional<Store> store_;

    /// With the signs that mean something in a URI, but for the one that Windows forbids.
    QString folder() const {
        return dir_->filePath(QSysInfo::productType() == "windows" ? "pontuação #%41"
                                                                   : "pontuação ?#%41");
    }
    QString file() const { return storeIn(folder()); }
    void restart() { store_ = openStore(folder()); }

    void checkHoldsDetailedGame() {
        GameRecord listed = detailedGame();
        QCOMPARE(must(store_->games().recording(listed.id)), std::exchange(listed.recording, {}));
        QCOMPARE(everything(*store_), QList{listed});
    }

private Q_SLOTS:
    void init() {
        store_.reset();
        dir_.emplace();
        restart();
    }

    void keepsEveryFieldAndStoresAGameOnce() {
        must(store_->add(detailedGame()));
        must(store_->add(detailedGame()));
        restart();
        checkHoldsDetailedGame();
    }

    void gamesWithoutAnIdAreAllStored() {
        must(store_->apply({.games = {GameRecord{}, GameRecord{}}}));
        QCOMPARE(must(store_->games().count({.player = ""})), 2);
    }

    void opensAVersionOneFile() {
        store_.reset();
        QVERIFY(write(file(), contents(versionOneSample)));
        restart();
        checkHoldsDetailedGame();
    }

    void restoresAVersionOneBackup() {
        QCOMPARE(must(backups::restore(*store_, versionOneSample)).games, 1);
        checkHoldsDetailedGame();
    }

    void deletionsAreUndoneInReverseAfterARestart() {
        const GameRecord doomed = game(3, 3);
        must(store_->apply({.games = {game(1, 1), game(2, 2, classic), doomed, detailedGame()}}));
        const auto before = everything(*store_);
        QVERIFY(!deletions::canUndo(store_->folders()));
        QCOMPARE(must(deletions::remove(*store_, {doomed.id, QUuid::createUuid()})), 1);
        QCOMPARE(must(deletions::reset(*store_, GameFilter::of(classic))), 1);
        QCOMPARE(must(deletions::reset(*store_)), 2);
        QCOMPARE(must(deletions::reset(*store_)), 0);
        QCOMPARE(must(store_->games().count()), 0);

        restart();
        const GameRecord since = game(9, 9);
        must(store_->add(since));
        for (const qint64 games : {2, 1, 1})
            QCOMPARE(must(deletions::undo(*store_)).games, games);
        QCOMPARE(everything(*store_), QList{since} + before);
        QCOMPARE(must(store_->games().recording(detailedGame().id)), detailedGame().recording);
        QVERIFY(!deletions::canUndo(store_->folders()));
        QVERIFY(!deletions::undo(*store_));
    }

    void aLargeResetAndItsUndoKeepTheCountsRight() {
        must(store_->apply({.games = randomGames(1500)}));
        const qint64 gems = must(store_->games().count({.game = "gems"}));
        QCOMPARE(must(deletions::reset(*store_, {.game = "gems"})), gems);
        QCOMPARE(must(store_->games().count()), 1500 - gems);
        QCOMPARE(must(deletions::undo(*store_)).games, gems);
        must(store_->add(game(1)));
        QCOMPARE(must(store_->games().count()), 1501);
    }

    void nothingIsDeletedWithoutItsBackup() {
        must(store_->add(game(1)));
        QVERIFY(write(folder() + "/backups", "a file where the folder should be"));
        QVERIFY(!deletions::reset(*store_));
        QCOMPARE(must(store_->games().count()), 1);
    }

    void restoringMergesWithoutDuplicates() {
        const QString backup = dir_->filePath("cópia.sqlite");
        const GameRecord lost = game(2);
        must(store_->apply({.games = {game(1), lost}}));
        QVERIFY(write(backup, "an older backup"));
        QCOMPARE(must(backups::write(*store_, backup)).games, 2);
        must(deletions::remove(*store_, {lost.id}));
        must(store_->add(game(3)));
        QCOMPARE(must(backups::restore(*store_, backup)).games, 1);
        QCOMPARE(must(backups::restore(*store_, backup)).games, 0);
        QCOMPARE(must(backups::restore(*store_, file())).games, 0);
        QCOMPARE(must(store_->games().count()), 3);
    }

    void restoringRefusesWhatIsNotABackup() {
        const QString path = dir_->filePath("other");
        QVERIFY(!backups::restore(*store_, path));
        QVERIFY(!QFile::exists(path));
        QVERIFY(!backups::restore(*store_, dir_->path()));
        for (const QByteArray& bytes : {QByteArray(), QByteArray(5000, 'x')}) {
            QVERIFY(write(path, bytes));
            const auto restored = backups::restore(*store_, path);
            QVERIFY(!restored);
            QVERIFY(restored.error().message.contains("other is damaged"));
            QCOMPARE(contents(path), bytes);
        }
    }

    void neverWritesOverItself() {
        must(store_->add(game(1)));
        const QString sameFile = folder() + "/./scores.sqlite";
        QVERIFY(!backups::write(*store_, sameFile));
        QVERIFY(!csv::write(*store_, sameFile));
        QVERIFY(!backups::write(*store_, dir_->filePath("missing/backup.sqlite")));
        QVERIFY(!csv::write(*store_, dir_->filePath("missing/scores.csv")));
        restart();
        QCOMPARE(must(store_->games().count()), 1);
    }

    void csvSuitsASpreadsheet_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("cell");
        QTest::newRow("accents") << "João" << "João";
        QTest::newRow("comma") << "a,b" << "\"a,b\"";
        QTest::newRow("semicolon") << "a;=1" << "\"a;=1\"";
        QTest::newRow("quotes") << "a \"b\"" << "\"a \"\"b\"\"\"";
        QTest::newRow("two lines") << "a\nb" << "a b";
        QTest::newRow("formula") << "=1+1" << "'=1+1";
        QTest::newRow("hidden formula") << " @SUM(1,2)" << "\"'@SUM(1,2)\"";
    }

    void csvSuitsASpreadsheet() {
        QFETCH(QString, name);
        QFETCH(QString, cell);
        GameRecord played = game(70, 0, timed, name);
        played.playedAt = QDateTime({2024, 3, 9}, {14, 5, 7});
        played.figures = {{"cascade", 4}};
        must(store_->apply({.games = {played, game(1, 0, classic)}}));

        const QString path = dir_->filePath("scores.csv");
        QCOMPARE(must(csv::write(*store_, path, {.game = "gems"})), 1);
        QCOMPARE(
            contents(path),
            "\xEF\xBB\xBFplayed_at,player,game,mode,variant,board,score,seconds,moves,cascade,"
            "hints,undos,level,stars,length,fruit,lives,rounds,assisted,table,outcome,opponents"
            "\r\n2024-03-09 14:05:07," +
                cell.toUtf8() +
                ",gems,timed,7,,70,60,,4,,,,,,,,,false,Gems · Timed · Hard · Earlier rules "
                "(version 1),played,\r\n");
    }

    void aMigrationFollowsABackupAndRunsOnce() {
        must(store_->add(game(1)));
        Database database(file(), Database::Access::Write, {});
        auto steps = schema::migrations();
        const qsizetype current = steps.size();
        steps.append(QStringList{"UPDATE games SET score = score * 10"});
        const QString backup = dir_->filePath("before.sqlite");
        QList<qsizetype> backedUp;
        for (int launch = 0; launch < 2; ++launch) {
            schema::migrate(database, steps, {[&](int version) {
                                backedUp.append(version);
                                database.copyTo(backup);
                            }});
        }
        QCOMPARE(backedUp, QList{current});
        QCOMPARE(schema::version(database, steps.size()), current + 1);
        QCOMPARE(database.value("SELECT score FROM games"), 10);
        QCOMPARE(Database(backup, Database::Access::Read, {}).value("SELECT score FROM games"), 1);
    }

    void aFailedMigrationOrBackupChangesNothing() {
        must(store_->add(game(1)));
        const QByteArray before = contents(file());
        Database database(file(), Database::Access::Write, {});
        auto steps = schema::migrations();
        steps.append(QStringList{"DELETE FROM games"});
        const auto failToBackUp = [](int) { throw StoreError{}; };
        QVERIFY_THROWS_EXCEPTION(StoreError, schema::migrate(database, steps, {failToBackUp}));
        steps.append(QStringList{"ALTER TABLE missing ADD COLUMN extra"});
        QVERIFY_THROWS_EXCEPTION(StoreError, schema::migrate(database, steps, {[](int) {}}));
        QCOMPARE(contents(file()), before);
    }
};

SERPENTINE_TEST(StoreTest)
#include "store_test.moc"
