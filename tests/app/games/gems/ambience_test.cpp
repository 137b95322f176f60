#include "app/games/gems/ambience/tiled_frame.h"
#include "app/games/gems/gems_stage.h"
#include "resources/art/ambience/level_scenery.h"
#include "resources/jobs/executor.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QPushButton>
#include <QSignalSpy>

using namespace serpentine;
using namespace std::chrono_literals;

namespace {

void beginQuietly(TestWindow& app, const QString& mode) {
    app.window.resize(800, 600);
    app.profile.settings.choose(Settings::musicChoice(), "everywhere");
    app.profile.settings.choose(GemsStage::hintDelayChoice(), "0");
    app.skipLessons();
    app.finishStoreJobs();
    app.starter().startMode("gems", mode, 1);
    app.pass(1s);
}

void playBestMove(TestWindow& app) {
    QVERIFY(app.view().stage()->act(gems::moveName(*gems::bestMove(app.gems().game()))));
}

void setAblaze(TestWindow& app) {
    while (!isAblaze(app.gems())) {
        app.pass(100ms);
        playBestMove(app);
    }
}

void climbALevel(TestWindow& app) {
    for (const int level = app.gems().game().level(); app.gems().game().level() == level;) {
        app.settle();
        playBestMove(app);
    }
}

QImage partOfPage(TestWindow& app, const QRect& inView) {
    return app.window.grab(inView.translated(app.view().mapTo(&app.window, QPoint()))).toImage();
}

/// A strip of the page beside the board, where no button is.
QImage besideTheBoard(TestWindow& app) {
    return partOfPage(app,
                      {app.view().width(), app.view().height() / 3, 14, app.view().height() / 3});
}

bool showsFire(TestWindow& app) {
    const QColor mean = besideTheBoard(app)
                            .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                            .pixel(0, 0);
    return mean.red() > mean.blue() + 20;
}

/// The corner of the board's view, where the scenery shows past the frame, and the page by it.
QImage cornerOfTheBoard(TestWindow& app) {
    return partOfPage(app, {-4, -4, 6, 6});
}

QImage paintedAfresh(TestWindow& app) {
    Backdrop& backdrop = *app.find<Backdrop>();
    backdrop.setScenery(std::nullopt);
    app.press(Qt::Key_P);
    app.press(Qt::Key_P);
    app.view().stage()->arrange(backdrop.surroundingsOf(app.view()));
    return cornerOfTheBoard(app);
}

void awaitScenery() {
    executor::waitForDone();
    QCoreApplication::processEvents();
}

void continueGame(TestWindow& app) {
    QTest::mouseClick(app.continueButton("gems"), Qt::LeftButton);
    QVERIFY(app.waitUntil([&] { return isGame(app.screen()); }));
    if (app.screen() == Screen::Paused)
        app.click("resume");
    app.pass(300ms);
}

} // namespace

class AmbienceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBlazeIsSeenHeardAndSpokenAndLeavesNoTrace() {
        TestWindow app;
        beginQuietly(app, "timed");
        const QImage cold = besideTheBoard(app);
        QVERIFY(!showsFire(app));
        const QSignalSpy praised(app.view().stage(), &Stage::praised);
        const QSignalSpy announced(app.view().stage(), &Stage::announced);
        setAblaze(app);
        app.pass(1s);
        QVERIFY(showsFire(app));
        QCOMPARE(praised.last().first(), "On fire!");
        QCOMPARE(announced.size(), 1);
        QVERIFY(app.profile.sound.music()->urgent);
        app.pass(3s);
        const Readout bar = app.view().stage()->reporter().status().shownAs(Readout::Look::Bar)[0];
        QVERIFY(bar.burns && qAbs(bar.share - 0.5) < 0.03);
        app.pass(5s);
        QCOMPARE(besideTheBoard(app), cold);
        QVERIFY(!app.profile.sound.music()->urgent && app.panelText().contains("Speed bonus"));
    }

    void aBlazeBurnsOnInAContinuedGameAndWhereAReplayIsWoundTo() {
        TestWindow app;
        beginQuietly(app, "timed");
        setAblaze(app);
        app.pass(1s);
        const std::int64_t ablaze = app.gems().ticks() + std::ssize(app.gems().inputs());
        continueGame(app);
        QVERIFY(showsFire(app));
        QVERIFY(app.passUntil([&] { return app.screen() == Screen::GameOver; }));

        app.click("watch");
        ReplayPlayer& replay = *app.screens.replay().player();
        replay.setPlaying(false);
        app.pass(1s);
        for (const bool burns : {true, false, true}) {
            replay.seek(burns ? ablaze : 2);
            QCOMPARE(showsFire(app), burns);
        }
        app.pass(3s);
        QVERIFY(showsFire(app) && !app.window.loop().isRunning());
    }

    void flamesFlickerWithoutFlashingAndStandStillWhenAskedTo() {
        TestWindow app;
        beginQuietly(app, "timed");
        setAblaze(app);
        app.pass(1s);
        QList<qreal> lights;
        for (int pose = 0; pose < 12; ++pose) {
            app.pass(64ms);
            lights << luminanceOf(besideTheBoard(app)
                                      .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                      .pixel(0, 0));
        }
        // A flash is a change of a tenth.
        const auto [least, most] = std::ranges::minmax(lights);
        QVERIFY(most > least && most - least < 0.1);

        app.profile.settings.setReducedMotion(true);
        app.pass(100ms);
        const QImage still = besideTheBoard(app);
        app.pass(300ms);
        QVERIFY(showsFire(app) && besideTheBoard(app) == still);
        app.profile.settings.setReducedMotion(false);
        app.profile.settings.choose(Settings::themeChoice(), "contrast");
        QCoreApplication::processEvents();
        app.pass(100ms);
        const QImage stark = besideTheBoard(app);
        app.pass(300ms);
        QVERIFY(showsFire(app) && besideTheBoard(app) == stark);
        app.profile.settings.choose(Settings::themeChoice(), "dark");
    }

    void aTiledFrameHasNoSeamsAtAnyPixelRatioOrUnderAnyClip() {
        for (const qreal ratio : {1.0, 1.25, 1.5}) {
            const TiledFrame frame(5, ratio, [](QPainter& painter, const QRectF& outline) {
                painter.fillRect(outline + (QMarginsF() + 9), QColor(255, 255, 255, 128));
            });
            const auto paintByRows = [&](QPainter& painter, const QRectF& whole) {
                painter.setRenderHint(QPainter::Antialiasing, false);
                painter.translate(1, 1);
                for (int row = 0; row < 100; ++row) {
                    painter.setClipRect(0, row, 100, 1);
                    frame.draw(painter, {10, 10, 80, 80}, whole);
                }
            };
            const QImage image = rasterised({100, 100}, ratio, paintByRows, Qt::black).toImage();
            for (int y = qRound(8 * ratio); y < 94 * ratio; ++y)
                QCOMPARE(qGreen(image.pixel(qRound(11 * ratio), y)), 128);
        }
    }

    void noSceneryComesTwiceInAHundredLevelsWhereverTheyBegin() {
        for (int first = 0; first <= static_cast<int>(Landscape::Marsh); ++first) {
            QList<Scenery> seen{{static_cast<Landscape>(first)}};
            QVERIFY(sceneryAfter(seen.first(), 0) == seen.first());
            for (int climbed = 1; climbed < 100; ++climbed) {
                const Scenery next = sceneryAfter(seen.first(), climbed);
                QVERIFY(next.landscape != seen.last().landscape && !seen.contains(next));
                seen << next;
            }
        }
    }

    void aLevelBringsItsSceneryAndMusicOnceItIsShown() {
        TestWindow app;
        beginQuietly(app, "classic");
        // Or sparks would fly over the corner. The fade stays, since a cut would be harsher.
        app.profile.settings.setReducedMotion(true);
        const Backdrop& backdrop = *app.find<Backdrop>();
        const Scenery first = *backdrop.scenery();
        const QImage before = cornerOfTheBoard(app);
        climbALevel(app);
        app.pass(100ms);
        QVERIFY(backdrop.scenery() == first && app.profile.sound.music()->variation == 0);
        app.settle();
        QVERIFY(backdrop.scenery() == sceneryAfter(first, 1));
        QCOMPARE(app.profile.sound.music()->variation, 1);
        awaitScenery();
        const QImage begun = cornerOfTheBoard(app);
        app.pass(700ms);
        const QImage halfway = cornerOfTheBoard(app);
        app.pass(12s);
        QVERIFY(!app.window.loop().isRunning());
        const QImage after = cornerOfTheBoard(app);
        QCOMPARE(after, paintedAfresh(app));
        for (const int at : {0, 5}) {
            const auto shareOfFade = [&](const QImage& now) {
                const int from = qGreen(before.pixel(at, at));
                return 1.0 * (qGreen(now.pixel(at, at)) - from) /
                       (qGreen(after.pixel(at, at)) - from);
            };
            QVERIFY(qAbs(shareOfFade(begun)) < 0.15 && qAbs(shareOfFade(halfway) - 0.5) < 0.15);
        }

        continueGame(app);
        QCOMPARE(cornerOfTheBoard(app), after);
        QCOMPARE(app.profile.sound.music()->variation, 1);
        app.screens.replay().watch(app.gems().recording());
        QVERIFY(backdrop.scenery() == first);
        ReplayPlayer& replay = *app.screens.replay().player();
        replay.setPlaying(false);
        replay.seek(replay.playback().length());
        app.pass(20ms);
        QVERIFY(backdrop.scenery() == sceneryAfter(first, 1));
        // Winding back in the middle of the fade.
        awaitScenery();
        app.pass(500ms);
        replay.seek(0);
        app.pass(20ms);
        awaitScenery();
        app.pass(2s);
        const QImage woundBack = cornerOfTheBoard(app);
        app.view().stage()->arrange(app.find<Backdrop>()->surroundingsOf(app.view()));
        QVERIFY(backdrop.scenery() == first && cornerOfTheBoard(app) == woundBack);
    }

    void aFadeSurvivesAResize() {
        TestWindow app;
        beginQuietly(app, "classic");
        climbALevel(app);
        app.settle();
        awaitScenery();
        app.pass(500ms);
        app.window.resize(900, 640);
        QCoreApplication::processEvents();
        app.pass(3s);
        const QImage after = cornerOfTheBoard(app);
        QCOMPARE(after, paintedAfresh(app));
    }

    void zensGardenComesWithPlayRestsAndIsKept() {
        TestWindow app;
        beginQuietly(app, "zen");
        const auto foot = [&] {
            return partOfPage(app, {0, app.view().height() - 14, app.view().width(), 20});
        };
        const auto margin = [&] {
            return partOfPage(app, {app.view().width() + 20, 120, 50, 300});
        };
        const QImage bare = foot();
        const QImage empty = margin();
        for (int move = 0; move < 4; ++move) {
            playBestMove(app);
            app.settle();
        }
        QVERIFY(margin() != empty);
        app.pass(8s);
        QVERIFY(!app.window.loop().isRunning());
        QCOMPARE(margin(), empty);
        const QImage grown = foot();
        QVERIFY(grown != bare);
        continueGame(app);
        QCOMPARE(foot(), grown);

        app.profile.settings.setReducedMotion(true);
        playBestMove(app);
        app.settle();
        QVERIFY(foot() != grown && margin() == empty);
        app.pass(2s);
        QVERIFY(!app.window.loop().isRunning());
    }

    void zenShowsTwoButtonsAndKeepsTheOthersWithinReach() {
        TestWindow app;
        beginQuietly(app, "zen");
        QVERIFY(app.find("undo") && app.find("pause"));
        QVERIFY(!app.find("hint") && !app.find("redo") && !app.find("finish"));
        app.playFirstMoves(1);
        app.settle();
        app.takeHelp("undo");
        app.press(Qt::Key_R);
        QCOMPARE(app.gems().game().movesMade(), 1);
        app.click("undo");
        app.screens.gamePage().press({.button = PadButton::RightShoulder});
        QCOMPARE(app.gems().game().movesMade(), 1);
        app.press(Qt::Key_H);
        QCOMPARE(app.gems().figures().at("hints"), 1);
        app.click("undo");
        for (const char* button : {"pause", "redo", "pause", "hint"})
            app.click(button);
        QVERIFY(app.gems().game().movesMade() == 1 && app.gems().figures().at("hints") == 2);
        app.click("pause");
        QVERIFY(app.find("home"));
        app.click("finish");
        QVERIFY(app.gems().isOver());

        app.starter().startMode("gems", "zen", 2);
        app.playFirstMoves(1);
        app.press(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(app.gems().isOver());
    }
};

SERPENTINE_TEST(AmbienceTest)
#include "ambience_test.moc"
