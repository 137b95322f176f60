#include "resources/files/replay_file.h"
#include "tests/support/test_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QMenu>
#include <QMenuBar>

using namespace serpentine;
using namespace std::chrono_literals;

namespace {

/// Does one random thing each time the event loop turns, so that it goes on inside dialogs too.
class Monkey : public QObject {
public:
    Monkey(TestWindow& app, std::uint64_t seed) : app_(app), random_(seed) {}

    void act() {
        ++deeds;
        visited.insert(static_cast<int>(app_.screen()));
        QWidget* top = QApplication::activePopupWidget();
        top = top ? top : QApplication::activeModalWidget();
        // A file dialog would let it loose on the whole disk.
        if (top && (qobject_cast<QFileDialog*>(top) || random_.below(6) == 0)) {
            top->close();
            return;
        }
        const int choice = random_.below(100);
        if (choice < 25)
            clickAnywhere(top ? top : &app_.window);
        else if (choice < 40)
            clickAButton(top ? top : &app_.window);
        else if (choice < 70)
            pressAKey(top ? top : &app_.window);
        else if (choice < 72)
            app_.window.resize(random_.between(800, 1300), random_.between(600, 900));
        else if (choice < 76 && !top)
            useAMenu();
        else if (!top)
            play();
    }

    int deeds = 0;
    QSet<int> visited;

private:
    void clickAnywhere(QWidget* top) {
        const QPoint point{random_.below(top->width()), random_.below(top->height())};
        const QPointer<QWidget> target = top->childAt(point);
        // The menu bar holds Quit.
        if (!target || qobject_cast<QMenuBar*>(target))
            return;
        const QPoint from = target->mapFrom(top, point);
        const QPoint to =
            from + random_.below(2) * QPoint{random_.between(-90, 90), random_.between(-90, 90)};
        const Qt::MouseButton button = random_.below(10) == 0 ? Qt::RightButton : Qt::LeftButton;
        QTest::mousePress(target, button, {}, from);
        if (target)
            QTest::mouseMove(target, to);
        if (target)
            QTest::mouseRelease(target, button, {}, to);
    }

    void clickAButton(QWidget* top) {
        auto buttons = top->findChildren<QAbstractButton*>();
        buttons.removeIf([](const QWidget* button) { return !button->isVisible(); });
        if (!buttons.isEmpty())
            random_.pick(buttons)->click();
    }

    void pressAKey(QWidget* top) {
        constexpr std::array keys{Qt::Key_Up,     Qt::Key_Down,   Qt::Key_Left,   Qt::Key_Right,
                                  Qt::Key_Space,  Qt::Key_Return, Qt::Key_Escape, Qt::Key_Tab,
                                  Qt::Key_Delete, Qt::Key_End,    Qt::Key_F5,     Qt::Key_W,
                                  Qt::Key_A,      Qt::Key_H,      Qt::Key_U,      Qt::Key_P,
                                  Qt::Key_R,      Qt::Key_F,      Qt::Key_B,      Qt::Key_X,
                                  Qt::Key_Z,      Qt::Key_V,      Qt::Key_C,      Qt::Key_2,
                                  Qt::Key_4,      Qt::Key_Plus};
        constexpr std::array modifiers{Qt::NoModifier,     Qt::NoModifier, Qt::NoModifier,
                                       Qt::NoModifier,     Qt::NoModifier, Qt::ShiftModifier,
                                       Qt::ControlModifier};
        const Qt::Key key = random_.pick(keys);
        QTest::keyClick(top->focusWidget() ? top->focusWidget() : top, key,
                        random_.pick(modifiers));
    }

    void useAMenu() {
        QList<QAction*> actions = app_.window.menuBar()->actions();
        for (;;) {
            actions.removeIf([](const QAction* action) {
                return !action->isEnabled() || !action->isVisible() ||
                       action->objectName() == u"quit";
            });
            QAction* action = actions.isEmpty() ? nullptr : random_.pick(actions);
            if (!action || !action->menu())
                return action ? action->trigger() : void();
            actions = action->menu()->actions();
        }
    }

    /// Random clicks would seldom make a move or finish a game.
    void play() {
        if (app_.screen() == Screen::Playing && app_.view().stage()->spokenBoard())
            if (const auto moves = app_.gems().board().moves(); !moves.empty())
                app_.swap(random_.pick(moves));
        app_.pass(random_.below(8) == 0 ? 15s : 300ms);
    }

    TestWindow& app_;
    Random random_;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        // The offscreen platform complains at each dialog, which would bury a real message.
        static const QtMessageHandler report = qInstallMessageHandler(
            [](QtMsgType type, const QMessageLogContext& context, const QString& message) {
                if (!message.startsWith(u"This plugin does not support"))
                    report(type, context, message);
            });
    }

    /// MONKEY_SEED chooses another run, and MONKEY_SECONDS a longer one.
    void randomUseBreaksNothing() {
        const std::chrono::seconds length(qEnvironmentVariableIntValue("MONKEY_SECONDS"));
        TestWindow app;
        Monkey monkey(app, static_cast<std::uint64_t>(qEnvironmentVariableIntValue("MONKEY_SEED")));
        const QDeadlineTimer deadline(length);
        QEventLoop loop;
        std::function<void()> next = [&] {
            const bool done = monkey.deeds >= 4000 && monkey.visited.size() == screenCount &&
                              deadline.hasExpired();
            if (done && !QApplication::activeModalWidget() && !QApplication::activePopupWidget())
                return loop.quit();
            QTimer::singleShot(0, &loop, next);
            monkey.act();
        };
        QTimer::singleShot(0, &loop, next);
        loop.exec();

        // Whatever it played and stored must be a true game.
        for (const QVariantMap& game : app.storedGames()) {
            const auto recording = recordingFromText(game["recording"].toString());
            QVERIFY(recording);
            QVERIFY(verify(*recording).valid());
            QCOMPARE(game["score"], qint64{recording->score});
        }
        app.trigger("home");
        QVERIFY(!app.window.shell().loop.isRunning());
        qInfo() << monkey.deeds << "deeds," << app.storedGames().size() << "games stored";
    }

private:
    static constexpr int screenCount = static_cast<int>(Screen::Editor) + 1;
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
