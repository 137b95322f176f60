#include "app/games/gems/shown_stats.h"
#include "resources/art/particle_layer.h"
#include "resources/art/snake/snake_animator.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QSignalSpy>
#include <QWindow>

using namespace serpentine;
using namespace std::chrono_literals;

namespace {

qreal meanLuminance(const QImage& image) {
    return luminanceOf(
        image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0));
}

} // namespace

class FeelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBoardIsPlayedInItsChaptersScenery() {
        const TestWindow app;
        const ModeInfo journey = app.catalogue.mode("gems", "journey");
        const QList<ShippedBoard> boards = journey.boards();
        for (const auto& [place, chapter] : {std::pair(8, 0), {9, 1}, {71, 7}})
            QVERIFY(app.catalogue
                        .headingOf(**startSession(
                            *app.gemsPlugin.setupFor("journey", boards[place].board, 1)))
                        .scenery == journey.chapters[chapter].scenery);
    }

    void theTallyAgreesWithTheGameAfterEveryTurnAndNeverRunsAhead() {
        for (const ShippedBoard& shipped : openShippedBoards("journey")) {
            gems::Game game = gems::gameOn(std::get<gems::Design>(shipped.board), 1);
            ShownStats tally(game);
            for (int move = 0; move < 4 && game.status() == gems::Status::Playing; ++move) {
                const std::int64_t before = game.score();
                gems::Turn turn;
                game.play(game.board().moves().front(), &turn);
                tally.expect(game);
                QCOMPARE(tally.score(), before);
                for (const gems::Step& step : turn.steps)
                    tally.add(step);
                QCOMPARE(tally.score(), game.score());
                QCOMPARE(tally.pieceCount(), game.board().pieceCount());
                for (const gems::Target target : gems::allTargets)
                    QCOMPARE(tally.count(target), game.board().count(target));
                QCOMPARE(tally.stillToCollect(gems::Colour::Red),
                         game.stillToCollect(gems::Colour::Red));
                tally.endTurn();
            }
        }
    }

    void thePanelWaitsForThePictureAndThenTheStarsLandOneByOne() {
        TestWindow app;
        app.screens.opener().openFile(app.writeFile(
            "a.gems",
            "serpentine: gems 1\nrefill: no\ngoal: clear\nboard:\n....\n....\nbbr.\nrrb.\n"));
        app.settle();
        app.swap({{2, 2}, {2, 3}});
        app.pass(16ms);
        QVERIFY(app.gems().isOver());
        QVERIFY(app.panelText().contains("Pieces left 6"));
        app.pass(200ms);
        QVERIFY(app.panelText().contains("Pieces left 0"));

        const QSignalSpy stars(&app.screens.gamePage(), &GamePage::starLanded);
        QVERIFY(app.waitUntil([&] { return app.screen() == Screen::GameOver; }));
        for (int landed = 1; landed <= 3; ++landed) {
            QVERIFY(app.passUntil([&] { return stars.size() == landed; }));
            app.pass(320ms);
            QCOMPARE(stars.size(), landed);
        }
    }

    void lightNeverFlashesMoreThanThreeTimesASecond() {
        QGraphicsScene scene(0, 0, 100, 100);
        scene.setBackgroundBrush(Qt::black);
        auto* effects = new ParticleLayer;
        scene.addItem(effects);
        for (const bool calm : {false, true}) {
            effects->reset(100, 1, Theme::of(Theme::Kind::Dark));
            effects->setReducedMotion(calm);
            int flashes = 0;
            qreal last = 0;
            for (int frame = 0; frame < 120; ++frame) {
                effects->glow({50, 50}, Qt::white, 20);
                effects->age(1 / 60.0);
                QImage image(100, 100, QImage::Format_RGB32);
                QPainter painter(&image);
                scene.render(&painter);
                const qreal now = meanLuminance(image);
                flashes += now > std::exchange(last, now) ? 1 : 0;
            }
            QCOMPARE(flashes, calm ? 0 : 6);
        }
    }

    void aRushOfStepsDoesNotCoverTheBoardWithPoints() {
        QGraphicsScene scene(0, 0, 600, 600);
        auto* effects = new ParticleLayer;
        scene.addItem(effects);
        effects->reset(600, 1, Theme::of(Theme::Kind::Dark));
        for (int label = 0; label < 20; ++label)
            effects->floatText({25.0 * label, 300}, "c", Qt::white);
        QVERIFY(effects->boundingRect().right() < 200);
    }

    void theBoardGlittersThenRestsAndReducedMotionStillsIt() {
        for (const bool reduced : {false, true}) {
            TestWindow app;
            app.profile.settings.setReducedMotion(reduced);
            app.profile.settings.choose(GemsStage::hintDelayChoice(), "0");
            app.skipLessons();
            app.finishStoreJobs();
            app.starter().startMode("gems", "zen", 1);
            QCOMPARE(app.find("veil") != nullptr, !reduced);
            app.pass(3s);
            QVERIFY(!app.find("veil") && !app.window.loop().isRunning());
            app.press(Qt::Key_Right);
            const QImage still = app.view().grab().toImage();
            app.pass(1100ms);
            QCOMPARE(app.view().grab().toImage() != still, !reduced);
            app.pass(9s);
            QVERIFY(!app.window.loop().isRunning());
            QCOMPARE(app.view().grab().toImage(), still);
        }
    }

    void aSnakeEyesItsFruitBitesSwallowsAndIsDazed() {
        TestWindow app;
        app.screens.opener().openFile(app.writeFile(
            "a.arena", "serpentine: arena 1\nedges: solid\nboard:\n.>..\n....\n....\n.*..\n"));
        const snake::World& world = app.snake().world();
        SnakeAnimator animator;
        const auto follow = [&](bool calm = false) {
            const snake::Snake& snake = world.snakes().front();
            animator.follow(snake, world, snake.heading, 0.1, calm);
            return animator.face();
        };
        QCOMPARE(follow().gaze, 90);
        QCOMPARE(follow().mouth, 0);
        app.steer(Direction::Down);
        app.passUntil([&] { return app.snake().ticks() == 1; });
        QCOMPARE(follow().gaze, 0);
        QCOMPARE(follow().mouth, 1);
        animator.swallow();
        follow();
        const qreal swallowed = animator.bulges().front().behindHead;
        follow();
        QVERIFY(animator.bulges().front().behindHead > swallowed);
        app.passUntil([&] { return app.snake().isOver(); });
        QVERIFY(follow().daze.has_value());
        QVERIFY(!follow(true).daze && animator.bulges().empty());
    }

    void framesKeepToTheScreensRate() {
        for (const int rate : {50, 60, 144, 240}) {
            Microseconds clock{};
            GameLoop loop([rate] { return rate; });
            loop.simulate([&clock] { return clock; }, QDeadlineTimer::Forever);
            connect(&loop, &GameLoop::advanced, &loop, &GameLoop::wake);
            loop.wake();
            for (int frame = 0; frame < rate; ++frame) {
                clock += loop.untilNextFrame() + 300us; // A timer is always a little late.
                loop.frame();
            }
            QVERIFY(std::chrono::abs(clock - 1s) < 2ms);
        }
    }

    void musicPlaysWhereItIsAskedForAndStopsWithTheGame() {
        TestWindow app;
        const SoundPlayer& sound = app.profile.sound;
        app.starter().startMode("gems", "timed", 1);
        QVERIFY(!sound.music());
        app.starter().startMode("gems", "zen", 1);
        QVERIFY(sound.music() == Music{Tune::Calm});
        app.press(Qt::Key_P);
        QVERIFY(!sound.music());
        app.press(Qt::Key_P);
        app.profile.settings.choose(Settings::musicChoice(), "off");
        QVERIFY(!sound.music());

        app.profile.settings.choose(Settings::musicChoice(), "everywhere");
        app.starter().startMode("snake", "classic", 1);
        QVERIFY(sound.music() == Music{Tune::Bouncy});
        app.starter().startMode("gems", "timed", 1);
        app.playFirstMoves(1);
        QVERIFY(sound.music() == Music{Tune::Sparkling});
        QVERIFY(app.passUntil([&] { return sound.music()->urgent; }));
        QCOMPARE(std::chrono::ceil<std::chrono::seconds>(*app.gems().timeLeft()).count(), 10);
        QVERIFY(app.passUntil([&] { return app.screen() == Screen::GameOver; }));
        QVERIFY(!sound.music());
        QCOMPARE(closingEffect(app.gems()), SoundEffect::Finish);

        app.trigger("home");
        QVERIFY(sound.music() == Music{Tune::Calm});
        QWindow elsewhere;
        elsewhere.show();
        elsewhere.requestActivate();
        QTRY_VERIFY(!sound.music());
    }
};

SERPENTINE_TEST(FeelTest)
#include "app/games/gems/gems_stage.h"
#include "feel_test.moc"
