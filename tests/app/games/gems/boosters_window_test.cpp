#include "app/game/progress/booster_stock.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

using namespace serpentine;
using namespace std::chrono_literals;
using gems::Booster;

namespace {

constexpr int boardsBehind = 12;

int stockOf(const TestWindow& app, Booster booster) {
    return boostersLeft(app.profile.roster.current(), booster);
}

Setup nextJourneyBoard(const TestWindow& app, std::uint64_t seed) {
    return *app.gemsPlugin.setupFor("journey", openShippedBoards("journey").at(boardsBehind).board,
                                    seed);
}

void giveEarlyStars(TestWindow& app) {
    app.skipLessons();
    for (const QString& path : shippedBoards("journey").first(boardsBehind))
        app.profile.roster.award(shippedId(path), 3);
}

/// Plays the next board up to a loss with this much of its goal reached, which one more run of
/// moves would turn into a win if it is near.
void loseNextBoard(TestWindow& app, bool isNear) {
    for (std::uint64_t seed = 1;; ++seed) {
        const auto session = *gems::GemsSession::start(nextJourneyBoard(app, seed));
        const gems::BotGame played = playOn(gems::Bot::Random, session->game(), 1000, seed);
        gems::Game game = session->game();
        for (const gems::Move move : played.moves)
            game.play(move);
        const auto [done, needed] = game.goalProgress();
        if (played.won || (4 * done >= 3 * needed) != isNear)
            continue;
        game.boost({Booster::MoreMoves});
        if (isNear && !playOn(gems::Bot::Best, game, 1000, 0).won)
            continue;
        app.starter().start(session->setup());
        for (const gems::Move move : played.moves)
            app.game().stage().act(moveName(move));
        app.passUntil([&] { return app.screen() != Screen::Playing; });
        app.passUntil([&] { return !app.window.guard().isHolding(); });
        return;
    }
}

} // namespace

class BoostersWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNewcomerSeesNone() {
        TestWindow app;
        app.starter().start(nextJourneyBoard(app, 1));
        QVERIFY(app.find("hint") && !app.find("booster1"));
    }

    void aHammerIsSpentOnlyWhenItStrikes() {
        TestWindow app;
        giveEarlyStars(app);
        const int hammers = stockOf(app, Booster::Hammer);
        app.starter().start(nextJourneyBoard(app, 1));
        app.settle();
        app.takeHelp("booster1");
        app.click("booster1");
        app.takeHelp("booster1");
        app.press(Qt::Key_Escape);
        QCOMPARE(app.screen(), Screen::Playing);
        app.clickCell({3, 3});
        QVERIFY(app.gems().inputs().empty());
        QCOMPARE(stockOf(app, Booster::Hammer), hammers);

        app.takeHelp("booster1");
        app.clickCell({3, 3});
        QCOMPARE(app.gems().inputs().back().action, "hammer-d4");
        QCOMPARE(stockOf(app, Booster::Hammer), hammers - 1);
        QCOMPARE(app.game().priceOfHelp(), CurrentGame::Price::Nothing);
    }

    void keysAndPadsReachEachUntilItIsUsedUp() {
        TestWindow app;
        giveEarlyStars(app);
        app.starter().start(nextJourneyBoard(app, 1));
        app.settle();
        const int mixes = stockOf(app, Booster::Mix);
        QVERIFY(mixes > 0);
        app.press(Qt::Key_2);
        app.click("agree");
        for (int more = 0; more < mixes; ++more)
            app.screens.gamePage().press({.button = PadButton::Select});
        QCOMPARE(std::ssize(app.gems().inputs()), mixes);
        QCOMPARE(stockOf(app, Booster::Mix), 0);

        app.settle();
        app.screens.gamePage().press({.button = PadButton::RightShoulder});
        const gems::Move move = app.gems().board().moves().front();
        app.swap(move);
        QCOMPARE(app.gems().inputs().back().action, "swap-" + moveName(move));
        QCOMPARE(app.gems().game().movesMade(), 0);
    }

    void moreMovesTurnANearLossIntoAWinWithHelp() {
        TestWindow app;
        giveEarlyStars(app);
        const int chances = stockOf(app, Booster::MoreMoves);
        loseNextBoard(app, true);
        QVERIFY2(app.cardText().contains("So close!"), qPrintable(app.cardText()));
        app.trigger("rewards");
        app.click("back");
        QVERIFY(app.storedGames().isEmpty());
        app.click("agree");
        QCOMPARE(app.gems().game().movesLeft(), 5);
        QCOMPARE(stockOf(app, Booster::MoreMoves), chances - 1);
        app.playGemsToTheEnd();
        QCOMPARE(app.gems().outcome(), Outcome::Won);
        QCOMPARE(app.storedGames().size(), 1);
        QVERIFY(app.storedGames().first()["assisted"].toBool());
        QCOMPARE(app.profile.roster.stars(openShippedBoards("journey").at(boardsBehind).id), 1);
        QVERIFY(app.find("next"));
    }

    void refusingThemLosesTheBoardOnceAndCostsNothing() {
        TestWindow app;
        giveEarlyStars(app);
        const int chances = stockOf(app, Booster::MoreMoves);
        loseNextBoard(app, true);
        app.click("refuse");
        app.settle();
        QCOMPARE(app.screen(), Screen::GameOver);
        QCOMPARE(app.storedGames().size(), 1);
        QCOMPARE(stockOf(app, Booster::MoreMoves), chances);

        loseNextBoard(app, true);
        app.trigger("home");
        QCOMPARE(app.storedGames().size(), 2);
        QCOMPARE(stockOf(app, Booster::MoreMoves), chances);

        loseNextBoard(app, false);
        QCOMPARE(app.screen(), Screen::GameOver);
    }

    void aGameThatDoesNotCountSpendsNone() {
        TestWindow app;
        giveEarlyStars(app);
        app.starter().takeOver({nextJourneyBoard(app, 1)});
        QVERIFY(app.find("hint") && !app.find("booster1"));
    }
};

SERPENTINE_TEST(BoostersWindowTest)
#include "boosters_window_test.moc"
