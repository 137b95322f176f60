#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QMenuBar>

using namespace serpentine;

namespace {

QString whereTo(const TestWindow& app, const QString& game) {
    return app.find(game + "/play")->accessibleDescription();
}

} // namespace

class HomeWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void elevenThingsFitTheSmallestWindowWithoutAMenuBar() {
        TestWindow app;
        app.window.resize(800, 600);
        app.finishStoreJobs();
        QRegion taken;
        int things = 0;
        for (const auto* button : app.window.findChildren<QAbstractButton*>()) {
            if (!button->isVisible())
                continue;
            const QRect area(button->mapTo(&app.window, QPoint()), button->size());
            QVERIFY(app.window.rect().contains(area) && !taken.intersects(area));
            taken += area;
            ++things;
        }
        QCOMPARE(things, 11);
        QVERIFY(!app.find<QMenuBar>());
        QVERIFY(!app.profile.scores.hasStore());
    }

    void playLeadsANewcomerAlongTheMap() {
        TestWindow app;
        QCOMPARE(whereTo(app, "snake"), "Arena 1 · The Lowlands");
        app.press(Qt::Key_Return);
        QVERIFY(app.panelText().startsWith("Board 1,"));
        app.playGemsToTheEnd();
        app.click("next");
        QCOMPARE(app.screen(), Screen::Picker);
        QVERIFY(app.waitUntil([&] { return app.screen() == Screen::Playing; }));
        QVERIFY(app.panelText().startsWith("Board 2,"));
        app.trigger("home");
        QCOMPARE(whereTo(app, "gems"), "Board 2 · The Meadow");
    }

    void playGoesBackToWhereEachPlayerLeftOff() {
        TestWindow app({.game = "gems", .mode = "zen"});
        app.playFirstMoves(2);
        app.trigger("home");
        QCOMPARE(whereTo(app, "gems"), "Zen · unfinished");
        app.click("gems/play");
        QCOMPARE(app.screen(), Screen::Playing);
        QCOMPARE(app.gems().game().movesMade(), 2);

        app.chooseMode("gems/timed");
        app.playFirstMoves(1);
        QVERIFY(app.passUntil([&] { return app.screen() == Screen::GameOver; }));
        app.click("home");
        QCOMPARE(whereTo(app, "gems"), "Timed");
        QCOMPARE(app.continueButton("gems")->text(), "Continue Zen");

        app.trigger("home");
        app.profile.roster.add("Rui");
        app.profile.roster.choose("Rui");
        QCOMPARE(whereTo(app, "gems"), "Board 1 · The Meadow");
    }

    void playAndTheMapStayWithTheBoardThatWasPlayedLast() {
        TestWindow app;
        const ShippedBoard board = openShippedBoards("campaign").at(6);
        app.starter().start(*app.snakePlugin.setupFor("campaign", board.board, 1));
        app.steer(Direction::Up);
        app.click("pause");
        app.click("boards");
        QCOMPARE(app.find<QPushButton>("play")->text(), "Continue 7");

        app.profile.unfinished.remove(app.profile.unfinished.list().first());
        app.profile.roster.award(board.id, 1);
        app.chooseMode("snake/daily");
        app.steer(Direction::Up);
        app.trigger("home");
        QCOMPARE(whereTo(app, "snake"), "Arena 8 · The Woodlands");
    }

    void musicAndSoundAreSwitchedApart() {
        TestWindow app;
        Settings& settings = app.profile.settings;
        settings.setVolume(35);
        app.click("speaker");
        app.click("music");
        app.click("sound");
        QCOMPARE(settings.valueOf(Settings::musicChoice()), "everywhere");
        QCOMPARE(settings.volume(), 0);
        app.click("sound");
        app.click("music");
        QCOMPARE(settings.volume(), 35);
        QCOMPARE(settings.valueOf(Settings::musicChoice()), "off");

        settings.setMuted(true);
        QVERIFY(!app.find<QPushButton>("sound")->isChecked());
        app.click("sound");
        QVERIFY(!settings.muted());
    }

    void theMenuBarUnfoldsForItsKeysAndStaysInTheEditor() {
        TestWindow app({.game = "gems", .mode = "zen"});
        for (const QKeyCombination keys :
             {Qt::ALT | Qt::Key_G, QKeyCombination(Qt::Key_F10), Qt::ALT | Qt::Key_F}) {
            QTest::keyClick(app.window.windowHandle(), keys.key(), keys.keyboardModifiers());
            QVERIFY(app.find<QMenuBar>() && QApplication::activePopupWidget());
            QCOMPARE(app.screen(), Screen::Paused);
            QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);

            QTRY_VERIFY(!app.find<QMenuBar>());
            QCOMPARE(app.window.focusWidget()->objectName(), "resume");
        }
        app.press(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(app.find<QMenuBar>());
        app.trigger("home");
        QVERIFY(!app.find<QMenuBar>());
    }
};

SERPENTINE_TEST(HomeWindowTest)
#include "home_window_test.moc"
