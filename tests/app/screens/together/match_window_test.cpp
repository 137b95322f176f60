#include "app/data/history/game_words.h"
#include "app/games/snake/arena_item.h"
#include "core/session/replay_text.h"
#include "resources/speech/announce.h"
#include "tests/support/suite.h"
#include "tests/support/together_window.h"

#include <QLabel>

using namespace serpentine;
using namespace std::chrono_literals;

class MatchWindowTest : public QObject {
    Q_OBJECT

    static MatchPlan timedPlan() {
        MatchPlan plan = versusPlan();
        plan.contest = static_cast<int>(snake::Contest::Timed);
        return plan;
    }

    /// Ben leads and has the first seat. The window has the second.
    static SimulatedGuest& begin(const TogetherWindow& together, const MatchPlan& plan,
                                 const std::string& leader = "Ben") {
        SimulatedGuest& ben = together.visit(leader, plan);
        ben.guest.request({net::Request::Type::Play});
        together.reaches(Screen::Match);
        return ben;
    }

    static const snake::SnakeSession& forecastIn(const TestWindow& app) {
        return dynamic_cast<snake::SnakeSession&>(*app.view().stage()->context().remote->forecast);
    }

    static const ArenaItem& arenaIn(const TestWindow& app) {
        for (const QGraphicsItem* item : app.view().stage()->items())
            if (const auto* arena = dynamic_cast<const ArenaItem*>(item))
                return *arena;
        throw std::logic_error("The stage has no arena.");
    }

    static QList<GameRecord> historyOf(TestWindow& app) {
        app.profile.saves.flush();
        return *app.profile.scores.use(
            [](Store& store) { return store.games().page(*store.games().list(), 0, 10); });
    }

    static Recording recordingIn(const TestWindow& app) {
        return *parseReplay(app.storedGames().last()["recording"].toString().toStdString());
    }

private Q_SLOTS:
    void aTurnShowsInTheNextFrameAndADeathOnlyOnceItIsConfirmed() {
        TestWindow app;
        const TogetherWindow together(app);
        begin(together, versusPlan());
        together.friends.network.setConditions({.delay = 100ms});
        const Session& confirmed = app.view().stage()->session();
        app.passUntil([&] { return forecastIn(app).ticks() >= 1; });
        const Direction way = turnedRight(forecastIn(app).world().snakes()[1].heading);
        app.steer(way);
        app.pass(16ms);
        QCOMPARE(arenaIn(app).poseOf(1).facing, way);

        QVERIFY(app.passUntil([&] { return !forecastIn(app).world().snakes()[1].alive; }));
        QVERIFY(confirmed.clockRuns());
        QVERIFY(!app.panelText().contains("out") && !app.lastAnnouncement().contains("Ana hit"));
        QVERIFY(app.passUntil([&] { return !confirmed.clockRuns(); }));
        QCOMPARE(app.lastAnnouncement(), "Ana hit a wall.");
    }

    void someoneAloneAtTheComputerIsToldOfTheMouseToo() {
        TestWindow app;
        const TogetherWindow together(app);
        begin(together, versusPlan());
        QVERIFY(app.passUntil([&] {
            return announcementsIn(app.window).join(u' ').contains("Steer with the mouse or");
        }));
    }

    void theHistoryGetsOnlyThePlayersOfThisComputer() {
        TestWindow app;
        app.profile.roster.add("Ben");
        const TogetherWindow together(app);
        together.friends.network.setConditions({75ms, 30ms, 5, 5});
        SimulatedGuest& ben = together.visit("Ben", versusPlan());
        together.friends.invite("Zoë 100% & co");
        together.wait(2s);
        ben.guest.request({net::Request::Type::Play});
        QVERIFY(together.reaches(Screen::MatchCard));
        const GameRecord game = historyOf(app).value(0);
        QCOMPARE(app.storedGames().size(), 1);
        QCOMPARE(game.player, "Ana");
        QCOMPARE(game.figures["seat"], 2);
        QCOMPARE(GameWords::outcomeOf(game), "Lost against Ben and Zoë 100% & co");
        QVERIFY(!app.profile.roster.find("Zoë 100% & co"));
        QCOMPARE(game.visitors, (QList<qsizetype>{0, 1}));
        GameRecord atHome = game;
        atHome.id = QUuid::createUuid();
        atHome.visitors = {1};
        atHome.recording = QString::fromStdString(replayText(recordingIn(app)));
        app.store({atHome});
        const auto standings =
            *app.profile.scores.use([](Store& store) { return store.statistics().standings({}); });
        QCOMPARE(std::ranges::count(standings, "Ben", &Standing::opponent), 2);
        QVERIFY(verify(recordingIn(app)).valid());
        QVERIFY(recordingIn(app).inputs == ben.match->summary().recording.inputs);
    }

    void aNamesakeElsewhereIsNotThePlayerHere() {
        TestWindow app;
        const TogetherWindow together(app);
        begin(together, versusPlan(), "Ana");
        QVERIFY(together.reaches(Screen::MatchCard));
        QCOMPARE(historyOf(app).value(0).player, "Ana");
        QCOMPARE(historyOf(app).value(0).opponents, QStringList{"Ana 2"});
    }

    void twoPeopleHereSteerASnakeEachAndGetARowEach() {
        TestWindow app;
        app.profile.roster.add("Cleo");
        const TogetherWindow together(app);
        SimulatedGuest& ben = together.visit("Ben", versusPlan());
        together.pick("seat3", "add/Cleo");
        ben.guest.request({net::Request::Type::Play});
        together.reaches(Screen::Match);
        app.passUntil([&] { return forecastIn(app).ticks() >= 1; });
        const Direction way = turnedLeft(forecastIn(app).world().snakes()[2].heading);
        app.view().stage()->handle({Intent::Type::Move, 1, way});
        QVERIFY(together.reaches(Screen::MatchCard));
        QCOMPARE(historyOf(app).size(), 2);
        QCOMPARE(std::ranges::count(recordingIn(app).inputs, 2, &Input::seat), 1);
        QCOMPARE(std::ranges::count(recordingIn(app).inputs, 1, &Input::seat), 0);
    }

    void neitherAMenuNorAnotherScreenPausesAnyone() {
        TestWindow app;
        const TogetherWindow together(app);
        together.host("snake");
        const SimulatedGuest& ben = together.invite("Ben");
        together.guest().setPlan(timedPlan());
        app.click("start");
        app.passUntil([&] { return ben.match && ben.match->confirmed().ticks() > 0; });
        QEvent deactivation(QEvent::WindowDeactivate);
        for (const auto& disturb : QList<std::function<void()>>{
                 [&] { QApplication::sendEvent(&app.window, &deactivation); },
                 [&] { app.click("pause"); }, [&] { app.trigger("help"); }}) {
            disturb();
            const std::int64_t before = ben.match->confirmed().ticks();
            together.wait(4s);
            QVERIFY(ben.match->confirmed().ticks() > before + 20);
        }
        QVERIFY(!ben.guest.lobby().members.at(0).isAway);
        app.passUntil([&] { return ben.match->hasEnded(); });
        together.wait();
        QCOMPARE(app.screen(), Screen::Help);
        QCOMPARE(app.storedGames().size(), 1);
        app.click("back");
        QVERIFY(app.passUntil([&] { return app.find("again") != nullptr; }));
    }

    void theLeaderLetsInFromTheBoardAndCanStopTheMatch() {
        TestWindow app;
        const TogetherWindow together(app);
        together.host("gems");
        SimulatedGuest& ben = together.invite("Ben");
        ben.bot.clear();
        app.click("start");
        const SimulatedGuest& cleo = together.friends.add("next door", {.entry = {{{"Cleo"}}}});
        together.wait();
        app.click("admit");
        together.wait();
        QVERIFY(cleo.match && app.screen() == Screen::Match && !app.find("admit"));
        ben.guest.request({net::Request::Type::Stop});
        together.wait();
        QVERIFY(!cleo.match->hasEnded());

        app.click("pause");
        app.click("stop");
        app.answer(QMessageBox::DestructiveRole);
        QVERIFY(app.waitUntil([&] { return app.find("again") != nullptr; }));
        together.wait();
        QVERIFY(cleo.match->hasEnded());
        QVERIFY2(app.cardText().contains("The game was stopped"), qPrintable(app.cardText()));
        QCOMPARE(together.guest().lobby().members.size(), 3);
    }

    void aRematchIsOnePress() {
        TestWindow app;
        const TogetherWindow together(app);
        together.host("snake");
        SimulatedGuest& ben = together.invite("Ben");
        together.guest().setPlan(versusPlan());
        app.click("start");
        QVERIFY(together.reaches(Screen::MatchCard));
        ben.guest.request({net::Request::Type::Play});
        together.wait();
        QVERIFY2(app.cardText().contains("Ready to play: Ben"), qPrintable(app.cardText()));
        app.click("again");
        together.wait();
        QCOMPARE(app.screen(), Screen::Match);
        QCOMPARE(ben.match->number(), 2);
    }

    void ifTheHostLeavesTheGameSoFarIsKeptAndCanBeWatched() {
        TestWindow app;
        const TogetherWindow together(app);
        begin(together, timedPlan());
        together.wait(8s);
        together.friends.host.reset();
        QVERIFY(together.reaches(Screen::MatchCard));
        QVERIFY2(app.cardText().contains("The host has left"), qPrintable(app.cardText()));
        QCOMPARE(GameWords::outcomeOf(historyOf(app).value(0)), "Not finished, against Ben");
        QVERIFY(recordingIn(app).ticks > 30 && verify(recordingIn(app)).valid());
        app.click("leave");
        app.trigger("scores");
        app.finishStoreJobs();
        app.screens.replay().watch(recordingIn(app));
        QCOMPARE(app.screen(), Screen::Replay);
        QCOMPARE(app.storedGames().size(), 1);
    }

    void aMatchThatIsRejoinedAfterALongBreakIsStoredOnce() {
        TestWindow app;
        const TogetherWindow together(app);
        begin(together, timedPlan());
        together.wait(5s);
        together.friends.network.setCut(TestNetwork::ownAddress, true);
        QVERIFY(together.reaches(Screen::MatchCard));
        QVERIFY(app.cardText().contains("The connection was lost"));
        QCOMPARE(historyOf(app).size(), 1);
        together.friends.network.setCut(TestNetwork::ownAddress, false);
        QVERIFY(together.reaches(Screen::Match));
        QCOMPARE(app.view().stage()->ownSeats(), QList{1});
        QVERIFY(together.reaches(Screen::MatchCard));
        app.click("leave");
        QCOMPARE(historyOf(app).size(), 1);
        QVERIFY(historyOf(app).first().outcome != GameOutcome::Played);
    }

    void aWindowThatIsClosedKeepsTheGameSoFar() {
        const QTemporaryDir folder;
        {
            TestWindow app({}, folder.path());
            const TogetherWindow together(app);
            begin(together, timedPlan());
            together.wait(5s);
            app.window.close();
        }
        QCOMPARE(TestWindow({}, folder.path()).storedGames().size(), 1);
    }

    void aDuelIsPlayedOnlyInOnesOwnTurn() {
        TestWindow app;
        const TogetherWindow together(app);
        together.friends.network.setConditions({.delay = 40ms});
        SimulatedGuest& ben = begin(together, duelPlan());
        ben.bot.clear();
        const auto duel = [&]() -> const gems::GemsSession& {
            return dynamic_cast<const gems::GemsSession&>(app.view().stage()->session());
        };
        const auto swap = [&] {
            const gems::Move move = duel().board().moves().front();
            app.clickCell(move.from);
            app.clickCell(move.to);
        };
        together.wait(2s);
        const std::size_t before = duel().inputs().size();
        if (duel().mover() == 0)
            swap();
        QCOMPARE(duel().inputs().size(), before);

        ben.bot = "best";
        for (int turns = 0; turns < 200 && app.screen() == Screen::Match; ++turns) {
            together.wait(3s);
            const std::size_t inputs = duel().inputs().size();
            if (duel().mover() == 1 && !duel().isOver() && !app.view().stage()->isBusy()) {
                swap();
                QCOMPARE(duel().inputs().size(), inputs + 1);
            }
        }
        QCOMPARE(app.screen(), Screen::MatchCard);
        QVERIFY(std::ranges::count(recordingIn(app).inputs, 1, &Input::seat) >= 10);
        QCOMPARE(historyOf(app).value(0).score, ben.match->summary().scores.at(1));
    }

    void someoneWhoWatchesSteersNothingAndStoresNothing() {
        TestWindow app;
        const TogetherWindow together(app);
        SimulatedGuest& ben = together.visit("Ben", versusPlan());
        together.pick("seat2", "watch");
        ben.bot.clear();
        ben.guest.request({net::Request::Type::Play});
        together.reaches(Screen::Match);
        together.wait(2900ms);
        for (const Direction way : allDirections)
            app.steer(way);
        QVERIFY(together.reaches(Screen::MatchCard));
        QVERIFY(std::ranges::none_of(ben.match->confirmed().inputs(), [](const Input& input) {
            return input.seat == 0 && input.action != goAction && input.action != nextAction;
        }));
        QVERIFY(historyOf(app).isEmpty() && !app.find("again"));
    }
};

SERPENTINE_TEST(MatchWindowTest)
#include "match_window_test.moc"
