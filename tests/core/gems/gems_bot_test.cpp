#include "core/gems/bot.h"
#include "core/session/gems/gems_session.h"
#include "tests/core/gems/pictures.h"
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
    void theHintTakesTheMostPoints() { QVERIFY(bestMove(Game(twoChoices(), 0)) == named("g3-g4")); }

    void theHintServesTheGoal() {
        Design design = puzzle("y y . y . r r . r");
        for (const Colour colour : {Colour::Red, Colour::Yellow}) {
            design.goal = {Goal::Type::Collect};
            design.goal.gems[static_cast<std::size_t>(colour)] = 3;
            QVERIFY(bestMove(Game(design, 0)) == named(colour == Colour::Red ? "h4-i4" : "c4-d4"));
        }
    }

    void thereIsNoHintWithoutAMove() { QVERIFY(!bestMove(Game(puzzle("r y r y"), 0))); }

    void theHintCannotSeeTheComingGems() {
        for (std::uint64_t deal = 0; deal < 20; ++deal) {
            const Design design{.cells = Board({.colours = 5}, deal).pieces(), .colours = 5};
            for (std::uint64_t seed = 1; seed < 5; ++seed)
                QVERIFY(bestMove(Game(design, seed)) == bestMove(Game(design, 0)));
        }
    }

    void theReviewMarksOnlyAMuchWorseMove() {
        const Game game(twoChoices(), 0);
        const MissedMove missed = missedMove(game, named("d4-c4")).value();
        QVERIFY(missed.better == named("g3-g4"));
        QCOMPARE(missed.betterPoints, 250);
        QCOMPARE(missed.playedPoints, 30);
        QVERIFY(!missedMove(game, named("g4-g3")));
    }

    void aBotGameKeepsToTheLimits() {
        QCOMPARE(botGame({.moveLimit = 30}, 1).moves.size(), 30U);
        QCOMPARE(std::ssize(botGame({.timeLimit = 60}, 1).moves), 60 / botSecondsPerMove);
        QCOMPARE(std::ssize(botGame({}, 1).moves), botMovesWithoutLimit);
        QVERIFY(botGame({.moveLimit = 30, .goal = {Goal::Type::Score, 500}}, 1).won);
        QVERIFY(!botGame({.moveLimit = 3, .goal = {Goal::Type::Score, 500'000}}, 1).won);
    }

    void theBestBotBeatsTheRandomOne() {
        QVERIFY(autoplay(Bot::Best, RuleSet::Full, 3000, 1).score * 2 >
                autoplay(Bot::Random, RuleSet::Full, 3000, 1).score * 3);
    }

    void autoplayIsTheGameThatASessionPlays() {
        for (const Bot bot : {Bot::Random, Bot::Best}) {
            for (const RuleSet rules : {RuleSet::None, RuleSet::Bombs, RuleSet::Full}) {
                const Recording recording = autoplayRecording(bot, rules, 2000, 3);
                QCOMPARE(recording.inputs.size(), 2001U);
                QCOMPARE(recording.score, autoplay(bot, rules, 2000, 3).score);
            }
        }
    }

    /// If these change, stored recordings play differently and `rulesVersion` has to rise.
    void longGamesPinTheRules() {
        QCOMPARE(autoplay(Bot::Random, RuleSet::None, 100'000, 1).score, 5'428'530);
        QCOMPARE(autoplay(Bot::Random, RuleSet::Bombs, 100'000, 1).score, 6'370'900);
        QCOMPARE(autoplay(Bot::Random, RuleSet::Full, 100'000, 1).score, 6'543'060);
    }
};

SERPENTINE_TEST(GemsBotTest)
#include "gems_bot_test.moc"
