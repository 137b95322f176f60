#include "app/screens/map/map_view.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QApplication>
#include <QLabel>
#include <QWheelEvent>

using namespace serpentine;
using namespace std::chrono_literals;

namespace {

/// The program in a small window, with some boards of a map won.
class Traveller : public TestWindow {
public:
    explicit Traveller(int boardsWon, const QString& game = "gems", const QString& mode = "journey")
        : route_{game, mode} {
        window.resize(800, 600);
        for (int board = 0; board < boardsWon; ++board)
            win(board);
    }

    void win(int board) { profile.roster.award(boards_[board].id, 2); }
    void openMap(std::optional<int> won = {}, bool playsOn = false) {
        screens.navigator().go(route::ModePicker{route_.game, route_.mode, {}, won, playsOn});
        QCoreApplication::processEvents();
    }
    void goBackToMap() {
        screens.navigator().pause();
        screens.navigator().back();
        QCoreApplication::processEvents();
    }

    QString focused() const { return window.focusWidget()->objectName(); }
    QString label(const QString& name) const { return find<QLabel>(name)->text(); }
    QString playText() const { return find<QAbstractButton>("play")->text(); }
    QRect areaOf(const QString& name) const {
        return {find(name)->mapTo(&window, QPoint()), find(name)->size()};
    }
    bool shows(const QString& name) const { return window.rect().contains(areaOf(name)); }
    bool isMascotAt(const QString& stop) const { return areaOf("mascot").intersects(areaOf(stop)); }

private:
    route::ModePicker route_;
    QList<ShippedBoard> boards_ = catalogue.mode(route_.game, route_.mode).boards();
};

} // namespace

class MapWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theKeysFollowTheRoadAndEachStopSaysWhatItAsks() {
        Traveller app(1);
        app.openMap();
        QCOMPARE(app.label("stars"), "2 / 27");
        for (const auto& [key, stop] : {std::pair(Qt::Key_Right, "stop/3"),
                                        {Qt::Key_End, "stop/72"},
                                        {Qt::Key_Home, "stop/1"},
                                        {Qt::Key_PageDown, "stop/10"}}) {
            app.press(key);
            app.pass(500ms);
            QCOMPARE(app.focused(), stop);
            QVERIFY(app.shows(stop));
        }
        QCOMPARE(app.label("chapter"), "The Glacier");
        const QString spoken = app.window.focusWidget()->accessibleDescription();
        QVERIFY2(spoken.startsWith("Locked") && spoken.contains("32"), qPrintable(spoken));
        app.press(Qt::Key_Return);
        QCOMPARE(app.screen(), Screen::Picker);
        app.press(Qt::Key_Down);
        QCOMPARE(app.focused(), "play");
        QCOMPARE(app.playText(), "Play 1");
        QVERIFY(!app.window.loop().isRunning());
    }

    void aDragOrTheWheelScrollsAndStartsNothing() {
        Traveller app(4);
        app.profile.settings.setReducedMotion(true);
        app.openMap();
        QWindow* window = app.window.windowHandle();
        const QPoint grip = app.areaOf("stop/5").center();
        QTest::mousePress(window, Qt::LeftButton, {}, grip);
        QTest::mouseMove(window, grip - QPoint(60, 0));
        QTest::mouseMove(window, grip - QPoint(200, 0));
        QTest::mouseRelease(window, Qt::LeftButton, {}, grip - QPoint(200, 0));
        QCOMPARE(app.screen(), Screen::Picker);
        QCOMPARE(app.areaOf("stop/5").center(), grip - QPoint(200, 0));

        QWheelEvent wheel({}, {}, {}, {0, -600}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(app.find<MapView>(), &wheel);
        QCOMPARE(app.label("chapter"), "The Glacier");
    }

    void theMascotMovesOnOnceAndTheNextBoardStarts() {
        Traveller app(1);
        app.openMap(0, true);
        app.pass(500ms);
        QCOMPARE(app.screen(), Screen::Picker);
        QVERIFY(!app.isMascotAt("stop/2"));
        app.pass(1s);
        QCOMPARE(app.screen(), Screen::Playing);
        QCOMPARE(app.gems().design().title, "Four in a Row");

        app.goBackToMap();
        QVERIFY(app.isMascotAt("stop/2"));
        app.pass(2s);
        QCOMPARE(app.screen(), Screen::Picker);
    }

    void noBoardStartsBehindAnotherPage() {
        Traveller app(1);
        app.openMap(0, true);
        app.screens.navigator().go(route::Badges());
        app.pass(2s);
        QCOMPARE(app.screen(), Screen::Badges);
    }

    void aChapterEndsInACelebrationThatWaits() {
        Traveller app(9);
        app.profile.settings.setReducedMotion(true);
        app.openMap(8, true);
        app.pass(2s);
        QVERIFY(app.lastAnnouncement().startsWith("You finished The Meadow! 18 of 27"));
        QVERIFY(app.lastAnnouncement().endsWith("The road goes on to The Glacier."));
        QCOMPARE(app.focused(), "onward");
        app.click("onward");
        QCOMPARE(app.focused(), "stop/10");
        QVERIFY(app.isMascotAt("stop/10") && app.shows("stop/10"));
        app.pass(2s);
        QCOMPARE(app.screen(), Screen::Playing);
    }

    void theLastChapterLeadsNowhere() {
        Traveller app(0, "snake", "campaign");
        app.profile.settings.setReducedMotion(true);
        app.win(65);
        app.openMap(65, true);
        QVERIFY(app.lastAnnouncement().endsWith("the end of the road. Well done!"));
        app.click("onward");
        app.pass(2s);
        QCOMPARE(app.focused(), "stop/66");
    }

    void theMascotStaysInTheChapterThatIsBeingPlayed() {
        Traveller app(0, "snake", "campaign");
        app.openMap();
        app.click("stop/7");
        app.win(6);
        app.goBackToMap();
        QCOMPARE(app.focused(), "stop/8");
        QVERIFY(app.isMascotAt("stop/8"));
    }

    void playContinuesTheSavedGame() {
        Traveller app(4);
        app.skipLessons();
        app.openMap();
        app.click("play");
        app.playFirstMoves(1);
        app.goBackToMap();
        QCOMPARE(app.playText(), "Continue 5");
        app.press(Qt::Key_Left);
        QCOMPARE(app.playText(), "Play 4");
        app.click("stop/5");
        QTRY_COMPARE(app.screen() != Screen::Picker, true);
        QCOMPARE(app.gems().game().movesMade(), 1);
    }
};

SERPENTINE_TEST(MapWindowTest)
#include "map_window_test.moc"
