#include "app/players/roster.h"
#include "app/scores/score_store.h"
#include "tests/app/cli/program.h"
#include "tests/app/scores/sample_games.h"
#include "tests/support/release_folder.h"
#include "tests/support/suite.h"

using namespace serpentine;
using samples::must;

namespace {

/// All that the folder holds once today's program has opened it.
std::pair<QList<GameRecord>, QList<Player>> migrated(const QString& folder) {
    const ScoreStore store = must(ScoreStore::open(folder));
    QList<GameRecord> games = must(store.page(must(store.list()), 0, 1000));
    for (GameRecord& game : games)
        game.recording = must(store.recording(game.id));
    Roster roster{UserFolders(folder)};
    roster.welcome(must(store.players()));
    QList<Player> players = roster.players();
    for (Player& player : players)
        player.origins.clear(); // They are random.
    return {games, players};
}

/// Opening the file also plays back a journal that was left beside it.
int versionOfHistoryIn(const ReleaseFolder& folder) {
    Database history(folder.filePath("scores.sqlite"), Database::Access::Write, {});
    return history.value("PRAGMA user_version").toInt();
}

} // namespace

class MigrationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void allOfItArrivesOrTheOldDataIsUntouched_data() {
        QTest::addColumn<QString>("fate");
        QTest::newRow("killed at every step") << "kill";
        QTest::newRow("a disk that fills at every step") << "fill";
    }

    void allOfItArrivesOrTheOldDataIsUntouched() {
        QFETCH(QString, fate);
        const auto before = filesUnder(ReleaseFolder().path());
        const auto whole = migrated(ReleaseFolder().path());
        QCOMPARE(whole.first.size(), 16);
        QCOMPARE(whole.second.first().stars("campaign/meadow"), 3);

        QMap<int, int> stepsByVersion;
        for (int step = 1;; step += suite::isSanitized ? 9 : 1) {
            const ReleaseFolder folder;
            QProcess program;
            program.start(DOOMED_MIGRATION, {folder.path(), fate, QString::number(step)});
            QVERIFY(program.waitForFinished());
            const int version = versionOfHistoryIn(folder);
            ++stepsByVersion[version];

            QStringList changed;
            for (const auto& [name, content] : before.asKeyValueRange())
                if (contentsOf(folder.filePath(name)) != content)
                    changed << name;
            if (version == 2) {
                QVERIFY(QFile::exists(folder.filePath("backups/version-1.sqlite")));
                changed.removeOne("scores.sqlite");
                changed.removeOne("progress.ini");
            }
            QVERIFY2(changed.isEmpty(),
                     qPrintable(QString::number(step) + ": " + changed.join(u' ')));
            QVERIFY2(migrated(folder.path()) == whole, qPrintable(QString::number(step)));
            if (program.exitStatus() == QProcess::NormalExit && program.exitCode() == 0)
                break;
        }
        QVERIFY(stepsByVersion[1] > 5 && stepsByVersion[2] > 0);
        qInfo() << stepsByVersion[1] << "steps left version 1, and" << stepsByVersion[2]
                << "version 2";
    }

    void aMigrationReportsItsProgressAndCanBeCalledOff() {
        const ReleaseFolder folder;
        folder.multiplyGames(100);
        const QByteArray before = contentsOf(folder.filePath("scores.sqlite"));
        QVERIFY(ScoreStore::needsLongUpgrade(folder.path()));
        QVERIFY(!ScoreStore::open(folder.path(), {}, [](double share) {
            if (share > 0.9)
                throw StoreError{};
        }));
        QVERIFY(contentsOf(folder.filePath("scores.sqlite")) == before);

        QList<double> shares;
        must(ScoreStore::open(folder.path(), {}, [&shares](double share) { shares << share; }));
        QVERIFY(shares.size() > 10 && std::ranges::is_sorted(shares) && shares.last() <= 1);
        QVERIFY(!ScoreStore::needsLongUpgrade(folder.path()));
    }

    void aHistoryThatCannotBeMigratedWhereItIsCanStillBeListed() {
        const ReleaseFolder folder;
        // Unlike a read-only folder, this stops root too.
        QVERIFY(QDir(folder.filePath("backups")).removeRecursively());
        folder.add("backups", "a file where the folder should be");
        QCOMPARE(runCli({"scores", "list", "--json", "--data-dir", folder.path()}).objects().size(),
                 16);
        QCOMPARE(runCli({"scores", "reset", "--yes", "--data-dir", folder.path()}).status, 2);
        QCOMPARE(versionOfHistoryIn(folder), 1);
    }

    void theSchemaFitsTheFirstPageOfAHistoryAndOfABackup() {
        constexpr qsizetype typeOfFirstPage = 100;
        constexpr char leaf = 13;
        const ReleaseFolder folder;
        must(must(ScoreStore::open(folder.path())).backup(folder.filePath("copy"), {{"some"}}));
        for (const char* name : {"scores.sqlite", "copy"})
            QCOMPARE(contentsOf(folder.filePath(name)).at(typeOfFirstPage), leaf);
    }
};

SERPENTINE_TEST(MigrationTest)
#include "migration_test.moc"
