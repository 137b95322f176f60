#include "core/session/driver.h"
#include "core/session/gems/gems_session.h"
#include "core/session/playback.h"
#include "core/session/replay_text.h"
#include "tests/core/gems/pictures.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::gems;
using namespace std::chrono_literals;

namespace {

std::unique_ptr<GemsSession> duelOn(const Design& design, const DuelSetup& duel = {},
                                    std::uint64_t seed = 1) {
    return *GemsSession::start(setupOf(duel, design, seed));
}

const Duel& duelIn(const GemsSession& session) {
    return session.game().duel().value();
}

MoveResult removing(int pieces, int blue = 0, bool longLine = false) {
    MoveResult result{{.removed = pieces}};
    result.gems[static_cast<std::size_t>(Duel::chargingColour)] = blue;
    result.madeLongLine = longLine;
    return result;
}

DuelSetup between(std::string_view first, std::string_view second, int game) {
    const auto booster = [](int number) {
        return duelBoosters.at(static_cast<std::size_t>(number) % duelBoosters.size());
    };
    return {{table::find(duelBots, first), table::find(duelBots, second)},
            {{booster(game / 2), booster(game / 6)}, game % 2}};
}

void playOut(GemsSession& session) {
    Driver driver(session);
    while (driver.step()) {
    }
    QVERIFY(session.isOver() && !driver.hasRefused());
}

struct Tally {
    int first = 0;
    int starter = 0;
    int decided = 0;
};

/// No rule and no bot was tuned on these seeds.
Tally tallyOf(std::string_view first, std::string_view second, int games,
              std::optional<std::array<Booster, 2>> boosters = {}) {
    Tally tally;
    for (int game = 0; game < games; ++game) {
        DuelSetup duel = between(first, second, game);
        duel.terms.boosters = boosters.value_or(duel.terms.boosters);
        const auto session =
            duelOn(Duel::design(), duel, 7'000'000 + static_cast<std::uint64_t>(game));
        playOut(*session);
        const auto winner = duelIn(*session).leader();
        tally.decided += winner ? 1 : 0;
        tally.first += winner == 0 ? 1 : 0;
        tally.starter += winner == duel.terms.starter ? 1 : 0;
    }
    return tally;
}

void waitIn(Session& session, std::chrono::milliseconds time) {
    for (; time > 0ms; time -= 100ms)
        session.tick();
}

} // namespace

class DuelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fiveRoundsOfTwoMovesEach() {
        Duel duel(thirdRules, {.starter = 1});
        std::string movers;
        while (!duel.isOver()) {
            movers += std::to_string(duel.mover());
            duel.afterMove(thirdRules, removing(3 + duel.mover()));
        }
        QCOMPARE(movers, "11001100110011001100");
        QCOMPARE(duel.side(0).points, 30);
        QCOMPARE(duel.side(1).points, 40);
        QCOMPARE(duel.leader(), 1);
        QCOMPARE(duel.round(), 5);
    }

    void aLongLineEarnsOneExtraMoveATurn() {
        Duel duel(thirdRules, {});
        std::string movers;
        for (int move = 0; move < 7; ++move) {
            movers += std::to_string(duel.mover());
            duel.afterMove(thirdRules, removing(4, 0, true));
        }
        QCOMPARE(movers, "0001110");
    }

    void theEngineNoticesLongLinesUnderEveryRuleSet() {
        for (const SpecialGems specials :
             {SpecialGems::None, SpecialGems::Bombs, SpecialGems::Full}) {
            const auto isLong = [specials](const std::string& rows, const char* move) {
                return Board(thirdRules, puzzle(rows, specials)).play(named(move)).madeLongLine;
            };
            QVERIFY(isLong("g y r p/r r b r", "c3-c4"));
            QVERIFY(isLong("y g r p/g y r w/r r b r/p w y g", "c3-d3"));
            QVERIFY(!isLong("g y r p/r r b g", "c3-c4"));
        }
    }

    void blueGemsChargeABoosterWhichCostsNoMove() {
        Duel duel(thirdRules, {});
        duel.afterMove(thirdRules, removing(5, 2, true));
        QVERIFY(!duel.canBoost());
        duel.afterMove(thirdRules, removing(3, 3));
        QVERIFY(duel.canBoost());
        QCOMPARE(duel.side(0).charge, 6);
        duel.afterBoost(thirdRules, removing(9, 4, true));
        QCOMPARE(duel.side(0), (Duel::Side{Booster::Bomb, 6, 0, 17}));
        QCOMPARE(duel.movesLeft(), 1);
    }

    void aMagnetTakesTheRivalsCharge() {
        Duel duel(thirdRules, {{Booster::Magnet, Booster::Firework}});
        duel.afterMove(thirdRules, removing(6, 2));
        duel.endTurn(thirdRules);
        duel.afterMove(thirdRules, removing(7, 4));
        duel.endTurn(thirdRules);
        QVERIFY(duel.canBoost());
        duel.afterBoost(thirdRules, {});
        QCOMPARE(duel.side(0).points, 6 + 21);
        QCOMPARE(duel.side(1), (Duel::Side{Booster::Firework, 9, 0, 7}));
        duel.afterMove(thirdRules, removing(5, 5));
        QVERIFY(duel.side(0).isCharged() && !duel.canBoost());
    }

    void aBombAndAFireworkTakeTheirShapes() {
        for (const auto& [booster, pieces] :
             {std::pair(Booster::Bomb, 9U), {Booster::Firework, 25U}}) {
            Turn turn;
            Board(thirdRules, Duel::design(), 1).apply({booster, {3, 3}}, &turn);
            QCOMPARE(turn.steps.front().removed.size(), pieces);
        }
    }

    void onlyTheMoverActsAndOnlyWithWhatTheyHave() {
        const auto session = duelOn(Duel::design(), {.terms = {.starter = 1}});
        const std::string move = moveName(session->board().moves().front());
        QVERIFY(!session->input(move));
        for (const char* action : {"hint", "undo", "end", "bomb-d4", "hammer-d4", "mix", "more"})
            QVERIFY2(!session->input({1, action}), action);
        QVERIFY(session->input({1, move}));
        QCOMPARE(session->score(), 0);
        QVERIFY(duelIn(*session).side(1).points >= 3);
    }

    void aTurnEndsWhenItsClockRunsOut() {
        for (const bool hasClock : {true, false}) {
            const auto session = duelOn(Duel::design(), {.hasClock = hasClock});
            session->input(moveName(session->board().moves().front()));
            waitIn(*session, 29'900ms);
            QCOMPARE(session->mover(), 0);
            waitIn(*session, 100ms);
            QCOMPARE(session->mover(), hasClock ? 1 : 0);
            waitIn(*session, 9 * 30s);
            QCOMPARE(session->outcome(), hasClock ? Outcome::Ended : Outcome::Playing);
            QVERIFY(verify(session->recording()).valid());
        }
    }

    void anExtraMoveAddsTenSecondsUpToAWholeTurn() {
        const Duel before(thirdRules, {});
        Duel after = before;
        after.afterMove(thirdRules, removing(4, 0, true));
        for (const auto& [spent, left] : {std::pair(25s, 15s), {4s, 30s}}) {
            TurnClock clock(thirdRules.duel);
            clock.follow(before, after, spent);
            QCOMPARE(clock.leftAt(spent), left);
        }
    }

    void aBoardsGoalLimitsAndSeedAreIgnoredAndItMustRefill() {
        Design design{.seed = 4, .moveLimit = 2, .timeLimit = 1, .goal = {Goal::Type::Score, 5}};
        const auto session = duelOn(design, between("best", "best", 0));
        playOut(*session);
        QVERIFY(duelIn(*session).isOver());
        QVERIFY(duelOn(design, {}, 1)->board().pieces() != duelOn(design, {}, 2)->board().pieces());
        design.refill = false;
        QVERIFY(!GemsSession::start(setupOf({}, design, 1)));
    }

    void peopleTakeTheFirstSeats() {
        QVERIFY(
            !GemsSession::start(setupOf({.bots = {&ladder.front(), nullptr}}, Duel::design(), 1)));
        const auto session = duelOn(Duel::design(), {.bots = {nullptr, &ladder.front()}});
        QCOMPARE(session->traits().people, 1);
        QCOMPARE(session->ranking()->key(), "rules=3 bots=pip");
    }

    void everyBotPlaysEveryKindOfBoardToAReplayThatVerifies() {
        const std::array designs{
            Design{.cells = picture("@ r # @ g/# # # # #/@ b # @ y/# # # # #")}, Duel::design(),
            Design{.cells = Grid<Piece>({16, 16}, {Kind::Dealt}), .colours = 3},
            Design{.cells =
                       picture("? ? u ? ?/? # # # ?/?& # # # ?-/? ? ? ? ?/c2 ? m ? 3/? ? ? ? ?"),
                   .colours = 4}};
        for (int game = 0; const Design& design : designs)
            for (const char* bot : {"pip", "random", "best", "olga"}) {
                const auto session = duelOn(design, between(bot, "best", 3 * ++game), 5);
                playOut(*session);
                const auto replay = parseReplay(replayText(session->recording()));
                QVERIFY(replay && verify(*replay).valid());
            }
    }

    void noBotSeesTheGemsToCome() {
        // The same position, with two different streams of new gems behind it.
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            const Design fixed{.cells = Board(thirdRules, Duel::design(), seed).pieces(),
                               .colours = 6};
            const Game one(thirdRules, fixed, 1, Duel::Terms{});
            const Game other(thirdRules, fixed, 2, Duel::Terms{});
            QVERIFY(one.board() != other.board());
            for (const DuelBot& bot : duelBots)
                QVERIFY(duelActionOf(bot, one, seed) == duelActionOf(bot, other, seed));
        }
    }

    void theStarterWinsHalfOfTheGames() {
        if (suite::isSanitized)
            QSKIP("These many games only measure.");
        for (const char* bot : {"random", "best"}) {
            const Tally tally = tallyOf(bot, bot, 2000);
            qInfo() << bot << tally.starter << "of" << tally.decided;
            QVERIFY(100 * tally.starter >= 47 * tally.decided &&
                    100 * tally.starter <= 53 * tally.decided);
        }
    }

    // The top rung is too slow for a test: docs/performance.md has its figure.
    void eachRungBeatsTheOneBelow() {
        if (suite::isSanitized)
            QSKIP("These many games only measure.");
        for (std::size_t rung = 1; rung + 1 < ladderRungs; ++rung) {
            const Tally tally = tallyOf(ladder[rung].name, ladder[rung - 1].name, 288);
            qInfo() << ladder[rung].name.data() << tally.first << "of" << tally.decided;
            QVERIFY(100 * tally.first >= 55 * tally.decided);
        }
    }

    void noBoosterIsTheBestAnswerToAll() {
        if (suite::isSanitized)
            QSKIP("These many games only measure.");
        using enum Booster;
        const auto winsOf = [](Booster own, Booster rivals) {
            return tallyOf("best", "best", 600, {{own, rivals}}).first;
        };
        QVERIFY(winsOf(Firework, Bomb) > winsOf(Magnet, Bomb));
        QVERIFY(winsOf(Magnet, Firework) > winsOf(Bomb, Firework));
        QVERIFY(winsOf(Bomb, Magnet) > winsOf(Firework, Magnet));
    }
};

SERPENTINE_TEST(DuelTest)
#include "duel_test.moc"
