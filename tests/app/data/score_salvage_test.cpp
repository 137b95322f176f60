#include "app/data/deletions.h"
#include "app/data/files/backup_folder.h"
#include "app/data/files/backups.h"
#include "app/data/store.h"
#include "tests/app/data/sample_games.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace serpentine;
using namespace serpentine::samples;

class ScoreSalvageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        games_ = randomGames(1200);
        for (GameRecord& played : games_)
            played.recording = "of " + played.id.toString() + QString(200, u'r');
        must(openStore(home_.path()).apply({.games = games_}));
        sound_ = contents(storeIn(home_.path()));
    }

    void init() { QVERIFY(write(source(), sound_)); }

    void aDamagedLookupCostsNoGame() {
        for (const char* name : {"by_date", "sqlite_autoindex_games_1", "tallies"}) {
            init();
            damagePage(source(), rootPageOf(source(), name));
            const Restored restored = restoreElsewhere();
            QCOMPARE(restored.games, 1200);
            QCOMPARE(restored.lost, 0);
            QVERIFY(restored.damage.value(0).endsWith(
                "200 game(s) in it could be read. No game is lost."));
        }
    }

    void onlyTheGamesOnDamagedPagesAreLost() {
        Random random(12);
        for (int round = 0; round < 6; ++round) {
            init();
            // The first and the last page, then runs of pages with islands between them.
            for (int run = 0; run <= round; ++run) {
                const int first = round < 2 ? round * 1199 : random.below(1100);
                for (int index = first; index <= first + (round < 2 ? 0 : 20 * run); ++index)
                    damagePage(source(), 1 + sound_.lastIndexOf(games_[index].recording.toUtf8()) /
                                                 pageBytes);
            }
            const qint64 whole = gamesStillIn(contents(source()));
            const Restored restored = restoreElsewhere();
            QVERIFY(whole < 1200);
            QCOMPARE(restored.games, whole);
            QCOMPARE(restored.lost, 1200 - whole);
        }
    }

    void aFileThatIsCutShortGivesWhatItHas() {
        const QByteArray half = sound_.left(50 * pageBytes);
        QVERIFY(write(source(), half));
        const Restored restored = restoreElsewhere();
        QVERIFY(restored.games > 0);
        QCOMPARE(restored.games, gamesStillIn(half));
        QCOMPARE(restored.lost, std::nullopt);
        QVERIFY(restored.damage.value(0).endsWith("Other games may be lost."));
    }

    void aDamagedDeletionDoesNotBlockEarlierOnes() {
        const QTemporaryDir folder;
        Store store = openStore(folder.path());
        must(store.apply({.games = games_.first(3)}));
        for (const GameRecord& played : games_.first(3))
            must(deletions::remove(store, {played.id}));
        const QStringList removals = BackupFolder(store.folders()).undoFiles(UndoSeries::Deletions);
        QVERIFY(write(removals[0], "rubbish"));
        damagePage(removals[1], rootPageOf(removals[1], "sqlite_autoindex_games_1"));

        const Restored restored = must(deletions::undo(store));
        QCOMPARE(restored.games, 1);
        QCOMPARE(restored.lost, std::nullopt);
        QCOMPARE(restored.damage.filter("damaged-deleted-").size(), 2);
        QCOMPARE(must(deletions::undo(store)).damage, QStringList());
        QCOMPARE(must(store.games().count()), 2);
        QVERIFY(!deletions::canUndo(store.folders()));
        QCOMPARE(QDir(folder.filePath("backups")).entryList({"damaged-*"}).size(), 2);
    }

private:
    QString source() const { return home_.filePath("source.sqlite"); }

    qint64 gamesStillIn(const QByteArray& bytes) const {
        return std::ranges::count_if(games_, [&](const GameRecord& played) {
            const QByteArray recording = played.recording.toUtf8();
            return bytes.mid(sound_.lastIndexOf(recording)).startsWith(recording);
        });
    }

    /// Also checks that the source is left alone, and that the games arrive as they were.
    Restored restoreElsewhere() const {
        const QTemporaryDir folder;
        const QByteArray before = contents(source());
        Store store = openStore(folder.path());
        Restored restored = must(backups::restore(store, source()));
        [&] {
            QCOMPARE(contents(source()), before);
            QCOMPARE(must(store.games().count()), restored.games);
            for (GameRecord found : must(store.games().page(must(store.games().list()), 0, 50))) {
                found.recording = must(store.games().recording(found.id));
                QVERIFY(games_.contains(found));
            }
        }();
        return restored;
    }

    QTemporaryDir home_;
    QList<GameRecord> games_;
    QByteArray sound_;
};

SERPENTINE_TEST(ScoreSalvageTest)
#include "score_salvage_test.moc"
