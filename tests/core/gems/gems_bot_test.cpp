#include "core/gems/bot.h"
#include "core/gems/strong_bot.h"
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
            QVERIFY2(strongMove(Game(design, 0)) == named("c4-d4"), left);
            QVERIFY2(bestMove(Game(design, 0)) == named("c4-d4"), left);
        }
    }

    void theStrongBotOutscoresTheOneMoveBot() {
        std::int64_t strong = 0;
        std::int64_t best = 0;
        for (std::uint64_t seed = 1'000'000; seed < 1'000'010; ++seed) {
            strong += autoplay(Bot::Strong, RuleSet::Full, 30, seed).score;
            best += autoplay(Bot::Best, RuleSet::Full, 30, seed).score;
        }
        // Ten games are too few for the ratio itself, which the benchmark measures.
        QVERIFY(3 * strong > 4 * best);
    }

    void thereIsNoHintWithoutAMove() { QVERIFY(!bestMove(Game(puzzle("r y r y"), 0))); }

    void noBotCanSeeTheComingGems() {
        for (std::uint64_t deal = 0; deal < 20; ++deal) {
            const Design design{.cells = Board({.colours = 5}, deal).pieces(), .colours = 5};
            for (std::uint64_t seed = 1; seed < 5; ++seed) {
                QVERIFY(bestMove(Game(design, seed)) == bestMove(Game(design, 0)));
                QVERIFY(strongMove(Game(design, seed), 2000) == strongMove(Game(design, 0), 2000));
            }
        }
    }

    void theReviewMarksOnlyAMuchWorseMove() {
        Design design = twoChoices();
        design.moveLimit = 1;
        const Game game(design, 0);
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
