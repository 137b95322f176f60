#include "app/data/players/present_names.h"
#include "app/screens/replay/seek_bar.h"
#include "resources/files/replay_file.h"
#include "resources/speech/announce.h"
#include "tests/support/played_games.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QLabel>

using namespace serpentine;
using namespace std::chrono_literals;

namespace {

class Cinema : public TestWindow {
public:
    using TestWindow::TestWindow;

    ReplayPlayer& player() const { return *screens.replay().player(); }
    QString caption() const { return find<QLabel>("caption")->text(); }

    Recording timedGameBy(const QString& name) const {
        return *recordingFromText(botGame(gemsPlugin.setupFor("timed", 55), name, {}).recording);
    }

    /// Waits for all that the caption and the bar show.
    void study() {
        QTRY_VERIFY_WITH_TIMEOUT(player().duration() && caption().contains("point"), 60'000);
        pass(16ms);
    }
};

} // namespace

class RelivingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFriendsReplayHasItsPlayerResultAndClockButNoDate() {
        Cinema app;
        const Recording game = app.timedGameBy("<b>Rui</b>");
        app.screens.replay().watch(game);
        app.study();
        QCOMPARE(app.caption(), QString("<b>Rui</b>, %L1 points").arg(game.score));
        QCOMPARE(app.find<QLabel>("clock")->text(), "0:00 / 1:00");
        app.player().seek(app.player().playback().length());
        QVERIFY(app.passUntil([&] { return app.find<QLabel>("clock")->text() == "1:00 / 1:00"; }));
    }

    void aChangedReplayClaimsNoResult() {
        Cinema app;
        Recording game = app.timedGameBy("Rui");
        game.score += 5;
        app.screens.replay().watch(game);
        JobQueue::solver().waitForDone();
        QCoreApplication::processEvents();
        QCOMPARE(app.caption(), "Rui");
    }

    void aStoredGameHasItsDateAndPresentNames() {
        Cinema app;
        Recording game = app.timedGameBy("Old Ana");
        game.partners = {"Old Ben"};
        const GameRecord stored{.player = "Ben",
                                .score = 70,
                                .playedAt = app.profile.seeds.now().addDays(-1),
                                .figures = {{"seat", 2}, {"stars", 2}},
                                .outcome = GameOutcome::Won,
                                .opponents = {"Ana"}};
        app.screens.replay().watchStored(withNamesOf(stored, game), stored);
        QVERIFY2(app.caption().startsWith("Ben, yesterday, "), qPrintable(app.caption()));
        QVERIFY(app.caption().endsWith("Won against Ana · 70 points, 2 stars"));
        QCOMPARE(app.view().stage()->context().names, (QStringList{"Ana", "Ben"}));
    }

    void aGameFromItsCardIsFromJustNow() {
        Cinema app({.game = "snake", .mode = "walled", .seed = 3});
        app.playSnake(2);
        QVERIFY(app.passUntil([&] { return app.screen() == Screen::GameOver; }));
        app.click("watch");
        app.study();
        QVERIFY2(app.caption().startsWith("Player, just now, "), qPrintable(app.caption()));
    }

    void everyDeviceGoesToTheMomentsWhichAreSpoken() {
        Cinema app;
        app.screens.replay().watch(app.timedGameBy("Rui"));
        app.study();
        const QList<Moment> moments = app.player().moments();
        QCOMPARE(moments.size(), 5);
        const auto shown = [&] {
            app.pass(16ms);
            const Moment* moment = app.player().currentMoment();
            const bool isTold = moment && app.player().isPlaying() &&
                                app.panelText().endsWith(moment->text) &&
                                announcementsIn(app.window).contains(moment->text);
            return isTold ? moment - app.player().moments().data() : -1;
        };
        app.click("moment");
        QCOMPARE(shown(), 0);
        app.press(Qt::Key_PageDown);
        QCOMPARE(shown(), 1);
        app.screens.gamePage().press({.button = PadButton::RightShoulder});
        QCOMPARE(shown(), 2);
        app.screens.gamePage().press({.button = PadButton::LeftShoulder});
        QCOMPARE(shown(), 1);
        app.press(Qt::Key_PageUp);
        QCOMPARE(shown(), 0);
        app.press(Qt::Key_PageUp);
        QCOMPARE(shown(), 4);
        app.click("moment");
        QCOMPARE(shown(), 0);
        auto* bar = app.find<SeekBar>();
        QTest::mouseClick(bar, Qt::LeftButton, {}, {bar->placeOf(moments[3].at) + 9, 5});
        QCOMPARE(app.player().playback().position(), moments[3].from);
        QCOMPARE(shown(), 3);
    }

    void missedMoveOpensAtTheMoveEvenIfThatIsTheFirst() {
        Cinema app;
        for (std::uint64_t seed = 1;; ++seed) {
            QVERIFY(seed < 30);
            const auto session = *gems::GemsSession::start(app.gemsPlugin.setupFor("zen", seed));
            for (int move = 0; move < 6; ++move)
                session->input(gems::moveName(session->board().moves().front()));
            app.screens.navigator().go(
                route::Replay{std::make_shared<Recording>(session->recording()), true});
            QVERIFY(app.view().stage()->isHidden() && !app.player().isPlaying());
            QVERIFY(app.waitUntil([&] { return !app.view().stage()->isHidden(); }));
            const QList<Remark>& remarks = app.player().remarks();
            if (remarks.size() < 2 || remarks.first().position > 0)
                continue;
            QCOMPARE(app.player().currentRemark(), &remarks[0]);
            QVERIFY(app.panelText().contains(remarks[0].text));
            app.click("review");
            QCOMPARE(app.player().currentRemark(), &remarks[1]);
            return;
        }
    }

    void thePlayerNeedNotWaitForTheMissedMove() {
        Cinema app;
        app.screens.navigator().go(
            route::Replay{std::make_shared<Recording>(app.timedGameBy("Rui")), true});
        app.player().setPlaying(true);
        QVERIFY(!app.view().stage()->isHidden());
        QTRY_VERIFY_WITH_TIMEOUT(!app.player().remarks().isEmpty(), 60'000);
        QVERIFY(app.player().isPlaying() && !app.player().isReviewing());
    }
};

SERPENTINE_TEST(RelivingTest)
#include "reliving_test.moc"
