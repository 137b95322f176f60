#include "app/data/sql/schema.h"
#include "tests/app/cli/program.h"
#include "tests/app/data/home.h"
#include "tests/support/disk_faults.h"
#include "tests/support/release_folder.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::samples;

namespace {

/// All that the folder holds once today's program has opened it.
QStringList migrated(const QString& folder) {
    const Store store = openStore(folder);
    // The origins of release 1's players are random.
    return linesOf(store).filter(QRegularExpression("^(?!.* origins=)"))
           << must(store.playerData()).current()->name;
}

/// Opening the file also plays back a journal that was left beside it.
int versionOfHistoryIn(const ScratchFolder& folder) {
    Database history(folder.filePath("scores.sqlite"), Database::Access::Write, {});
    return history.value("PRAGMA user_version").toInt();
}

} // namespace

class MigrationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void allOfItArrivesOrTheOldDataIsUntouched_data() {
        QTest::addColumn<QString>("fate");
        QTest::addColumn<int>("release");
        for (const int release : {1, 2}) {
            QTest::addRow("release %d, killed at every step", release) << "kill" << release;
            QTest::addRow("release %d, a disk that fills at every step", release)
                << "fill" << release;
        }
    }

    void allOfItArrivesOrTheOldDataIsUntouched() {
        QFETCH(QString, fate);
        QFETCH(int, release);
        const QString original =
            SOURCE_DIR "/tests/data/release-" + QString::number(release) + "/folder";
        const auto before = filesUnder(original);
        const QStringList whole = migrated(CopiedFolder(original).path());
        QCOMPARE(whole.filter(QRegularExpression("^game ")).size(), release == 1 ? 16 : 11);
        QCOMPARE(whole.filter(" unfinished ").size(), release == 1 ? 14 : 3);
        QCOMPARE(whole.filter(" stars/campaign/meadow=3").size(), 1);

        QMap<int, int> stepsByVersion;
        for (int step = 1;; step += suite::isSanitized ? 19 : 1) {
            const CopiedFolder folder(original);
            QProcess program;
            program.start(DOOMED_STORE, {folder.path(), fate, QString::number(step)});
            QVERIFY(program.waitForFinished());
            const int version = versionOfHistoryIn(folder);
            ++stepsByVersion[version];

            QStringList changed;
            for (const auto& [name, content] : before.asKeyValueRange())
                if (contentsOf(folder.filePath(name)) != content)
                    changed << name;
            if (version == schema::currentVersion) {
                QVERIFY(QFile::exists(
                    folder.filePath(QString("backups/version-%1.sqlite").arg(release))));
                changed.removeIf([&](const QString& name) {
                    return name == "scores.sqlite" || name == "settings.ini" ||
                           contentsOf(folder.filePath("backups/earlier-files/" + name)) ==
                               before[name];
                });
            }
            QVERIFY2(changed.isEmpty(),
                     qPrintable(QString::number(step) + ": " + changed.join(u' ')));
            QVERIFY2(migrated(folder.path()) == whole, qPrintable(QString::number(step)));
            if (program.exitStatus() == QProcess::NormalExit && program.exitCode() == 0)
                break;
        }
        QVERIFY(stepsByVersion[release] > 3 && stepsByVersion[schema::currentVersion] > 0);
        qInfo() << stepsByVersion[release] << "steps left the old version, and"
                << stepsByVersion[schema::currentVersion] << "the new";
    }

    void aMigrationReportsItsProgressAndCanBeCalledOff() {
        const ReleaseFolder folder;
        folder.multiplyGames(100);
        const QByteArray before = contentsOf(folder.filePath("scores.sqlite"));
        QVERIFY(Store::needsLongUpgrade(UserFolders(folder.path())));
        QVERIFY(!Store::open(UserFolders(folder.path()), {.progress = [](double share) {
                                 if (share > 0.9)
                                     throw StoreError{};
                             }}));
        QVERIFY(contentsOf(folder.filePath("scores.sqlite")) == before);

        QList<double> shares;
        must(Store::open(UserFolders(folder.path()),
                         {.progress = [&shares](double share) { shares << share; }}));
        QVERIFY(shares.size() > 10 && std::ranges::is_sorted(shares) && shares.last() <= 1);
        QVERIFY(!Store::needsLongUpgrade(UserFolders(folder.path())));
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

    void aReadOnlyStoreThatWasLeftInMidChangeIsNotCalledDamaged() {
        const SecondReleaseFolder folder;
        const ScratchFolder stuck;
        Store store = openStore(folder.path());
        store.database().run("PRAGMA cache_size = 1");
        store.transact([&] {
            store.database().run("UPDATE games SET recording = hex(zeroblob(99999))");
            for (const QString name : {"scores.sqlite", "scores.sqlite-journal"})
                QFile::setPermissions(stuck.add(name, contentsOf(folder.filePath(name))),
                                      QFile::ReadOwner | QFile::ReadGroup | QFile::ReadOther);
        });
        const auto opened = [&] {
            const auto restriction = readOnly(stuck.path());
            return Store::open(UserFolders(stuck.path()));
        }();
        QCOMPARE(opened.error().kind, StoreError::Kind::ReadOnly);
        QVERIFY(opened.error().message.contains("in the middle of a change"));
    }

    void theSchemaFitsTheFirstPageOfAHistoryAndOfABackup() {
        constexpr qsizetype typeOfFirstPage = 100;
        constexpr char leaf = 13;
        const ReleaseFolder folder;
        Store store = openStore(folder.path());
        must(backups::write(store, folder.filePath("copy")));
        for (const char* name : {"scores.sqlite", "copy"})
            QCOMPARE(contentsOf(folder.filePath(name)).at(typeOfFirstPage), leaf);
    }
};

SERPENTINE_TEST(MigrationTest)
#include "migration_test.moc"
