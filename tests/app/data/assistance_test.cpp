#include "app/data/history/streak.h"
#include "app/data/sql/schema.h"
#include "core/gems/formats/design_text.h"
#include "core/session/games.h"
#include "core/session/gems/gems_session.h"
#include "core/session/playback.h"
#include "resources/files/shipped_boards.h"
#include "tests/app/data/home.h"
#include "tests/support/played_games.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::samples;

namespace {

Setup wish(const char* game, const char* mode, std::uint64_t seed,
           const std::map<std::string, std::string>& options = {}, const QString& board = {}) {
    return currentSetup({game, 1, mode, seed, options, board.toStdString()});
}

Setup onShipped(const char* game, const char* mode, const char* folder) {
    return wish(game, mode, 1, {}, boardText(openShippedBoards(folder).first().board));
}

QStringList moveAndUndo(const Setup& setup) {
    const auto session = *gems::GemsSession::start(setup);
    return {QString::fromStdString(gems::moveName(session->board().moves().back())), "undo"};
}

} // namespace

class AssistanceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        const auto noon = QDateTime::fromString("2026-03-14T12:00:00Z", Qt::ISODate);
        const auto add = [this](bool assisted, const GameRecord& played) {
            games_ << played;
            verdicts_ << assisted;
        };
        const Setup zen = wish("gems", "zen", 3);
        const Setup puzzle = onShipped("gems", "puzzle", "puzzles");
        add(false, botGame(wish("gems", "timed", 1), "Ana", minute(1)));
        add(true, botGame(wish("gems", "timed", 2), "Ana", minute(2), {"hint"}));
        add(true, botGame(zen, "Ana", minute(3), moveAndUndo(zen)));
        // The same deal: again, in another mode, by another spelling, and by someone else.
        add(true, botGame(wish("gems", "timed", 1), "Ana", minute(4)));
        add(true, botGame(wish("gems", "classic", 1), " ana", minute(5)));
        add(false, botGame(wish("gems", "timed", 1), "Rui", minute(6)));
        add(false, botGame(wish("gems", "timed", 1, {{"colours", "5"}}), "Ana", minute(7)));
        add(false, botGame(wish("snake", "walled", 1, {{"speed", "slow"}}), "Ana", minute(8)));
        add(true, botGame(wish("snake", "classic", 1, {{"speed", "fast"}}), "Ana", minute(9)));
        for (const int time : {10, 11}) {
            add(false, botGame(puzzle, "Ana", minute(time)));
            add(false, botGame(onShipped("snake", "campaign", "campaign"), "Ana", minute(time)));
            add(false, botGame(wish("gems", "board", 1, {},
                                    QString::fromStdString(gems::designText({.seed = 5}))),
                               "Ana", minute(time)));
        }
        add(false, botGame(wish("gems", "daily", 20260314), "Ana", noon));
        add(true, botGame(wish("gems", "daily", 20260314), "Ana", noon.addSecs(99)));
        add(true, botGame(wish("gems", "daily", 20260311), "Ana", noon));
        add(true, botGame(wish("gems", "daily", 20260316), "Ana", noon));
        add(false, botGame(wish("gems", "daily", 20260314), "Rui", noon.addDays(1)));
    }

    void newGamesAreJudgedAsTheyAreStored() {
        Home<> home;
        must(home.store.apply({.games = games_}));
        QCOMPARE(verdictsIn(home.store), verdicts_);
    }

    void oldGamesAreJudgedFromTheirRecordingsInTheOrderOfPlay() {
        const ScratchFolder folder;
        {
            Database old(folder.filePath("scores.sqlite"), Database::Access::Write, {});
            for (const auto steps = schema::migrations(); const QString& statement : steps.first())
                old.run(statement);
            old.run("PRAGMA user_version = 1");
            for (const GameRecord& played : QList<GameRecord>(games_.crbegin(), games_.crend()))
                old.run("INSERT INTO games VALUES (NULL, ?, ?, ?, ?, '', ?, 'old key', 1, ?, ?, "
                        "'{}', ?)",
                        {played.id.toString(QUuid::WithoutBraces), played.table.game,
                         played.table.mode, played.table.variant, played.player,
                         played.playedAt.toMSecsSinceEpoch(), played.durationMs, played.recording});
        }
        Home<> restored;
        must(backups::restore(restored.store, folder.filePath("scores.sqlite")));
        const Store migrated = openStore(folder.path());
        for (const Store* store : {&std::as_const(restored.store), &migrated}) {
            QCOMPARE(verdictsIn(*store), verdicts_);
            QCOMPARE(must(store->statistics().players()).size(), 2);
            QCOMPARE(must(store->games().count({.fairOnly = true})), verdicts_.count(false));
        }
    }

    void anUndoInAPuzzleIsFairAndAHintIsNot() {
        Recording recording{onShipped("gems", "puzzle", "puzzles"), {{0, "undo"}}};
        QVERIFY(assistInfoOf(recording) == AssistInfo{});
        recording.inputs.push_back({0, "hint"});
        QVERIFY(assistInfoOf(recording).askedForHint);
    }

    void deletingAGameGivesNoSecondTry() {
        Home<> home;
        must(home.store.add(games_[0]));
        must(deletions::reset(home.store));
        must(home.store.add(games_[3]));
        must(deletions::undo(home.store));
        QCOMPARE(must(home.store.statistics().topTen({.fairOnly = true})).size(), 1);
        QCOMPARE(must(home.store.statistics().topTen({.fairOnly = true})).first().id, games_[0].id);
    }

    void watchingAfterwardsChangesNothingEvenIfItIsStoredFirst() {
        Home<> home;
        must(home.store.apply(
            {.seenDeals = {{assistInfoOf(games_[0]).deal.value(), "Ana", {}, minute(2)}}}));
        must(home.store.add(games_[0]));
        QCOMPARE(must(home.store.games().count({.fairOnly = true})), 1);
    }

    void restoresInEitherDirectionAgreeThatTheEarlierGameIsTheFairOne() {
        for (const int laterMinute : {4, 1}) {
            GameRecord later = games_[3];
            later.playedAt = minute(laterMinute);
            std::array<Home<>, 2> homes;
            must(homes[0].store.add(games_[0]));
            must(homes[1].store.apply({.games = {later, games_[5]}}));
            for (Home<>& home : homes)
                must(backups::write(home.store, home.folder.filePath("copy")));
            homes[0].restore(homes[1].folder.filePath("copy"));
            homes[1].restore(homes[0].folder.filePath("copy"));
            QCOMPARE(homes[0].contents().filter("game "), homes[1].contents().filter("game "));
            const auto fair =
                must(homes[1].store.statistics().topTen({.player = "Ana", .fairOnly = true}));
            QCOMPARE(fair.size(), 1);
            QCOMPARE(fair.first().playedAt, minute(1));
            QCOMPARE(must(homes[0].store.games().count({.player = "Rui", .fairOnly = true})), 1);
        }
    }

    void aMergeJudgesByTheSameRuleAndItsUndoTakesThatBack() {
        for (const auto& [from, into] : {std::pair("Ana", "Rui"), {"Rui", "Ana"}}) {
            Home<> home;
            must(home.store.apply({.games = {games_[0], games_[5]}}));
            const QStringList before = home.contents();
            must(players::merge(home.store, from, into));
            const auto fair = must(home.store.statistics().topTen({.fairOnly = true}));
            QCOMPARE(fair.size(), 1);
            QCOMPARE(fair.first().id, games_[0].id);
            must(deletions::undo(home.store, UndoSeries::Players));
            QCOMPARE(home.contents(), before);
        }
    }

    void aDailyGoesByThePlayersOwnDateAtItsStart_data() {
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("end");
        QTest::addColumn<bool>("fair");
        QTest::newRow("over midnight")
            << "2026-03-14T23:59-08:00" << "2026-03-15T00:01-08:00" << true;
        QTest::newRow("far east") << "2026-03-14T00:01+13:00" << "2026-03-14T00:05+13:00" << true;
        QTest::newRow("begun late")
            << "2026-03-15T00:01+09:00" << "2026-03-15T00:05+09:00" << false;
        QTest::newRow("begun early")
            << "2026-03-13T23:59-08:00" << "2026-03-14T00:05-08:00" << false;
        QTest::newRow("left for days")
            << "2026-03-14T12:00+01:00" << "2026-03-16T00:01+01:00" << false;
        QTest::newRow("no start, earliest") << "" << "2026-03-13T10:00Z" << true;
        QTest::newRow("no start, too early") << "" << "2026-03-13T09:59Z" << false;
        QTest::newRow("no start, latest") << "" << "2026-03-16T11:59Z" << true;
        QTest::newRow("no start, too late") << "" << "2026-03-16T12:00Z" << false;
    }

    void aDailyGoesByThePlayersOwnDateAtItsStart() {
        QFETCH(QString, start);
        QFETCH(QString, end);
        QFETCH(bool, fair);
        GameRecord played = game(1, 0, {"gems", "daily", "20260314"});
        played.startedAt = QDateTime::fromString(start, Qt::ISODate);
        played.playedAt = QDateTime::fromString(end, Qt::ISODate);
        Home<> home;
        must(home.store.add(played));
        const GameRecord stored = must(home.store.statistics().topTen({})).first();
        QCOMPARE(stored.assisted, !fair);
        QCOMPARE(stored.startedAt.date(), played.startedAt.date());

        played.id = QUuid::createUuid();
        played.player = "Helped";
        played.assisted = true;
        must(home.store.add(played));
        QCOMPARE(must(home.store.statistics().dailies({.player = "Helped"})).first().onItsDay,
                 fair);
    }

    void aDailyWithHelpKeepsTheStreakAndOneOfAnotherDayDoesNot() {
        Home<> home;
        const auto play = [&home](const char* player, int daily, int day, const QStringList& help) {
            must(home.store.add(
                botGame(wish("gems", "daily", 20260300U + static_cast<unsigned>(daily)), player,
                        QDateTime({2026, 3, day}, {12, 0}), help)));
        };
        const auto streak = [&home] {
            return Streak::of(must(home.store.statistics().dailies({.player = "Ana"})),
                              {2026, 3, 14})
                .current;
        };
        play("Ana", 10, 10, {});
        play("Rui", 11, 11, {"hint"});
        play("Ana", 11, 14, {});
        play("Ana", 12, 12, {"hint"});
        play("Ana", 12, 20, {});
        play("Ana", 13, 13, {});
        play("Ana", 13, 20, {});
        QCOMPARE(streak(), 2);
        // Trying it ahead makes the deal a known one.
        play("Ana", 14, 9, {});
        QCOMPARE(streak(), 2);
        play("Ana", 14, 14, {});
        QCOMPARE(streak(), 3);
    }

    void dailiesAreOneEntryAmongTheBestsAndGoByPar() {
        Home<> home;
        QList<std::pair<ScoreTable, qint64>> pars;
        for (const auto& [day, score, par] :
             {std::tuple(11, 900, 1000), {12, 300, 200}, {13, 5000, 4000}}) {
            GameRecord played = game(score, 0, {"gems", "daily", "202603" + QString::number(day)});
            played.playedAt = QDateTime({2026, 3, day}, {12, 0});
            must(home.store.add(played));
            pars.append({played.table, par});
        }
        must(home.store.backlog().markChecked({}, 3, {}, pars));
        const auto bests = must(home.store.statistics().personalBests({}));
        QCOMPARE(bests.size(), 1);
        QCOMPARE(bests.first().score, 300);
        QCOMPARE(bests.first().figures.value("par"), 200);
    }

private:
    QList<bool> verdictsIn(const Store& store) const {
        QList<bool> verdicts(games_.size());
        must(store.games().forEach({}, {}, [&](const GameRecord& stored) {
            verdicts[std::ranges::find(games_, stored.id, &GameRecord::id) - games_.begin()] =
                stored.assisted;
        }));
        return verdicts;
    }

    QList<GameRecord> games_;
    QList<bool> verdicts_;
};

SERPENTINE_TEST(AssistanceTest)
#include "assistance_test.moc"
