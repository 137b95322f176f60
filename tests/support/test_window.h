#pragma once

#include "app/game/view/backdrop.h"
#include "app/game/view/stage_view.h"
#include "app/games/gems/gems_plugin.h"
#include "app/games/snake/snake_plugin.h"
#include "app/screens/replay/replay_player.h"
#include "app/shell/appearance.h"
#include "app/shell/launch_options.h"
#include "app/shell/main_window.h"
#include "core/session/gems/gems_session.h"
#include "core/session/playback.h"
#include "core/session/snake/snake_session.h"
#include "tests/support/test_network.h"

#include <QMessageBox>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>

namespace serpentine {

/// The whole program on a data folder of its own, driven through real mouse and key events. Time
/// is handed to the game loop frame by frame, so a minute of play takes a moment.
class TestWindow {
public:
    /// With a `folder`, it is a restart of the program that used that folder before.
    explicit TestWindow(const Launch& launch = {}, const QString& folder = {});

    Screen screen() const { return screens.navigator().current(); }
    StageView& view() const { return screens.gamePage().view(); }
    GameStarter& starter() const { return screens.play().starter(); }
    CurrentGame& game() const { return screens.play().game().value(); }
    gems::GemsSession& gems();
    snake::SnakeSession& snake();

    /// The visible widget with this object name, or null.
    template <typename Widget = QWidget>
    Widget* find(const QString& name = {}) const {
        for (Widget* widget : window.findChildren<Widget*>(name))
            if (widget->isVisible())
                return widget;
        return nullptr;
    }

    /// Marks every lesson as learnt by the current player.
    void skipLessons();
    /// What a screen reader was last told, apart from the focus.
    QString lastAnnouncement() const;

    void click(const QString& name);
    /// Clicks from the home screen to a mode, such as "gems/zen", and on Play if it has options.
    void chooseMode(const QString& name);
    /// Goes home, and clicks to the button that continues this game's unfinished games.
    QPushButton* continueButton(const QString& game);
    /// Asks for a hint or an undo, and agrees to its price.
    void takeHelp(const QString& button);

    void trigger(const QString& action);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// As a keyboard sends it, with its place and through the shortcuts.
    void press(Key key, Qt::KeyboardModifiers modifiers = {}, bool repeated = false);
    QPoint pointOf(Cell cell) const;
    void clickCell(Cell cell);
    void swap(gems::Move move);
    void steer(Direction direction);

    /// With one that has passed, all long work goes in the smallest steps, as on a slow machine.
    void setDeadlines(QDeadlineTimer deadline);
    void pass(std::chrono::milliseconds time);
    /// Runs frames until the condition holds, for at most ten minutes of game time.
    bool passUntil(const std::function<bool()>& condition);
    /// The same for what another thread brings about, for at most a minute of real time.
    bool waitUntil(const std::function<bool()>& condition);
    /// Runs frames until the game of Snake has made so many more steps.
    void passTicks(int count);
    void settle();
    /// Waits for all that the history does in the background, and for what that sets off.
    void finishStoreJobs();

    /// Plays any legal moves, by mouse.
    void playFirstMoves(int count);
    /// Plays the hinted move, by mouse, until the game of Gems is over.
    void playGemsToTheEnd();
    /// Does in a duel, by mouse, what this bot would do.
    void actInDuelLike(std::string_view bot);
    /// Acts like that for every person, until the duel is over or `stop` holds in a person's turn.
    void playDuelUntil(std::string_view bot, const std::function<bool()>& stop = {});
    /// Lets a bot press the keys until the game is over or the snake has eaten this much.
    void playSnake(int fruit);

    /// Waits for a message box, presses its button with this role, and returns its text.
    QString answer(QMessageBox::ButtonRole role);
    /// The words on the card over the board, and on the panel beside it.
    QString cardText() const;
    QString panelText() const;
    /// Puts games in the history, as though they had just been played.
    void store(const QList<GameRecord>& games);
    Recording unfinishedRecording(const GameMeta& meta);
    /// Read with SQL, apart from the program's own store.
    QList<QVariantMap> storedGames() const;
    QString writeFile(const QString& name, const QByteArray& content) const;

    /// It stands still unless a test stages a stall.
    Microseconds clock{};
    QTemporaryDir scratch;
    Profile profile;
    Appearance appearance;
    GemsPlugin gemsPlugin;
    SnakePlugin snakePlugin;
    Catalogue catalogue;
    TestNetwork network;
    MainWindow window;
    Screens& screens = window.screens();
};

} // namespace serpentine
