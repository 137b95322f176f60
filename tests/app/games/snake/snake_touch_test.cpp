#include "app/games/snake/arena_item.h"
#include "app/games/snake/snake_gestures.h"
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

    /// Puts a finger down, moves it along each of the legs, and lifts it.
    void touch(QPoint at, const QList<QPoint>& legs = {}) {
        static QPointingDevice* const glass = QTest::createTouchDevice();
        constexpr int steps = 10;
        QTest::touchEvent(window.windowHandle(), glass).press(0, at);
        for (const QPoint leg : legs)
            for (int step = 0; step < steps; ++step)
                QTest::touchEvent(window.windowHandle(), glass).move(0, at += leg / steps);
        QTest::touchEvent(window.windowHandle(), glass).release(0, at);
    }

    Direction nextStep() {
        const auto before = snake().ticks();
        passUntil([&] { return snake().ticks() > before; });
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

    void aTapNeverLeadsIntoTheNeck() {
        for (const Direction heading : allDirections)
            for (const Cell cell : CellRange(Size{5, 5}))

                QVERIFY(turnTowards(QPointF(cell.x - 2, cell.y - 2), heading) != opposite(heading));
    }

    void aSlantingSwipeTurnsOnce() {
        SnakeGestures gestures;
        gestures.press({});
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
