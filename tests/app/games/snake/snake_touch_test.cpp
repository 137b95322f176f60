#include "app/games/snake/arena_item.h"
#include "app/games/snake/steering/pointer_turns.h"
#include "app/games/snake/steering/snake_gestures.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

using namespace serpentine;
using namespace std::chrono_literals;

namespace {

/// A game of Snake that is played with a finger.
class FingerPlayer : public TestWindow {
public:
    explicit FingerPlayer(const QString& mode = "classic")
        : TestWindow({.game = "snake", .mode = mode, .seed = 3}) {
        pass(50ms);
    }

    const ArenaItem& arena() const {
        return dynamic_cast<const ArenaItem&>(*view().stage()->items().last());
    }
    const snake::Snake& own() { return snake().world().snakes().front(); }
    QPoint fromHead(Cell offset) {
        return view().mapTo(&window, arena().centreOf(own().head() + offset).toPoint());
    }

    QPoint middleOf(const QString& button) {
        return find(button)->mapTo(&window, find(button)->rect().center());
    }

    QTest::QTouchEventWidgetSequence fingers() {
        static QPointingDevice* const glass = QTest::createTouchDevice();
        return QTest::touchEvent(&window, glass);
    }

    /// Puts a finger down, moves it along each of the legs, and lifts it.
    void touch(QPoint at, const QList<QPoint>& legs = {}) {
        constexpr int steps = 10;
        fingers().press(0, at);
        for (const QPoint leg : legs)
            for (int step = 0; step < steps; ++step)
                fingers().move(0, at += leg / steps);
        fingers().release(0, at);
    }

    Direction nextStep() {
        passTicks(1);
        return own().heading;
    }
};

} // namespace

class SnakeTouchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSwipeStartsAndTurnsAtEachCorner() {
        FingerPlayer app;
        app.touch(app.fromHead({2, 3}), {{0, -80}, {-80, 0}});
        QVERIFY(app.snake().clockRuns());
        QCOMPARE(app.nextStep(), Direction::Up);
        QCOMPARE(app.nextStep(), Direction::Left);
        // Lifting the finger was no tap.
        QCOMPARE(app.nextStep(), Direction::Left);
    }

    void theFirstTapMayLeadAnyWay() {
        FingerPlayer app;
        app.touch(app.fromHead({-3, 1}));
        QVERIFY(app.snake().clockRuns());
        QCOMPARE(app.nextStep(), Direction::Left);
    }

    void tapsAndClicksTurnTowardsThePointer() {
        FingerPlayer app;
        app.touch(app.fromHead({4, 2}), {{0, 10}});
        QVERIFY(app.snake().clockRuns());
        QCOMPARE(app.nextStep(), Direction::Right);
        app.touch(app.fromHead({4, 2}));
        QCOMPARE(app.nextStep(), Direction::Down);
        QTest::mouseDClick(app.window.windowHandle(), Qt::LeftButton, {}, app.fromHead({-2, -4}));
        QCOMPARE(app.nextStep(), Direction::Left);
        QCOMPARE(app.nextStep(), Direction::Up);
    }

    void aTapStartsVersusForTheFirstPerson() {
        FingerPlayer app("versus");
        app.press(Qt::Key_Return);
        QCoreApplication::processEvents();
        app.pass(50ms);
        const Direction way = turnedRight(app.own().heading);
        app.touch(app.fromHead(neighbour({}, way)));
        QCOMPARE(app.nextStep(), way);
    }

    void aHeldPointerIsFollowed_data() {
        QTest::addColumn<bool>("isFinger");
        QTest::newRow("finger") << true;
        QTest::newRow("mouse") << false;
    }

    void aHeldPointerIsFollowed() {
        QFETCH(bool, isFinger);
        FingerPlayer app("walled");
        // Straight behind the snake, where the shortest way leads into its neck.
        Cell goal = app.own().head() + Cell{-4, 0};
        QPoint at = app.fromHead({-4, 0});
        if (isFinger)
            app.fingers().press(0, at);
        else
            QTest::mousePress(app.window.windowHandle(), Qt::LeftButton, {}, at);
        const auto circles = [&] {
            const auto gap = [&] {
                return app.snake().world().terrain().gapBetween(app.own().head(), goal);
            };
            for (int step = 0; step < 40; ++step)
                if (app.nextStep(); !app.own().alive || (step > 25 && gap() > 3))
                    return false;
            return true;
        };
        QVERIFY(circles());
        goal = {20, 2};
        at = app.fromHead(goal - app.own().head());
        if (isFinger)
            app.fingers().move(0, at);
        else
            QTest::mouseMove(app.window.windowHandle(), at);
        QVERIFY(circles());

        const auto turns = app.snake().inputs().size();
        if (isFinger)
            app.fingers().release(0, at);
        else
            QTest::mouseRelease(app.window.windowHandle(), Qt::LeftButton, {}, at);
        QVERIFY(app.passUntil([&] { return app.snake().isOver(); }));
        QCOMPARE(app.snake().inputs().size(), turns);
        QVERIFY(verify(app.snake().recording()).valid());
    }

    void aPointerNeverLeadsIntoTheNeck() {
        for (const Direction heading : allDirections) {
            for (const Cell cell : CellRange(Size{13, 13})) {
                const QPointF offset = QPointF(cell.x - 6, cell.y - 6) / 2;
                QVERIFY(turnTowards(offset, heading) != opposite(heading));
                for (unsigned clear = 0; clear < 16; ++clear) {
                    const auto isClear = [clear](Direction way) {
                        return (clear >> static_cast<unsigned>(way) & 1U) != 0;
                    };
                    const Direction way = turnToFollow(offset, heading, isClear);
                    QVERIFY(way == heading || (way != opposite(heading) && isClear(way)));
                }
            }
        }
    }

    void arrowsComeWithTheFirstTouchAndTakeTwoFingers() {
        FingerPlayer app;
        QTest::mouseClick(app.window.windowHandle(), Qt::LeftButton, {}, app.fromHead({4, 0}));
        QCOMPARE(app.nextStep(), Direction::Right);
        QVERIFY(!app.find("arrows"));
        app.touch(app.fromHead({4, 0}));
        QCOMPARE(app.nextStep(), Direction::Right);
        QVERIFY(app.find("arrows"));

        app.fingers().press(0, app.middleOf("up"));
        app.fingers().stationary(0).press(1, app.middleOf("left"));
        app.fingers().release(0, app.middleOf("up")).release(1, app.middleOf("left"));
        QCOMPARE(app.nextStep(), Direction::Up);
        QCOMPARE(app.nextStep(), Direction::Left);
        QVERIFY(app.view().hasFocus());

        app.starter().startMode("gems", "zen");
        app.pass(50ms);
        QVERIFY(!app.find("arrows"));
    }

    void theHeadLooksItsWayBeforeTheStep() {
        FingerPlayer app;
        app.steer(Direction::Right);
        app.nextStep();
        const auto ticks = app.snake().ticks();
        app.steer(Direction::Down);
        app.pass(16ms);
        QCOMPARE(app.snake().ticks(), ticks);
        QCOMPARE(app.arena().poseOf(0).facing, Direction::Down);
        QVERIFY(qAbs(app.arena().poseOf(0).face.lag) <= 45);
    }

    void theSnakeIsShownWholeFromTheStart() {
        FingerPlayer app;
        const auto shownLength = [&app] {
            return app.arena().poseOf(0).tail - app.arena().poseOf(0).head + 1;
        };
        const qreal whole = app.snake().arena().startLength;
        QCOMPARE(shownLength(), whole);
        app.steer(Direction::Left);
        while (app.snake().ticks() < 5) {
            app.pass(16ms);
            QCOMPARE(shownLength(), whole);
        }
    }

    void aSlantingSwipeTurnsOnce() {
        SnakeGestures gestures;
        gestures.press({}, true);
        QVERIFY(gestures.drag({30, 25}) == Direction::Right);
        QVERIFY(!gestures.drag({55, 55}));
    }

    void theCaptionIsTallEnoughUnderALowArena() {
        FingerPlayer app;
        app.window.resize(800, 600);
        app.starter().start(
            snake::matchOn(snake::openArena({60, 10}, snake::Edges::Solid), {.bots = 1}, 1));
        app.pass(50ms);
        QRectF caption;
        for (const QGraphicsItem* item : app.view().stage()->items())
            if (item->isVisible() && item->type() == QGraphicsPixmapItem::Type)
                caption = item->sceneBoundingRect();
        QVERIFY((caption & app.view().sceneRect()).height() >= 34);
    }
};

SERPENTINE_TEST(SnakeTouchTest)
#include "snake_touch_test.moc"
