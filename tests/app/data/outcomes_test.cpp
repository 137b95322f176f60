#include "app/data/files/backup_folder.h"
#include "app/data/files/waiting_file.h"
#include "core/session/games.h"
#include "core/session/gems/duel_setup.h"
#include "core/session/snake/snake_setup.h"
#include "resources/files/shipped_boards.h"
#include "tests/app/data/home.h"
#include "tests/app/data/version_three.h"
#include "tests/support/played_games.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::samples;

namespace {

Setup onBoard(const char* game, const char* mode, const AnyBoard& board, std::uint64_t seed) {
    return currentSetup({game, 1, mode, seed, {}, boardText(board).toStdString()});
}

Setup versus(const snake::Lineup& lineup, std::uint64_t seed) {
    return snake::matchOn(snake::openArena({16, 12}, snake::Edges::Solid), lineup, seed);
}

/// Wins and losses of every kind. None has a figure for its stars.
QList<GameRecord> gamesOfEveryKind() {
    const QList<ShippedBoard> journey = openShippedBoards("journey");
    const QList<ShippedBoard> campaign = openShippedBoards("campaign");
    snake::Arena beyondABot = snake::openArena({16, 12}, snake::Edges::Solid);
    beyondABot.fruitGoal = 150;
    QList<GameRecord> games;
    const auto add = [&games](const Setup& setup, const QStringList& players = {"Ana"}) {
        games << botMatch(setup, players, minute(games.size()));
    };
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        for (const AnyBoard& board : {journey.first().board, journey.last().board})
            for (const char* mode : {"journey", "board"})
                add(onBoard("gems", mode, board, seed + games.size()));
        for (const AnyBoard& board : {campaign.first().board, AnyBoard(beyondABot)})
            for (const char* mode : {"campaign", "board"})
                add(onBoard("snake", mode, board, seed));
        add(onBoard("snake", "board", snake::openArena({16, 12}, snake::Edges::Solid), seed));
        add(currentSetup({"gems", 1, "timed", seed}));
        add(gems::setupOf({.bots = {nullptr, &gems::duelBots.front()}}, gems::Duel::design(),
                          seed + 100));
        add(gems::setupOf({}, gems::Duel::design(), seed + 200), {"Ana", "Ben"});
        add(versus({.bots = 3, .strength = snake::Strength::Hard, .rounds = 1}, seed));
        add(versus({.people = 3, .bots = 1, .strength = snake::Strength::Easy}, seed),
            {"Ben", "", "Ana"});
    }
    return games;
}

QString lineOf(const GameRecord& game) {
    static const QStringList words{"played", "won", "lost", "drawn"};
    return QStringList{game.table.game,
                       game.table.mode,
                       game.player,
                       words[static_cast<int>(game.outcome)],
                       QString::number(game.durationMs),
                       game.opponents.join(u'+')}
        .join(u' ')
        .trimmed();
}

QStringList endingsIn(const Store& store, const GameFilter& filter = {}) {
    QStringList lines;
    must(store.games().forEach(filter, {.descending = false},
                               [&lines](const GameRecord& game) { lines << lineOf(game); }));
    return lines;
}

} // namespace

class OutcomesTest : public QObject {
    Q_OBJECT

    const QList<GameRecord> games_ = gamesOfEveryKind();
    QStringList endings_;
    QList<Standing> standings_;

    void checkHoldsEveryEnding(const Store& store) {
        QCOMPARE(endingsIn(store), endings_);
        QCOMPARE(must(store.statistics().standings({})), standings_);
    }

    /// A store of version 3 with all the games.
    QString oldStoreIn(const ScratchFolder& folder) {
        must(openStore(folder.path()).apply({.games = games_}));
        turnIntoVersionThree(storeIn(folder.path()));
        return storeIn(folder.path());
    }

private Q_SLOTS:
    void initTestCase() {
        Home<> home;
        must(home.store.apply({.games = games_}));
        for (const GameRecord& played : games_)
            endings_ << lineOf(played);
        QCOMPARE(endingsIn(home.store), endings_);
        standings_ = must(home.store.statistics().standings({}));
        QCOMPARE(standings_.size(), 6);
        for (const char* kind :
             {"gems journey Ana won", "gems journey Ana lost", "gems board Ana won",
              "gems board Ana lost", "snake campaign Ana won", "snake campaign Ana lost",
              "snake board Ana won", "snake board Ana lost", "snake board Ana played",
              "gems timed Ana played", "gems duel Ana won", "gems duel Ben",
              "snake versus Ana lost", "snake versus Ben"})
            QVERIFY2(!endings_.filter(kind).isEmpty(), kind);
    }

    void aMigrationFindsThemAndKeepsWhatTheStoreKnew() {
        const ScratchFolder folder;
        const auto facts = [path = oldStoreIn(folder)] {
            return Database(path, Database::Access::Read, {})
                .value("SELECT group_concat(name || value) FROM facts");
        };
        const QVariant before = facts();
        const PlayerData players = Store::peek(UserFolders(folder.path()));
        QCOMPARE(players.players.size(), 2);
        const Store store = openStore(folder.path());
        checkHoldsEveryEnding(store);
        QCOMPARE(facts(), before);
        QCOMPARE(must(store.playerData()), players);

        const auto timeIn = [](const QString& path) {
            return Database(path, Database::Access::Read, {})
                .value("SELECT sum(duration_ms) FROM games WHERE mode = 'versus'")
                .toLongLong();
        };
        const qint64 played =
            must(store.statistics().modeTotals({.mode = "versus"})).first().durationMs;
        QCOMPARE(timeIn(store.folders().store()), played);
        QVERIFY(timeIn(BackupFolder(store.folders()).beforeMigration(3)) > played);
    }

    void aBackupHasThemWholeOrDamaged_data() {
        QTest::addColumn<bool>("isOld");
        QTest::addColumn<QString>("damaged");
        for (const bool isOld : {true, false})
            for (const char* part : {"", "sqlite_autoindex_games_1", "players"})
                QTest::addRow("version %d %s", isOld ? 3 : 4, part) << isOld << QString(part);
    }

    void aBackupHasThemWholeOrDamaged() {
        QFETCH(bool, isOld);
        QFETCH(QString, damaged);
        const ScratchFolder folder;
        const QString backup = storeIn(folder.path());
        must(openStore(folder.path()).apply({.games = games_}));
        if (isOld)
            turnIntoVersionThree(backup);
        if (!damaged.isEmpty())
            damagePage(backup, rootPageOf(backup, damaged));
        Home<> home;
        home.add("Ben");
        QCOMPARE(home.restore(backup).damage.isEmpty(), damaged.isEmpty());
        checkHoldsEveryEnding(home.store);
    }

    void anUndoFileHasThem() {
        Home<> home;
        must(home.store.apply({.games = games_}));
        for (const bool isOld : {false, true}) {
            must(deletions::reset(home.store, {.player = "Ana"}));
            if (isOld)
                turnIntoVersionThree(
                    BackupFolder(home.folders).undoFiles(UndoSeries::Deletions).first());
            must(deletions::undo(home.store));
            QStringList found = endingsIn(home.store);
            QVERIFY(std::ranges::is_permutation(found, endings_));
        }
    }

    void theWaitingFileHasThem() {
        for (const bool isOld : {false, true}) {
            Home<> home;
            must(waiting_file::write(home.folders, {.games = games_}));
            if (isOld)
                turnIntoVersionThree(home.folder.filePath("waiting.sqlite"));
            must(home.store.apply(must(waiting_file::read(home.folders))));
            checkHoldsEveryEnding(home.store);
        }
    }

    void aGameWhoseRecordingIsGoneIsNotCalledLostUntilABackupBringsIt() {
        const ScratchFolder whole;
        const ScratchFolder folder;
        Database(oldStoreIn(folder), Database::Access::Write, {})
            .run("UPDATE games SET recording = ''");
        Store store = openStore(folder.path());
        QCOMPARE(must(store.games().count({.mode = "journey", .outcome = GameOutcome::Played})), 6);
        must(backups::restore(store, oldStoreIn(whole)));
        checkHoldsEveryEnding(store);
    }

    void anOldMatchKeepsItsOpponentWhoseNameWasTakenSince() {
        const ScratchFolder folder;
        {
            Store store = openStore(folder.path());
            must(store.apply({.games = games_}));
            must(players::rename(store, "Ben", "Benjamin"));
            must(store.apply({.newPlayers = {Player::newcomer("Ben")}}));
        }
        turnIntoVersionThree(storeIn(folder.path()));
        const QStringList endings = endingsIn(openStore(folder.path()), {.player = "Ana"});
        QCOMPARE(endings.filter("Ben").size(), 6);
        QCOMPARE(endings.filter("Benjamin").size(), 6);
    }

    void theGamesOfEarlierReleasesEndAsTheirRecordingsDo() {
        const Home<ReleaseFolder> first;

        QCOMPARE(endingsIn(first.store, {.outcome = GameOutcome::Lost}),
                 (QStringList{"gems board Zoë lost 11500", "snake versus Zoë lost 31605",
                              "snake versus Ana lost 19552"}));
        QCOMPARE(endingsIn(first.store, {.outcome = GameOutcome::Won}),
                 (QStringList{"gems puzzle Zoë won 0", "gems challenge Zoë won 13200",
                              "snake campaign Zoë won 13417"}));
        const Home<SecondReleaseFolder> second;
        QCOMPARE(must(second.store.games().count({.outcome = GameOutcome::Won})), 6);
        QCOMPARE(must(second.store.games().count({.outcome = GameOutcome::Played})), 5);
    }

    void everyVersionsSampleOpens() {
        for (const auto& [version, wins] : {std::pair(1, 1), {2, 3}, {3, 6}, {4, 6}}) {
            const ScratchFolder folder;
            folder.add(
                "scores.sqlite",
                contentsOf(
                    QString(SOURCE_DIR "/tests/data/history/version-%1.sqlite").arg(version)));
            QCOMPARE(must(openStore(folder.path()).games().count({.outcome = GameOutcome::Won})),
                     wins);
        }
    }

    void theSampleOfVersionFourRestoresWithItsMatches() {
        Home<> home;
        home.restore(SOURCE_DIR "/tests/data/history/version-4.sqlite");
        QCOMPARE(must(home.store.games().count()), 16);
        QCOMPARE(endingsIn(home.store).mid(10),
                 (QStringList{"gems duel Ana won 46000", "gems duel Ana lost 44000 Benjamin",
                              "gems duel Benjamin won 44000 Ana", "snake versus Ana lost 37840",
                              "snake versus Benjamin lost 45129 +Ana",
                              "snake versus Ana lost 45129 Benjamin+"}));
    }
};

SERPENTINE_TEST(OutcomesTest)
#include "outcomes_test.moc"
