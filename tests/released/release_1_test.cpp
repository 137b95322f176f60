#include "app/data/deletions.h"
#include "app/data/sql/proven_stars.h"
#include "resources/files/replay_file.h"
#include "tests/app/cli/program.h"
#include "tests/app/data/home.h"
#include "tests/support/earlier_text.h"
#include "tests/support/playing.h"
#include "tests/support/release_folder.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QRegularExpression>

using namespace serpentine;

namespace {

QString sample(const QString& name) {
    return SOURCE_DIR "/tests/data/release-1/" + name;
}

QString firstFingerprintOf(const AnyBoard& board) {
    return QString::fromStdString(firstFingerprint(boardFingerprint(board).toStdString()));
}

} // namespace

/// All of these samples were made by release 1, and none may ever be made again.
class Release1Test : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { qputenv("TZ", "UTC"); }

    void commandsMakeTheSameBoardsAndGames_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("generate-5-7.gems") << "generate --moves 5 --seed 7 --rules 1";
        QTest::newRow("generate-8-2.gems") << "generate --moves 8 --seed 2 --rules 1";
        for (const QString rules : {"none", "bombs", "full"})
            QTest::addRow("autoplay-%s.replay", qPrintable(rules))
                << "autoplay --game gems --rules 1 --bot random --moves 200 --seed 3 --specials " +
                       rules + " --record";
    }

    void commandsMakeTheSameBoardsAndGames() {
        QFETCH(QString, command);
        const QString name = QTest::currentDataTag();
        const ScratchFolder folder;
        QCOMPARE(runCli(command.split(u' ') << folder.filePath(name)).status, 0);
        QCOMPARE(asEarlierText(contentsOf(folder.filePath(name)).toStdString(), 1),
                 contentsOf(sample("cli/" + name)).toStdString());
    }

    // Keys and columns have only been added. The two Dailies were played two days late.
    void scriptsReadTheSameScores() {
        const ReleaseFolder folder;
        QByteArray listed =
            runCli({"scores", "list", "--json", "--data-dir", folder.path()}).out.toUtf8();
        QCOMPARE(listed.count(R"("assisted":true,)"), 2);
        QCOMPARE(listed.count(R"("assisted":false,)"), 14);
        QCOMPARE(listed.count(R"("outcome":)"), 16);
        QCOMPARE(QString::fromUtf8(listed)
                     .remove(QRegularExpression(R"re("(assisted|outcome)":[^,]+,)re"))
                     .toUtf8(),
                 contentsOf(sample("scores.jsonl")));
        const QString csv = folder.filePath("scores.csv");
        QCOMPARE(runCli({"scores", "export", csv, "--data-dir", folder.path()}).status, 0);
        const QByteArray exported = contentsOf(csv);
        QCOMPARE(exported.first(3) +
                     QString::fromUtf8(exported.sliced(3))
                         .remove(QRegularExpression(",(assisted|true|false),[^\r]*"))
                         .toUtf8(),
                 contentsOf(sample("scores.csv")));
    }

    void boardsKeepTheirIdsAndFingerprints() {
        QMap<QString, QString> shipped;
        for (const char* folder : {"puzzles", "challenges", "campaign", "versus"})
            for (const auto& [id, board] : openShippedBoards(folder))
                QVERIFY2(std::exchange(shipped[id], firstFingerprintOf(board)).isEmpty(),
                         qPrintable(id));
        const QStringList lines =
            QString(contentsOf(sample("fingerprints.tsv"))).trimmed().split(u'\n');
        QVERIFY(lines.size() > 90);
        for (const QString& line : lines) {
            const QString name = line.section(u'\t', 0, 0);
            const QString now = name.startsWith("tests/")
                                    ? boardFingerprint(openBoard(SOURCE_DIR "/" + name)->board)
                                    : shipped.value(name);
            QCOMPARE(name + '\t' + now, line);
        }
    }

    void everyStarFindsItsBoard() {
        const ScratchFolder folder;
        folder.add("progress.ini", contentsOf(sample("every-star.ini")));
        const Player progress = *Store::open(UserFolders(folder.path()))->playerData()->current();
        // The sample gives one, two and three stars in turn, in the order of the fingerprints.
        QMap<QString, int> boardsSeen;
        for (const QString& line : QString(contentsOf(sample("fingerprints.tsv"))).split(u'\n')) {
            const QString id = line.section(u'\t', 0, 0);
            const QString group = id.section(u'/', 0, 0);
            if (group == u"puzzles" || group == u"challenges" || group == u"campaign")
                QVERIFY2(progress.stars(id) == 1 + boardsSeen[group]++ % 3, qPrintable(id));
        }
        QCOMPARE(std::accumulate(boardsSeen.begin(), boardsSeen.end(), 0), 86);
    }

    void storedGamesVerifyAndStayInTheirTables() {
        const ReleaseFolder folder;
        folder.dropUnsavedWork();
        TestWindow app({}, folder.path());
        app.finishStoreJobs();
        QCOMPARE(app.storedGames().size(), 16);
        QCOMPARE(app.profile.scores.use([](Store& store) { return deletions::undo(store); })->games,
                 1);
        for (const QVariantMap& game : app.storedGames()) {
            const Recording recording = *recordingFromText(game["recording"].toString());
            QVERIFY(verify(recording).valid());
            const auto session = playedToEnd(recording);
            const ScoreTable table = GameResults::tableOf(*session).value();
            QCOMPARE(table.variant, game["variant"].toString());
            QCOMPARE(session->score(), game["score"].toLongLong());
            QVERIFY(Ranking::fromKey(recording.setup.game, recording.setup.mode,
                                     table.variant.toStdString()) == session->ranking());
        }
    }

    void unfinishedGamesContinueAndCanBeTakenOver() {
        const ReleaseFolder folder;
        folder.dropUnsavedWork();
        TestWindow app({}, folder.path());
        const QList<GameMeta> infos = app.profile.unfinished.list();
        QCOMPARE(infos.size(), 14);
        QList<Recording> recordings;
        for (const GameMeta& info : infos) {
            recordings << app.unfinishedRecording(info);
            app.starter().continueGame(info);
            QVERIFY(isGame(app.screen()));
            QCOMPARE(app.game().session().checksum(), recordings.last().checksum);
        }
        for (const Recording& recording : recordings) {
            TestWindow other;
            other.screens.replay().watch(recording);
            other.screens.replay().player()->seek(std::ssize(recording.inputs) + recording.ticks);
            other.click("takeOver");
            const Session& session = other.game().session();
            QVERIFY(session.setup() == recording.setup);
            QCOMPARE(session.score(), recording.score);
        }
    }

    void aChallengeThatWasLeftUnfinishedIsStillThatChallenge() {
        const ReleaseFolder folder;
        folder.dropUnsavedWork();
        TestWindow app({}, folder.path());
        app.skipLessons();
        const QList<ShippedBoard> challenges = openShippedBoards("challenges");
        const Setup today = *app.gemsPlugin.setupFor("challenge", challenges[1].board, 9);
        QCOMPARE(today.rulesVersion, 3);
        app.starter().startOrContinue(today);
        QCOMPARE(app.gems().game().movesMade(), 2);
        QCOMPARE(app.gems().rules().version, 1);
        QCOMPARE(app.catalogue.headingOf(app.gems()).title, "Challenge 2");
        QCOMPARE(app.profile.roster.stars("challenges/heart-of-gold"), 0);
        app.playGemsToTheEnd();
        QVERIFY(app.passUntil([&] { return app.screen() == Screen::GameOver; }));
        QCOMPARE(app.profile.roster.stars("challenges/heart-of-gold"), 3);
        app.click("next");
        QCOMPARE(app.gems().design().title, "Brilliant Cut");
        QCOMPARE(app.gems().rules().version, 3);
    }

    void aChallengeCountsOnceForABadgeInBothItsVersions() {
        const ReleaseFolder folder;
        folder.dropUnsavedWork();
        TestWindow app({}, folder.path());
        app.skipLessons();
        const AnyBoard board = openShippedBoards("challenges")[1].board;
        for (const int version : {1, 3}) {
            app.starter().startOrContinue(*app.gemsPlugin.setupFor("challenge", board, 1));
            QCOMPARE(app.gems().rules().version, version);
            app.playGemsToTheEnd();
            QVERIFY(app.passUntil([&] { return app.screen() == Screen::GameOver; }));
            QCOMPARE(app.gems().stars(), 3);
            app.finishStoreJobs();
            QCOMPARE(app.profile.roster.current().marksIn("badges/gems-challenges").keys(),
                     QStringList{"8790fd4831157df8"});
        }
    }

    void aStoredChallengeStillProvesItsStars() {
        const ReleaseFolder folder;
        Store store = samples::openStore(folder.path());
        const auto starsOfZoe = [&store] {
            return samples::must(store.playerData())
                .find("Zoë")
                ->stars("challenges/cherry-picking");
        };
        QCOMPARE(starsOfZoe(), 0);
        store.transact([&store] { restoreProvenStars(store.database()); });
        QCOMPARE(starsOfZoe(), 3);
    }

    void gamesGoToTheirNamesAndEarnTheirBadges() {
        const ReleaseFolder folder;
        folder.dropUnsavedWork();
        TestWindow app({}, folder.path());
        app.finishStoreJobs();
        const Roster& roster = app.profile.roster;
        QCOMPARE(roster.players().size(), 2);
        QCOMPARE(roster.current().name, "Ana");
        QCOMPARE(roster.current().marksIn("badges/gems-modes").keys(), QStringList{"timed"});
        const Player& other = *roster.find("zoë");
        QCOMPARE(other.marksIn("badges/gems-modes").size(), 6);
        QCOMPARE(other.marks.value("badges/snake-long"), 20);
        QVERIFY(other.marksIn("stars").isEmpty());
        app.click("snake/more");
        app.finishStoreJobs();
        QVERIFY(app.find("snake/classic")->accessibleDescription().startsWith("Best 25"));
    }

    void aLargeHistoryMigratesBehindTheMenuAndKeepsAGameThatEndsMeanwhile() {
        const ReleaseFolder folder;
        folder.dropUnsavedWork();
        folder.multiplyGames(120);
        // The migration waits for this lock, so the game is sure to end before it does.
        std::optional<Database> other(std::in_place, folder.filePath("scores.sqlite"),
                                      Database::Access::Write, std::chrono::seconds(9));
        other->run("BEGIN IMMEDIATE");
        TestWindow app({}, folder.path());
        QTRY_VERIFY(app.find("upgrade"));
        QCOMPARE(app.screen(), Screen::Home);
        app.starter().startMode("gems", "rush", 77);
        app.playFirstMoves(1);
        QVERIFY(app.passUntil([&] { return app.screen() == Screen::GameOver; }));
        other.reset();
        app.finishStoreJobs();
        QVERIFY(!app.find("upgrade"));
        QCOMPARE(app.storedGames().size(), 121 * 16 + 1);
        QCOMPARE(app.profile.roster.players().size(), 5);
    }

    void starsSettingsAndBoardsAreAllThere() {
        const ReleaseFolder folder;
        TestWindow app({}, folder.path());
        QCOMPARE(app.screen(), Screen::Editor);
        QVERIFY(app.screens.editor().page().isModified());
        for (const char* id :
             {"puzzles/first-light", "challenges/cherry-picking", "campaign/meadow"})
            QCOMPARE(app.profile.roster.stars(id), 3);
        QCOMPARE(app.profile.roster.current().name, "Ana");
        QCOMPARE(app.gemsPlugin.setupFor("timed", 1).option("colours"), "5");
        for (const QString name : {"boards/heart.gems", "boards/yard.arena"})
            QCOMPARE(asEarlierText(textOf(openBoard(folder.filePath(name))->board), 1),
                     contentsOf(folder.filePath(name)).toStdString());
    }
};

SERPENTINE_TEST(Release1Test)
#include "release_1_test.moc"
