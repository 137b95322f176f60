#include "core/gems/search/bot.h"
#include "core/gems/search/strong_bot.h"
#include "core/session/gems/gems_session.h"
#include "tests/core/gems/pictures.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::gems;

namespace {

/// Three yellow on the left, five red on the right.
Design twoChoices() {
    return puzzle(". . . . . . r . ./"
                  "y y . y r r b r r");
}

} // namespace

class GemsBotTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theHintTakesTheMostPoints() {
        QVERIFY(bestMove(gameOn(twoChoices(), 0)) == named("g3-g4"));
    }

    void theHintServesTheGoal() {
        Design design = puzzle("y y . y . r r . r");
        for (const Colour colour : {Colour::Red, Colour::Yellow}) {
            design.goal = {Goal::Type::Collect};
            design.goal.gems[static_cast<std::size_t>(colour)] = 3;
            QVERIFY(bestMove(gameOn(design, 0)) ==
                    named(colour == Colour::Red ? "h4-i4" : "c4-d4"));
        }
    }

    void bothBotsPlayForEachKindOfGoal() {
        for (const auto& [target, left] : {std::pair(Target::Ice, ". . . ./y- y . y"),
                                           {Target::Chains, ". . . ./y& y . y"},
                                           {Target::Crates, "c1 . . ./y y . y"},
                                           {Target::Moss, "m . . ./y y . y"},
                                           {Target::Relics, "u . . ./y y . y"}}) {
            // On the right, a line that makes more points.
            const std::string rows = left;
            Design design = puzzle(rows.substr(0, rows.find('/')) + " # . . r ./" +
                                   rows.substr(rows.find('/') + 1) + " # r r . r");
            design.moveLimit = 1;
            design.goal = {Goal::Type::Collect};
            design.goal.ask(target);
            QVERIFY2(strongMove(gameOn(design, 0)) == named("c4-d4"), left);
            QVERIFY2(bestMove(gameOn(design, 0)) == named("c4-d4"), left);
        }
    }

    void theStrongBotOutscoresTheOneMoveBot() {
        std::int64_t strong = 0;
        std::int64_t best = 0;
        for (std::uint64_t seed = 1'000'000; seed < 1'000'010; ++seed) {
            strong += autoplay(Bot::Strong, firstRules, SpecialGems::Full, 30, seed).score;
            best += autoplay(Bot::Best, firstRules, SpecialGems::Full, 30, seed).score;
        }
        // Ten games are too few for the ratio itself, which the benchmark measures.
        QVERIFY(3 * strong > 4 * best);
    }

    void thereIsNoHintWithoutAMove() { QVERIFY(!bestMove(gameOn(puzzle("r y r y"), 0))); }

    void noBotCanSeeTheComingGems() {
        for (std::uint64_t deal = 0; deal < 20; ++deal) {
            const Design design{.cells = boardOn({.colours = 5}, deal).pieces(), .colours = 5};
            for (std::uint64_t seed = 1; seed < 5; ++seed) {
                QVERIFY(bestMove(gameOn(design, seed)) == bestMove(gameOn(design, 0)));
                QVERIFY(strongMove(gameOn(design, seed), 2000) ==
                        strongMove(gameOn(design, 0), 2000));
            }
        }
    }

    void theReviewMarksOnlyAMuchWorseMove() {
        Design design = twoChoices();
        design.moveLimit = 1;
        const Game game = gameOn(design, 0);
        const MissedMove missed = oversightIn(strongBotSteps, game, named("d4-c4")).value().missed;
        QVERIFY(missed.better == named("g3-g4"));
        QCOMPARE(missed.betterPoints, 250);
        QCOMPARE(missed.playedPoints, 30);
        QVERIFY(!oversightIn(strongBotSteps, game, named("g4-g3")));
    }

    void aBotGameKeepsToTheLimits() {
        QCOMPARE(gameBy(Bot::Best, firstRules, {.moveLimit = 30}, 1).moves.size(), 30U);
        QCOMPARE(std::ssize(gameBy(Bot::Best, firstRules, {.timeLimit = 60}, 1).moves),
                 60 / botSecondsPerMove);
        QCOMPARE(std::ssize(gameBy(Bot::Best, firstRules, {}, 1).moves), botMovesWithoutLimit);
        QVERIFY(
            gameBy(Bot::Best, firstRules, {.moveLimit = 30, .goal = {Goal::Type::Score, 500}}, 1)
                .won);
        QVERIFY(!gameBy(Bot::Best, firstRules,
                        {.moveLimit = 3, .goal = {Goal::Type::Score, 500'000}}, 1)
                     .won);
    }

    void theBestBotBeatsTheRandomOne() {
        QVERIFY(autoplay(Bot::Best, firstRules, SpecialGems::Full, 3000, 1).score * 2 >
                autoplay(Bot::Random, firstRules, SpecialGems::Full, 3000, 1).score * 3);
    }

    void autoplayIsTheGameThatASessionPlays() {
        for (const Bot bot : {Bot::Random, Bot::Best, Bot::Strong}) {
            for (const SpecialGems specials :
                 {SpecialGems::None, SpecialGems::Bombs, SpecialGems::Full}) {
                const int moves = bot == Bot::Strong ? 3 : 2000;
                for (const Rules& rules : rulebook) {
                    const Recording recording = autoplayRecording(bot, rules, specials, moves, 3);
                    QCOMPARE(recording.setup.rulesVersion, rules.version);
                    QCOMPARE(std::ssize(recording.inputs), moves + 1);
                    QCOMPARE(recording.score, autoplay(bot, rules, specials, moves, 3).score);
                }
            }
        }
    }

    /// If these change, stored recordings play differently and `newestRules` has to rise.
    void longGamesPinTheRules() {
        QCOMPARE(autoplay(Bot::Random, firstRules, SpecialGems::None, 100'000, 1).score, 5'428'530);
        QCOMPARE(autoplay(Bot::Random, firstRules, SpecialGems::Bombs, 100'000, 1).score,
                 6'370'900);
        QCOMPARE(autoplay(Bot::Random, firstRules, SpecialGems::Full, 100'000, 1).score, 6'543'060);
    }
};

SERPENTINE_TEST(GemsBotTest)
#include "gems_bot_test.moc"
