#include "app/screens/map/map_stop.h"
#include "app/screens/players/player_dialog.h"
#include "core/snake/rules/stock_arenas.h"
#include "editor/editor_page.h"
#include "resources/dialogs/file_dialogs.h"
#include "tests/support/suite.h"
#include "tests/support/together_window.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeView>

#include <SDL.h>

using namespace serpentine;
using namespace std::chrono_literals;

namespace {

/// The program, with a folder of devices and SDL's virtual joysticks.
class Sofa : public TestWindow {
public:
    Sofa() {
        profile.folder.mkpath("devices");
        window.pads().watch(profile.folder.filePath("devices"));
    }

    /// Gives its seat.
    int plugIn() {
        if (!sdl_)
            sdl_.emplace(SDL_INIT_JOYSTICK, SdlSubsystem::IfBusy::Wait);
        int seat = -1;
        const auto listening = QObject::connect(&window.pads(), &GamePads::attached, &window,
                                                [&seat](int taken) { seat = taken; });
        SDL_Joystick* joystick = FROM_SDL(SDL_JoystickOpen)(FROM_SDL(SDL_JoystickAttachVirtual)(
            SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX,
            0));
        writeFile("devices/event" + QString::number(++plugged_), {});
        if (!QTest::qWaitFor([&seat] { return seat >= 0; }, 60'000))
            qFatal("The pad was not noticed.");
        QObject::disconnect(listening);
        joysticks_[seat] = joystick;
        return seat;
    }

    void unplug(int seat) {
        SDL_Joystick* joystick = joysticks_.take(seat);
        for (int device = 0; device < FROM_SDL(SDL_NumJoysticks)(); ++device)
            if (FROM_SDL(SDL_JoystickGetDeviceInstanceID)(device) ==
                FROM_SDL(SDL_JoystickInstanceID)(joystick))
                FROM_SDL(SDL_JoystickDetachVirtual)(device);
        FROM_SDL(SDL_JoystickClose)(joystick);
        deliver();
        // Or SDL could not stop, as it does when the program alone uses it.
        if (joysticks_.isEmpty())
            sdl_.reset();
    }

    void push(std::initializer_list<SDL_GameControllerButton> buttons, int seat = 0) {
        for (const SDL_GameControllerButton button : buttons) {
            for (const Uint8 state : {SDL_PRESSED, SDL_RELEASED}) {
                FROM_SDL(SDL_JoystickSetVirtualButton)(joysticks_[seat], button, state);
                window.pads().poll();
            }
            deliver();
        }
    }

    void tilt(Sint16 across, Sint16 down) {
        FROM_SDL(SDL_JoystickSetVirtualAxis)(joysticks_[0], SDL_CONTROLLER_AXIS_LEFTX, across);
        FROM_SDL(SDL_JoystickSetVirtualAxis)(joysticks_[0], SDL_CONTROLLER_AXIS_LEFTY, down);
        deliver();
    }

    QString focused() const { return window.focusWidget()->objectName(); }

private:
    void deliver() {
        window.pads().poll();
        for (int round = 0; round < 4; ++round)
            QCoreApplication::processEvents();
    }

    std::optional<SdlSubsystem> sdl_;
    QMap<int, SDL_Joystick*> joysticks_;
    int plugged_ = 0;
};

constexpr auto padA = SDL_CONTROLLER_BUTTON_A;
constexpr auto padB = SDL_CONTROLLER_BUTTON_B;
constexpr auto padUp = SDL_CONTROLLER_BUTTON_DPAD_UP;
constexpr auto padDown = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
constexpr auto padLeft = SDL_CONTROLLER_BUTTON_DPAD_LEFT;
constexpr auto padRight = SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
constexpr auto padStart = SDL_CONTROLLER_BUTTON_START;

} // namespace

class PadsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // Whatever pads this machine has, SDL sees only virtual ones, which have no vendor.
    void initTestCase() { qputenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000"); }

    void nothingIsPolledWithoutAPadAndOneThatDropsOutPauses() {
        Sofa app;
        QVERIFY(!app.window.pads().isPolling());
        app.starter().startMode("snake", "classic", 1);
        QCOMPARE(app.plugIn(), 0);
        app.push({padUp});
        QVERIFY(app.snake().clockRuns());
        app.unplug(0);
        QCOMPARE(app.screen(), Screen::Paused);
        QCOMPARE(app.lastAnnouncement(), "Game pad 1 is no longer connected.");
        QTRY_VERIFY_WITH_TIMEOUT(!app.window.pads().isPolling(), 60'000);
        QCOMPARE(app.plugIn(), 0);
        app.pass(2s);
        app.push({padStart});
        QCOMPARE(app.screen(), Screen::Playing);
    }

    void aGameOfGemsFromItsFirstMoveToHome() {
        Sofa app;
        app.plugIn();
        app.screens.opener().openFile(app.writeFile(
            "a.gems",
            "serpentine: gems 1\nrefill: no\ngoal: clear\nboard:\n....\n....\nbbr.\nrrb.\n"));
        app.push({padDown});
        QCOMPARE(app.find<QPushButton>("hint")->text(), "Hint  (X)");
        QVERIFY(app.find("lesson")->accessibleDescription().contains("Press A on a gem"));
        app.press(Qt::Key_Backspace);
        QTRY_COMPARE(app.find<QPushButton>("hint")->text(), "Hint  (H)");
        app.push({SDL_CONTROLLER_BUTTON_Y, padStart});
        QCOMPARE(app.screen(), Screen::Paused);
        app.push({padB, padA, padB, padRight, padA, padDown});
        QVERIFY(!app.find("lesson") && app.gems().isOver());

        QVERIFY(app.waitUntil([&] { return app.screen() == Screen::GameOver; }));
        app.push({padA});
        QCOMPARE(app.screen(), Screen::GameOver);
        app.settle();
        QCOMPARE(app.find<QLabel>("padLegend")->text(), "Choose (A)    Back (B)");
        app.push({padDown});
        QCOMPARE(app.focused(), "home");
        app.push({padA});
        QCOMPARE(app.screen(), Screen::Home);
    }

    void menusPickersListsAndDialogs() {
        Sofa app;
        app.plugIn();
        app.push({padRight, padA, padA});
        QCOMPARE(app.screen(), Screen::Picker);
        app.push({padRight});
        QVERIFY(qobject_cast<MapStop*>(app.window.focusWidget())->entry().title.startsWith("2."));
        app.push({padLeft, padA});
        QCOMPARE(app.screen(), Screen::Playing);

        app.starter().startMode("gems", "puzzle");
        app.push({padUp});
        QVERIFY(!app.window.focusWidget()->inherits("QListView"));
        app.push({padDown, padRight, padA});
        QCOMPARE(app.gems().boardTitle(),
                 boardTitle(openShippedBoards("puzzles")[1].board).toStdString());

        app.trigger("home");
        app.click("gems/more");
        app.push({padDown, padA, padUp});
        QCOMPARE(app.focused(), "gems/colours/6");
        app.push({padA});
        QCOMPARE(app.gemsPlugin.setupFor("timed", 1).option("colours"), "6");

        app.trigger("settings");
        app.push({SDL_CONTROLLER_BUTTON_LEFTSHOULDER, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, padDown,
                  padLeft});
        QCOMPARE(app.profile.settings.volume(), 75);
        app.push({padB});
        QVERIFY(!app.find<QDialog>());
    }

    void theMenuBarAndTheEditor() {
        Sofa app;
        app.plugIn();
        app.trigger("editor");
        app.push({padRight, padA});
        QVERIFY(std::get<gems::Design>(app.screens.editor().page().board())
                    .cells[(Cell{1, 0})]
                    .isGem());
        QWidget* const board = app.window.focusWidget();
        app.push({SDL_CONTROLLER_BUTTON_BACK, padB});
        QCOMPARE(app.window.focusWidget(), board);
        app.push({padB});
        QCOMPARE(app.screen(), Screen::Home);
        // File, then Game, then Go, whose second item that can be chosen is Scores.
        app.push({SDL_CONTROLLER_BUTTON_BACK, padRight, padRight, padDown, padA});
        QCOMPARE(app.screen(), Screen::Scores);
    }

    void aPadSpellsAName() {
        Sofa app;
        app.plugIn();
        app.push({padUp});
        (new PlayerDialog(PlayerDialog::Task::Add, app.profile.roster, app.profile.scores,
                          &app.window))
            ->open();
        QTRY_VERIFY(app.find<QLineEdit>("playerName")->placeholderText().startsWith("Spell it"));
        app.push({padDown, padDown, padRight, padRight, padUp, padRight, padLeft, padA});
        app.finishStoreJobs();
        QCOMPARE(app.profile.roster.current().name, "Ba9");
    }

    void aPadOpensTheOnlyFileOfAFolder() {
        Sofa app;
        app.plugIn();
        app.push({padUp});
        app.profile.folder.mkpath("backups");
        const QString file = app.writeFile("backups/only.sqlite", {});
        QString chosen;
        askWhatToOpen(app.window, {"Restore", QFileInfo(file).path(), {}},
                      [&chosen](const QString& path) { chosen = path; });
        auto* files = app.find<QTreeView>("treeView");
        QTRY_COMPARE(files->model()->rowCount(files->rootIndex()), 1);
        QTRY_VERIFY(app.find<QDialog>()->isActiveWindow());
        files->setFocus(Qt::TabFocusReason);
        app.push({padA});
        QCOMPARE(QFileInfo(chosen), QFileInfo(file));
    }

    void fourPadsSteerFourSnakesAndKeepTheirSeats() {
        Sofa app;
        for (int seat = 0; seat < 4; ++seat)
            QCOMPARE(app.plugIn(), seat);
        app.unplug(1);
        QCOMPARE(app.plugIn(), 1);
        const auto arena =
            std::get<snake::Arena>(openBoard(shippedBoards("versus").first())->board);
        app.starter().start(snake::matchOn(arena, {.people = 4, .bots = 0}, 1));
        const std::array buttons{padUp, padRight, padDown, padLeft};
        for (int seat = 0; seat < 4; ++seat)
            app.push({buttons.at(seat)}, seat);
        QVERIFY(app.passUntil([&] { return app.snake().ticks() > 0; }));
        for (int seat = 0; seat < 4; ++seat)
            QCOMPARE(app.snake().world().snakes()[seat].heading, allDirections.at(seat));
    }

    void aPadAloneHostsSteersAndSaysSomething() {
        Sofa app;
        const TogetherWindow together(app);
        app.plugIn();
        app.trigger("together");
        app.push({padDown, padA});
        together.wait();
        const SimulatedGuest& ben = together.invite("Ben");
        app.push({padA});
        QVERIFY(together.reaches(Screen::Match));
        app.push({padDown, SDL_CONTROLLER_BUTTON_BACK, padDown, padA});
        together.wait(3s);
        QCOMPARE(ben.cheers.at(0).emote, net::Emote::GoodLuck);
        QCOMPARE(std::ranges::count(ben.match->confirmed().inputs(), Input(0, "down", 0)), 1);
        for (const Screen screen : {Screen::MatchCard, Screen::Match}) {
            app.push({padStart});
            QCOMPARE(app.screen(), screen);
        }
    }

    void theStickTakesHoldOnceAndRepeatsWhileItIsHeld() {
        Sofa app;
        app.plugIn();
        QList<PadButton> fresh;
        int repeats = 0;
        connect(&app.window.pads(), &GamePads::pressed, this, [&](PadPress press) {
            press.repeated ? void(++repeats) : fresh.append(press.button);
        });
        for (const auto& [across, down] : {std::pair<Sint16, Sint16>(9000, 0),
                                           {20'000, 0},
                                           {14'000, 0},
                                           {22'000, 0},
                                           {22'000, 24'000},
                                           {8000, 30'000}})
            app.tilt(across, down);
        QCOMPARE(fresh, (QList{PadButton::Right, PadButton::Down}));
        QTRY_VERIFY_WITH_TIMEOUT(repeats > 1, 60'000);
    }

    void closingTheSoundLeavesThePads() {
        Sofa app;
        app.plugIn();
        SoundPlayer sound(10ms);
        sound.play(SoundEffect::Tick);
        QTRY_VERIFY_WITH_TIMEOUT(!sound.isActive(), 60'000);
        app.push({padA});
        QCOMPARE(app.screen(), Screen::Playing);
    }
};

SERPENTINE_TEST(PadsTest)
#include "pads_test.moc"
