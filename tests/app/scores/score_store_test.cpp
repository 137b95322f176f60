#include "app/scores/database.h"
#include "app/scores/schema.h"
#include "app/scores/score_store.h"
#include "tests/app/scores/sample_games.h"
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
            .recording = "line one\nline two\n"};
}

QList<GameRecord> everything(const ScoreStore& store) {
    return must(store.page(must(store.list()), 0, 5000));
}

} // namespace

class ScoreStoreTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> dir_;
    std::optional<ScoreStore> store_;

    /// With the signs that mean something in a URI, but for the one that Windows forbids.
    QString folder() const {
        return dir_->filePath(QSysInfo::productType() == "windows" ? "pontuação #%41"
                                                                   : "pontuação ?#%41");
    }
    QString file() const { return ScoreStore::filePath(folder()); }
    void restart() { store_ = must(ScoreStore::open(folder())); }

    void checkHoldsDetailedGame() {
        GameRecord listed = detailedGame();
        QCOMPARE(must(store_->recording(listed.id)), std::exchange(listed.recording, {}));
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
        must(store_->addAll({GameRecord{}, GameRecord{}}));
        QCOMPARE(must(store_->count()), 2);
    }

    void opensAVersionOneFile() {
        store_.reset();
        QVERIFY(write(file(), contents(versionOneSample)));
        restart();
        checkHoldsDetailedGame();
    }

    void restoresAVersionOneBackup() {
        QCOMPARE(must(store_->restore(versionOneSample)).games, 1);
        checkHoldsDetailedGame();
    }

    void deletionsAreUndoneInReverseAfterARestart() {
        const GameRecord doomed = game(3, 3);
        must(store_->addAll({game(1, 1), game(2, 2, classic), doomed, detailedGame()}));
        const auto before = everything(*store_);
        QVERIFY(!store_->canUndo());
        QCOMPARE(must(store_->remove({doomed.id, QUuid::createUuid()})), 1);
        QCOMPARE(must(store_->reset(GameFilter::of(classic))), 1);
        QCOMPARE(must(store_->reset()), 2);
        QCOMPARE(must(store_->reset()), 0);
        QCOMPARE(must(store_->count()), 0);

        restart();
        const GameRecord since = game(9, 9);
        must(store_->add(since));
        for (const qint64 games : {2, 1, 1})
            QCOMPARE(must(store_->undo()).games, games);
        QCOMPARE(everything(*store_), QList{since} + before);
        QCOMPARE(must(store_->recording(detailedGame().id)), detailedGame().recording);
        QVERIFY(!store_->canUndo());
        QVERIFY(!store_->undo());
    }

    void aLargeResetAndItsUndoKeepTheCountsRight() {
        must(store_->addAll(randomGames(1500)));
        const qint64 gems = must(store_->count({.game = "gems"}));
        QCOMPARE(must(store_->reset({.game = "gems"})), gems);
        QCOMPARE(must(store_->count()), 1500 - gems);
        QCOMPARE(must(store_->undo()).games, gems);
        must(store_->add(game(1)));
        QCOMPARE(must(store_->count()), 1501);
    }

    void nothingIsDeletedWithoutItsBackup() {
        must(store_->add(game(1)));
        QVERIFY(write(folder() + "/backups", "a file where the folder should be"));
        QVERIFY(!store_->reset());
        QCOMPARE(must(store_->count()), 1);
    }

    void restoringMergesWithoutDuplicates() {
        const QString backup = dir_->filePath("cópia.sqlite");
        const GameRecord lost = game(2);
        must(store_->addAll({game(1), lost}));
        QVERIFY(write(backup, "an older backup"));
        QCOMPARE(must(store_->backup(backup)), 2);
        must(store_->remove({lost.id}));
        must(store_->add(game(3)));
        QCOMPARE(must(store_->restore(backup)).games, 1);
        QCOMPARE(must(store_->restore(backup)).games, 0);
        QCOMPARE(must(store_->restore(file())).games, 0);
        QCOMPARE(must(store_->count()), 3);
    }

    void restoringRefusesWhatIsNotABackup() {
        const QString path = dir_->filePath("other");
        QVERIFY(!store_->restore(path));
        QVERIFY(!QFile::exists(path));
        QVERIFY(!store_->restore(dir_->path()));
        for (const QByteArray& bytes : {QByteArray(), QByteArray(5000, 'x')}) {
            QVERIFY(write(path, bytes));
            const auto restored = store_->restore(path);
            QVERIFY(!restored);
            QVERIFY(restored.error().message.contains("other is damaged"));
            QCOMPARE(contents(path), bytes);
        }
    }

    void neverWritesOverItself() {
        must(store_->add(game(1)));
        const QString sameFile = folder() + "/./scores.sqlite";
        QVERIFY(!store_->backup(sameFile));
        QVERIFY(!store_->exportCsv(sameFile));
        QVERIFY(!store_->backup(dir_->filePath("missing/backup.sqlite")));
        QVERIFY(!store_->exportCsv(dir_->filePath("missing/scores.csv")));
        restart();
        QCOMPARE(must(store_->count()), 1);
    }

    void csvSuitsASpreadsheet_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("cell");
        QTest::newRow("accents") << "João" << "João";
        QTest::newRow("comma") << "a,b" << "\"a,b\"";
        QTest::newRow("semicolon") << "a;=1" << "\"a;=1\"";
        QTest::newRow("quotes") << "a \"b\"" << "\"a \"\"b\"\"\"";
        QTest::newRow("two lines") << "a\nb" << "\"a\nb\"";
        QTest::newRow("formula") << "=1+1" << "'=1+1";
        QTest::newRow("hidden formula") << " @SUM(1,2)" << "\"' @SUM(1,2)\"";
    }

    void csvSuitsASpreadsheet() {
        QFETCH(QString, name);
        QFETCH(QString, cell);
        GameRecord played = game(70, 0, timed, name);
        played.playedAt = QDateTime({2024, 3, 9}, {14, 5, 7});
        played.figures = {{"cascade", 4}};
        must(store_->addAll({played, game(1, 0, classic)}));

        const QString path = dir_->filePath("scores.csv");
        QCOMPARE(must(store_->exportCsv(path, {.game = "gems"})), 1);
        QCOMPARE(
            contents(path),
            "\xEF\xBB\xBFplayed_at,player,game,mode,variant,board,score,seconds,moves,cascade,"
            "hints,undos,level,stars,length,fruit,lives,rounds,assisted\r\n2024-03-09 14:05:07," +
                cell.toUtf8() + ",gems,timed,7,,70,60,,4,,,,,,,,,false\r\n");
    }

    void aMigrationFollowsABackupAndRunsOnce() {
        must(store_->add(game(1)));
        Database database(file(), Database::Access::Write, {});
        auto steps = schema::migrations();
        const qsizetype current = steps.size();
        steps.append({.statements = {"UPDATE games SET score = score * 10"}});
        const QString backup = dir_->filePath("before.sqlite");
        QList<qsizetype> backedUp;
        for (int launch = 0; launch < 2; ++launch) {
            schema::migrate(database, steps, [&](int version) {
                backedUp.append(version);
                database.copyTo(backup);
            });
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
        steps.append({.statements = {"DELETE FROM games"}});
        const auto failToBackUp = [](int) { throw StoreError{}; };
        QVERIFY_THROWS_EXCEPTION(StoreError, schema::migrate(database, steps, failToBackUp));
        steps.append({.statements = {"ALTER TABLE missing ADD COLUMN extra"}});
        QVERIFY_THROWS_EXCEPTION(StoreError, schema::migrate(database, steps, [](int) {}));
        QCOMPARE(contents(file()), before);
    }
};

SERPENTINE_TEST(ScoreStoreTest)
#include "score_store_test.moc"
