#include "app/game/history/reset_dialog.h"
#include "app/screens/picker/board_picker.h"
#include "app/screens/players/player_dialog.h"
#include "app/shell/seed_dialog.h"
#include "resources/dialogs/message_box.h"
#include "resources/files/replay_file.h"
#include "tests/support/played_games.h"
#include "tests/support/suite.h"
#include "tests/support/together_window.h"
#include "tests/support/touch_targets.h"

#include <QListView>
#include <QPushButton>
#include <QScrollBar>
#include <QScroller>
#include <QSignalSpy>
#include <QWindow>

using namespace serpentine;

namespace {

/// Looks at a screen or a dialog with each of its tabs, lists and menus open.
QStringList walkThrough(QWidget& window) {
    QStringList faults;
    const auto look = [&faults](QWidget& shown) {
        for (int round = 0; round < 3; ++round)
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        faults << hardTargetsIn(shown);
    };
    look(window);
    if (window.width() > 800 || window.height() > 600)
        faults << window.windowTitle() + " does not fit";
    for (QTabBar* tabs : window.findChildren<QTabBar*>())
        for (int tab = tabs->count() - 1; tab >= 0 && tabs->isVisible(); --tab) {
            tabs->setCurrentIndex(tab);
            look(window);
        }
    for (QComboBox* box : window.findChildren<QComboBox*>())
        if (box->isVisible()) {
            box->showPopup();
            look(*box->view()->window());
            box->hidePopup();
        }
    for (const QPushButton* button : window.findChildren<QPushButton*>())
        if (button->isVisible() && button->menu()) {
            button->menu()->popup({});
            look(*button->menu());
            button->menu()->hide();
        }
    return faults;
}

/// Puts a finger down, moves it by `way` and lifts it.
void touchAt(QWidget& widget, QPoint from, QPoint way = {}) {
    static QPointingDevice* const screen = QTest::createTouchDevice();
    constexpr int steps = 8;
    QWindow* window = widget.window()->windowHandle();
    from = widget.mapTo(widget.window(), from);
    QTest::touchEvent(window, screen).press(0, from);
    for (int step = 1; step <= steps && !way.isNull(); ++step)
        QTest::touchEvent(window, screen).move(0, from + way * step / steps);
    QTest::touchEvent(window, screen).release(0, from + way);
    QCoreApplication::processEvents();
}

} // namespace

class TouchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyTargetSuitsAFinger() {
        TestWindow app;
        app.window.resize(800, 600);
        app.profile.settings.choose(Settings::languageChoice(), "es");

        const GameRecord game =
            botGame(app.snakePlugin.setupFor("walled", 1), "Ana", app.profile.seeds.now());
        app.store({game});
        QStringList faults;
        for (const Route& route : std::initializer_list<Route>{
                 route::Home(), route::Menu(), route::Modes{"gems"},
                 route::ModeOptions{"snake", "classic"}, route::Calendar(), route::Badges(),
                 route::Rewards(), route::Help(), route::Scores(), route::TopScores{game.table},
                 route::MyBoards()}) {
            app.screens.navigator().go(route);
            faults << walkThrough(app.window);
        }
        for (const auto& [id, mode] :
             {std::pair("gems", "puzzle"), {"snake", "versus"}, {"snake", "variants"}}) {
            app.starter().startMode(id, mode);
            if (auto* people = app.find<QComboBox>("snake/people"))
                people->setCurrentIndex(people->count() - 1);
            faults << walkThrough(app.window);
        }
        app.starter().startMode("gems", "journey");
        for (const char* button : {"back", "play", "rewards", "stop/1"})
            faults << hardTargetsIn(*app.find(button));
        app.starter().startMode("gems", "zen");
        app.playFirstMoves(1);
        for (const char* button :
             {"pause", "hint", "refuse", "pause", "resume", "pause", "finish"}) {
            faults << walkThrough(app.window);
            app.click(button);
        }
        app.settle();
        faults << walkThrough(app.window);
        app.screens.replay().watch(*recordingFromText(game.recording));
        faults << walkThrough(app.window);

        app.trigger("settings");
        showQuestion(app.window, {"?"}, {{QMessageBox::No}, {QMessageBox::Yes}});
        (new SeedDialog(app.catalogue, true, &app.window))->open();
        (new ResetDialog(
             app.profile.roster, {}, [](const GameFilter&) { return 1; }, &app.window))
            ->open();
        for (const auto task : {PlayerDialog::Task::Rename, PlayerDialog::Task::Remove})
            (new PlayerDialog(task, app.profile.roster, app.profile.scores, &app.window))->open();
        for (QDialog* dialog : app.window.findChildren<QDialog*>())
            faults << walkThrough(*dialog);
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void soDoesEveryTargetOfPlayingTogether() {
        TestWindow app;
        app.window.resize(800, 600);
        const TogetherWindow together(app);
        app.trigger("together");
        QStringList faults = walkThrough(app.window);
        together.host("snake");
        together.invite("Ben");
        for (const char* button : {"seat1", "say", "invite"}) {
            faults << walkThrough(app.window);
            app.click(button);
            QWidget* opened = QApplication::activePopupWidget();
            faults << walkThrough(*(opened ? opened : app.find<QDialog>()));
            (opened ? opened : app.find<QDialog>())->close();
        }
        together.friends.add("next door", {.entry = {{{"Cleo"}}}});
        for (const char* button : {"start", "admit", "pause", "resume"}) {
            together.wait();
            faults << walkThrough(app.window);
            app.click(button);
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void theEditorKeepsItsSmallControls() {
        TestWindow app;
        app.screens.navigator().go(route::Editor());
        QVERIFY(app.find<QPushButton>()->sizeHint().height() < touchTarget);
        QVERIFY(!hardTargetsIn(app.window).isEmpty());
    }

    void aDragScrollsAndOnlyATapPicks() {
        TestWindow app;
        app.window.resize(800, 600);
        app.starter().startMode("gems", "puzzle");
        QCoreApplication::processEvents();
        app.passUntil([&] { return !app.window.guard().isHolding(); });
        QListView& list = *app.find<QListView>();
        const QSignalSpy picks(app.find<BoardPicker>(), &BoardPicker::picked);
        touchAt(*list.viewport(), {60, 200}, {0, -150});
        QVERIFY(QTest::qWaitFor([&] { return list.verticalScrollBar()->value() > 50; }));
        QVERIFY(picks.isEmpty());
        QCOMPARE(list.currentIndex().row(), 0);

        QScroller::scroller(list.viewport())->stop();
        list.scrollToTop();
        touchAt(*list.viewport(), {260, 60});
        QVERIFY(QTest::qWaitFor([&] { return picks.size() == 1; }));
        QCOMPARE(picks.first().first().toInt(), 1);
    }

    void aLongListOfChoicesIsDraggedAndTapped() {
        TestWindow app;
        QComboBox box(&app.window);
        for (int choice = 0; choice < 60; ++choice)
            box.addItem(QString::number(choice));
        box.show();
        box.showPopup();
        QAbstractItemView& list = *box.view();
        QVERIFY(QTest::qWaitForWindowExposed(list.window()));
        touchAt(*list.viewport(), {30, 300}, {0, -200});
        QVERIFY(QTest::qWaitFor([&] { return list.verticalScrollBar()->value() > 50; }));
        QVERIFY(list.isVisible());
        QCOMPARE(box.currentIndex(), 0);

        QScroller::scroller(list.viewport())->stop();
        const QModelIndex meant = list.indexAt({30, 150});
        touchAt(*list.viewport(), list.visualRect(meant).center());
        QCOMPARE(box.currentIndex(), meant.row());
    }
};

SERPENTINE_TEST(TouchTest)
#include "touch_test.moc"
