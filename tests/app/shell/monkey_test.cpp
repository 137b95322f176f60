#include "resources/files/replay_file.h"
#include "resources/jobs/background_job.h"
#include "resources/jobs/executor.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QAbstractButton>
#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMenu>
#include <QMenuBar>

using namespace serpentine;
using namespace std::chrono_literals;

namespace {

/// Uses the whole program at random. A seed gives the same run on any machine: between two deeds
/// all threads finish, and timers fire only when the monkey lets them.
class Monkey : public QObject {
public:
    explicit Monkey(std::uint64_t seed) : random_(seed) {
        QApplication::clipboard()->clear();
        qApp->installEventFilter(this);
        connect(&app.profile.scores, &StoreKeeper::changed, this, &Monkey::witness);
    }

    /// Acts from the event loop, so that it goes on inside dialogs too.
    void runUntil(const std::function<bool()>& done) {
        constexpr int turnsForEachDeed = 4;
        QEventLoop loop;
        int turn = 0;
        std::function<void()> next = [&] {
            const bool due = ++turn % turnsForEachDeed == 0;
            if (due && !dialog() && done())
                return loop.quit();
            QTimer::singleShot(0, &loop, next);
            due ? act() : waitForThreads();
        };
        QTimer::singleShot(0, &loop, next);
        loop.exec();
    }

    /// A game as it was stored, and as it stood in the window at that moment.
    struct Witnessed {
        QVariantMap stored;
        Recording played;
    };

    TestWindow app;
    /// What was on show before each deed.
    QStringList trace;
    QSet<int> visited;
    QSet<QString> finishedGames;
    QList<Witnessed> games;
    /// The recordings of those that were played in a lobby.
    QStringList matches;

protected:
    bool eventFilter(QObject* object, QEvent* event) override {
        if (event->type() != QEvent::Timer)
            return false;
        const int id = static_cast<QTimerEvent*>(event)->timerId();
        return std::ranges::any_of(
            QAbstractEventDispatcher::instance()->registeredTimers(object),
            [id](const auto& timer) { return timer.timerId == id && timer.interval > 0; });
    }

private:
    static QWidget* dialog() {
        QWidget* popup = QApplication::activePopupWidget();
        return popup ? popup : QApplication::activeModalWidget();
    }

    void act() {
        QWidget* top = dialog();
        const auto& game = app.screens.play().game();
        visited.insert(static_cast<int>(app.screen()));
        trace << QString("screen %1, dialog %2, game %3")
                     .arg(static_cast<int>(app.screen()))
                     .arg(top ? top->metaObject()->className() : "none")
                     .arg(game ? game->session().digest() : 0);
        // A file dialog would let it loose on the whole disk.
        if (top && (qobject_cast<QFileDialog*>(top) || random_.below(6) == 0)) {
            top->close();
            return;
        }
        const int choice = random_.below(100);
        if (choice < 25)
            clickAnywhere(top ? top : &app.window);
        else if (choice < 40)
            clickAButton(top ? top : &app.window);
        else if (choice < 70)
            pressAKey(top ? top : &app.window);
        else if (choice < 72)
            app.window.resize({random_.between(800, 1300), random_.between(600, 900)});
        else if (choice < 76 && !top)
            useAMenu();
        else if (choice < 77)
            fireTimers();
        else if (choice < 78 && !top)
            takeAShortCut();
        else if (!top)
            play();
    }

    /// These screens lie behind so many right clicks in a row that chance seldom finds them. Nor
    /// does it often stay with a game to its end.
    void takeAShortCut() {
        QList<Route> routes{
            route::ModeOptions{"gems", "timed"}, route::OwnBoardPicker{"gems", "duel"},
            route::TopScores{{"gems", "timed", "7"}},
            route::PackEnding{std::make_shared<Pack>(Pack{.boards = {gems::Design()}})}};
        if (!games.isEmpty())
            routes << route::Replay{std::make_shared<Recording>(games.last().played)}
                   << route::Results{std::make_shared<Recordings>(1, games.last().played)};
        routes.removeIf([this](const Route& route) {
            return visited.contains(static_cast<int>(screenOf(route)));
        });
        if (!routes.isEmpty()) {
            app.screens.navigator().leaveLobbyFor([this, route = routes.first()] {
                app.screens.navigator().home();
                app.screens.navigator().go(route);
            });
        } else if (!visited.contains(static_cast<int>(Screen::MatchCard))) {
            stepTowardsAMatch();
        } else if (!finishedGames.contains("gems") ||
                   !visited.contains(static_cast<int>(Screen::GameOver))) {
            app.starter().start(app.catalogue.setupFor(gems::Design{.moveLimit = 2}, 1));
        } else if (!finishedGames.contains("snake")) {
            app.starter().start(app.snakePlugin.setupFor("walled", 1));
            if (!dialog())
                app.steer(Direction::Up);
            app.pass(15s);
        }
    }

    void stepTowardsAMatch() {
        Together& together = app.screens.together();
        if (!together.party())
            together.host(random_.pick(app.catalogue.games())->id);
        app.pass(100ms);
        if (!visited.contains(static_cast<int>(Screen::LobbyBoards)))
            return app.screens.navigator().go(route::LobbyBoards());
        app.network.friends.add("friend", {together.party()->invite().pass, {}, {{{"Ben"}}}});
        app.pass(100ms);
        together.play();
        app.pass(100ms);
    }

    void waitForThreads() {
        // The editor's help takes seconds, so it is always cancelled.
        if (QWidget* top = dialog(); top && top->inherits("serpentine::AdviceDialog")) {
            top->close();
            return;
        }
        executor::waitForDone();
    }

    void fireTimers() {
        // One of them starts the editor's analysis, which takes seconds where bots play.
        if (app.screen() == Screen::Editor) {
            const AnyBoard board = app.screens.editor().page().board();
            if (const auto* design = std::get_if<gems::Design>(&board);
                !design || !design->isPuzzle())
                return;
        }
        for (QTimer* timer : app.window.findChildren<QTimer*>())
            if (timer->isActive() && timer->isSingleShot()) {
                timer->stop();
                QMetaObject::invokeMethod(timer, "timeout", Qt::QueuedConnection);
            }
    }

    void witness() {
        for (const QVariantMap& game : app.storedGames())
            if (const QString id = game["id"].toString(); !seen_.contains(id)) {
                seen_ << id;
                if (app.screens.together().party()) {
                    matches << game["recording"].toString();
                    continue;
                }
                games << Witnessed{game, app.game().recording()};
                finishedGames << game["game"].toString();
            }
    }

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
        if (buttons.isEmpty())
            return;
        // Without some curiosity, the screens that lie deepest would take minutes to find.
        const auto clicksOn = [this](const QWidget* button) {
            return clicks_.value(button->objectName());
        };
        QAbstractButton* button =
            random_.below(2) == 0 ? random_.pick(buttons) : std::ranges::min(buttons, {}, clicksOn);
        ++clicks_[button->objectName()];
        button->click();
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
        QList<QAction*> actions = app.window.menuBar()->actions();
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
        if (app.screen() == Screen::Playing && app.view().stage()->spokenBoard())
            if (const auto moves = app.gems().board().moves(); !moves.empty())
                app.swap(random_.pick(moves));
        if (const Stage* stage = app.view().stage();
            app.screen() == Screen::Match && stage->spokenBoard())
            app.clickCell({random_.below(4), random_.below(4)});
        app.pass(random_.below(8) == 0 ? 15s : 300ms);
    }

    Random random_;
    QSet<QString> seen_;
    QHash<QString, int> clicks_;
};

bool isTrueToThePlay(const Monkey::Witnessed& game) {
    const auto recording = recordingFromText(game.stored["recording"].toString());
    return recording && *recording == game.played && verify(*recording).valid() &&
           game.stored["score"] == qint64{game.played.score};
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        // Lists join the keys of a search by the clock.
        QApplication::setKeyboardInputInterval(INT_MAX);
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
        Monkey monkey(seed_);
        const QDeadlineTimer deadline(length);
        monkey.runUntil([&] {
            // Getting everywhere may take twice as long, by luck.
            const bool gotEverywhere =
                monkey.visited.size() == screenCount &&
                monkey.finishedGames.size() == monkey.app.catalogue.games().size();
            return monkey.trace.size() >= 4000 && (gotEverywhere || suite::isSanitized) &&
                   deadline.hasExpired();
        });
        trace_ = monkey.trace;

        for (Monkey::Witnessed game : monkey.games) {
            QVERIFY(isTrueToThePlay(game));
            game.stored["recording"] =
                game.stored["recording"].toString().replace("\nseed: ", "\nseed: 1");
            QVERIFY(!isTrueToThePlay(game));
        }
        for (const QString& match : std::as_const(monkey.matches))
            QVERIFY(verify(*recordingFromText(match)).valid());
        monkey.app.screens.navigator().setLobbyGuard([](const auto& move) { move(); });
        monkey.app.trigger("home");
        monkey.app.pass(500ms); // The menu fades in.
        QVERIFY(!monkey.app.window.loop().isRunning());
        UnfinishedGames& unfinished = monkey.app.profile.unfinished;
        for (const GameMeta& info : unfinished.list())
            QVERIFY(verify(monkey.app.unfinishedRecording(info)).valid());
        qInfo() << trace_.size() << "deeds," << monkey.games.size() << "games stored";
    }

    void aRunRepeatsFromItsSeed() {
        const qsizetype deeds = qEnvironmentVariableIsSet("MONKEY_SECONDS") ? trace_.size() : 1000;
        if (trace_.isEmpty())
            QSKIP("It repeats the run of randomUseBreaksNothing");
        Monkey monkey(seed_);
        monkey.runUntil([&] { return monkey.trace.size() >= deeds; });
        QCOMPARE(monkey.trace.first(deeds), trace_.first(deeds));
    }

private:
    static constexpr int screenCount = static_cast<int>(Screen::MatchCard) + 1;

    const std::uint64_t seed_ = qEnvironmentVariable("MONKEY_SEED").toULongLong();
    QStringList trace_;
};

SERPENTINE_TEST(MonkeyTest)
#include "monkey_test.moc"
