#include "core/session/snake/snake_session.h"
#include "tests/app/data/home.h"
#include "tests/app/data/version_three.h"
#include "tests/core/snake/pictures.h"
#include "tests/support/played_games.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::samples;

namespace {

const ScoreTable journeyBoard{"gems", "journey", "rules=2 board=a1"};
const ScoreTable duelOfTwo{"gems", "duel", "rules=3"};

GameRecord ended(GameOutcome outcome, GameRecord played, const QStringList& opponents = {}) {
    played.outcome = outcome;
    played.opponents = opponents;
    return played;
}

/// The two games of a duel.
QList<GameRecord> duel(const QString& winner, const QString& loser, qint64 atMinute = 0) {
    return {ended(GameOutcome::Won, game(9, atMinute, duelOfTwo, winner), {loser}),
            ended(GameOutcome::Lost, game(5, atMinute, duelOfTwo, loser), {winner})};
}

QStringList resultsOf(const QList<GameRecord>& games) {
    QStringList lines;
    for (const GameRecord& played : games)
        lines << played.player + ' ' + QString::number(played.score);
    return lines;
}

QStringList standingsIn(const Store& store, const GameFilter& filter = {}) {
    QStringList lines;
    for (const auto& [player, opponent, table, won, lost, drawn] :
         must(store.statistics().standings(filter)))
        lines << QString("%1 %2-%3-%4 %5")
                     .arg(player)
                     .arg(won)
                     .arg(lost)
                     .arg(drawn)
                     .arg(opponent.isEmpty() ? table.variant : opponent);
    return lines;
}

QStringList opponentsOf(const Store& store, const QString& player) {
    QStringList names;
    must(store.games().forEach({.player = player}, {},
                               [&](const GameRecord& played) { names << played.opponents; }));
    return names;
}

} // namespace

class RankingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whereThereIsAGoalOnlyWinsAreRanked() {
        Home<> home;
        GameRecord lost = ended(GameOutcome::Lost, game(900, 0, journeyBoard));
        GameRecord won = ended(GameOutcome::Won, game(300, 1, journeyBoard));
        lost.figures = {{"split25", 10}};
        won.figures = {{"split25", 20}};
        GameRecord helped = ended(GameOutcome::Won, game(400, 2, journeyBoard));
        helped.assisted = true;
        must(home.store.apply(
            {.games = {lost, won, helped,
                       ended(GameOutcome::Lost, game(950, 3, journeyBoard, "Zoe"))}}));

        const Statistics statistics = home.store.statistics();
        for (const bool fairOnly : {true, false}) {
            GameFilter filter = GameFilter::of(journeyBoard);
            filter.fairOnly = fairOnly;
            const QStringList wins = QStringList{"Ana 400", "Ana 300"}.mid(fairOnly ? 1 : 0);
            QCOMPARE(resultsOf(must(statistics.topTen(filter))), wins);
            QCOMPARE(resultsOf(must(statistics.personalBests(filter))), wins.first(1));
            QCOMPARE(must(statistics.best(filter)), fairOnly ? 300 : 400);
            QCOMPARE(must(statistics.rank(won.id, fairOnly)), wins.size());
            QCOMPARE(must(statistics.rank(helped.id, fairOnly)), fairOnly ? 0 : 1);
            QCOMPARE(must(statistics.rank(lost.id, fairOnly)), 0);
            QCOMPARE(must(statistics.lowest(filter, {"split25"})).value("split25"), 20);
            const auto records =
                must(statistics.trend(must(home.store.games().list(filter)), 9)).records;
            QCOMPARE(records.size(), wins.size());
            QCOMPARE(records.first().score, 300);
        }
    }

    void neitherAZeroNorAMatchIsABest() {
        Home<> home;
        const QList<GameRecord> games = duel("Ana", "Ben")
                                        << game(0) << game(0, 0, {"gems", "daily", "20260314"});
        must(home.store.apply({.games = games}));
        const Statistics statistics = home.store.statistics();
        QCOMPARE(must(statistics.personalBests({})).size(), 0);
        QCOMPARE(must(statistics.podiums({})).size(), 0);
        for (const ScoreTable& table : {timed, duelOfTwo}) {
            const GameFilter filter = GameFilter::of(table);
            QCOMPARE(must(statistics.best(filter)), std::nullopt);
            QCOMPARE(
                must(statistics.trend(must(home.store.games().list(filter)), 9)).records.size(), 0);
        }
        QCOMPARE(resultsOf(must(statistics.topTen({}))), (QStringList{"Ana 0", "Ana 0"}));
        QCOMPARE(must(statistics.rank(games.first().id)), 0);
    }

    void aPodiumHasARecordOnceAScoreIsBeaten() {
        Home<> home;
        const auto after = [&home](const GameRecord& played) {
            must(home.store.add(played));
            return must(home.store.statistics().podiums({.player = "Nobody"})).value(0);
        };
        QVERIFY(!after(ended(GameOutcome::Won, game(50, 0, journeyBoard))).hasRecord);
        QVERIFY(!after(ended(GameOutcome::Lost, game(40, 1, journeyBoard))).hasRecord);
        QVERIFY(!after(ended(GameOutcome::Won, game(0, 2, journeyBoard, "Max"))).hasRecord);
        QVERIFY(!after(ended(GameOutcome::Won, game(50, 3, journeyBoard, "Zoe"))).hasRecord);
        const Podium podium = after(ended(GameOutcome::Won, game(60, 4, journeyBoard, "Zoe")));
        QVERIFY(podium.hasRecord);
        QCOMPARE(resultsOf(podium.bests), (QStringList{"Zoe 60", "Ana 50"}));
        QCOMPARE(podium.table.table, journeyBoard);
        QCOMPARE(podium.table.games, 5);
        QVERIFY(!must(home.store.statistics().podiums({.since = minute(4)})).first().hasRecord);
    }

    void theDailiesOfAGameShareAPodiumAndSnakesAreMeasuredAgainstSilver() {
        Home<> home;
        const ScoreTable medals{"snake", "daily", "rules=3 day=20270311"};
        const ScoreTable earlier{"snake", "daily", "rules=2 day=20260314"};
        const ScoreTable gems{"gems", "daily", "rules=3 day=20270311"};
        must(home.store.apply({.games = {game(30, 0, medals), game(20, 0, earlier),
                                         game(25, 0, earlier, "Zoe"), game(1, 0, gems)}}));
        must(home.store.backlog().markChecked({}, 0, {},
                                              {{medals, 39}, {earlier, 30}, {gems, 140}}));
        const auto check = [](const Store& store) {
            const QList<Podium> podiums = must(store.statistics().podiums({}));
            QCOMPARE(podiums.size(), 2);
            QCOMPARE(podiums[0].bests.first().figures.value("par"), 140);
            QVERIFY(!podiums[0].hasRecord && podiums[1].hasRecord);
            QCOMPARE(resultsOf(podiums[1].bests), (QStringList{"Zoe 25", "Ana 30"}));
            QCOMPARE(podiums[1].bests[0].figures.value("par"), 30);
            QCOMPARE(podiums[1].bests[1].figures.value("par"), 40);
            QCOMPARE(podiums[1].table.games, 3);
        };
        check(home.store);

        home.store.database().run("UPDATE pars SET par = 39 WHERE par = 40");
        turnIntoVersionThree(home.folders.store());
        check(openStore(home.folder.path()));
    }

    void opponentsFollowARenamingAMergeAndARemoval() {
        Home<> home;
        must(home.store.apply({.games = duel("Ana", "Ben", 1) + duel("Cid", "Ana", 2)}));
        must(players::rename(home.store, "Ben", "Bento"));
        home.add("Ben");
        QCOMPARE(opponentsOf(home.store, "Ana"), (QStringList{"Cid", "Bento"}));

        must(players::merge(home.store, "Cid", "Bento"));
        QCOMPARE(opponentsOf(home.store, "Ana"), (QStringList{"Bento", "Bento"}));
        QCOMPARE(standingsIn(home.store), QStringList{"Ana 1-1-0 Bento"});
        must(deletions::undo(home.store, UndoSeries::Players));

        must(deletions::removePlayer(home.store, "Cid"));
        QCOMPARE(opponentsOf(home.store, "Ana"), (QStringList{"", "Bento"}));
        QCOMPARE(standingsIn(home.store), QStringList{"Ana 1-0-0 Bento"});
        must(deletions::undo(home.store, UndoSeries::Players));
        QCOMPARE(opponentsOf(home.store, "Ana"), (QStringList{"Cid", "Bento"}));

        must(players::merge(home.store, "Bento", "Ana"));
        QCOMPARE(standingsIn(home.store), QStringList{"Cid 1-0-0 Ana"});
    }

    void eachPairStandsOnceByTheFullerAccount() {
        Home<> home;
        const QList<GameRecord> games = duel("Ben", "Ana", 1) + duel("Ben", "Ana", 2) +
                                            duel("Ana", "Ben", 3) + duel("Ana", "Cid", 4)
                                        << ended(GameOutcome::Drawn, game(5, 5, duelOfTwo), {""});
        must(home.store.apply({.games = games}));
        QCOMPARE(standingsIn(home.store), (QStringList{"Ben 2-1-0 Ana", "Ana 1-0-0 Cid"}));
        QCOMPARE(standingsIn(home.store, {.player = "Cid"}), QStringList{"Cid 0-1-0 Ana"});
        QCOMPARE(standingsIn(home.store, {.since = minute(3)}),
                 (QStringList{"Ana 1-0-0 Ben", "Ana 1-0-0 Cid"}));
        QCOMPARE(standingsIn(home.store, {.game = "snake"}), QStringList());
        must(deletions::reset(home.store, {.player = "Ben", .outcome = GameOutcome::Lost}));
        QCOMPARE(standingsIn(home.store).first(), "Ana 1-2-0 Ben");
    }

    void botsStandByTheirKind() {
        Home<> home;
        const ScoreTable twoHard{
            "snake", "versus", "rules=3 board=a bots=2 people=1 rounds=3 speed=fast strength=hard"};
        const ScoreTable firstRules{"snake", "versus", "b normal 1 3 2 3"};
        const ScoreTable easy{"snake", "versus", "b normal 1 1 0 3"};
        must(
            home.store.apply({.games = {ended(GameOutcome::Won, game(1, 0, twoHard)),
                                        ended(GameOutcome::Drawn, game(1, 0, twoHard)),
                                        ended(GameOutcome::Lost, game(1, 0, firstRules)),
                                        ended(GameOutcome::Won, game(1, 0, easy)),
                                        ended(GameOutcome::Lost,
                                              game(1, 0, {"gems", "duel", "rules=3 bots=pip"}))}}));
        QCOMPARE(standingsIn(home.store, {.mode = "versus"}),
                 (QStringList{"Ana 1-1-1 " + twoHard.variant, "Ana 1-0-0 " + easy.variant}));
        QCOMPARE(standingsIn(home.store, {.mode = "duel"}),
                 QStringList{"Ana 0-1-0 rules=3 bots=pip"});
    }

    void inAMatchOfSeveralWhoeverIsAheadWinsThePair() {
        // All face the edge, so a round goes to the one who turns away.
        const snake::Arena arena = snake::drawn(
            "........... .^..^..^..^ ........... ........... ...........", "edges: solid");
        const auto session =
            *snake::SnakeSession::start(snake::matchOn(arena, {.people = 3, .bots = 1}, 1));
        for (const int winner : {2, 1, 2}) {
            session->input(nextAction);
            session->input(goAction);
            session->input(snake::turnAction(winner, Direction::Left));
            while (session->clockRuns())
                session->tick();
        }
        Home<> home;
        must(home.store.apply({.games = recordsOf(*session, {"Ana", "Ben", "Cid"}, minute(0))}));
        const QString bots = QString::fromStdString(session->ranking()->key());
        QCOMPARE(standingsIn(home.store, {.player = "Ben", .outcome = GameOutcome::Lost}),
                 (QStringList{"Ben 1-0-0 " + bots, "Ben 1-0-0 Ana", "Ben 0-1-0 Cid"}));
        QCOMPARE(opponentsOf(home.store, "Ben"), (QStringList{"Ana", "Cid"}));
    }
};

SERPENTINE_TEST(RankingsTest)
#include "rankings_test.moc"
