#pragma once

#include <QList>
#include <QObject>

namespace serpentine {

enum class Screen : std::uint8_t {
    Menu,
    Playing,
    Paused,
    GameOver,
    Picker,
    MyBoards,
    Calendar,
    Badges,
    Scores,
    Replay,
    Help,
    Editor,
};

/// Which screen shows, and what may follow it. An event that a screen has no use for is ignored.
///
///     any      -- start  --> Playing        any -- visit --> that screen -- back --> where it was
///     Playing  -- pause  --> Paused         any -- home  --> Menu
///     Paused   -- resume --> Playing
///     Playing  -- finish --> GameOver
class ScreenFlow : public QObject {
    Q_OBJECT

public:
    Screen current() const { return trail_.last(); }
    /// Whether this screen shows, or `back` leads to it.
    bool holds(Screen screen) const { return trail_.contains(screen); }
    bool holdsGame() const;
    static bool isGame(Screen screen);

    /// `back` then leads to the list of boards that was on the way here, or else to the menu.
    void start();
    void startFromEditor();
    /// Closes whatever lies over the game.
    void returnToGame();
    void pause() { replace(Screen::Playing, Screen::Paused); }
    void resume() { replace(Screen::Paused, Screen::Playing); }
    void finish() { replace(Screen::Playing, Screen::GameOver); }
    /// A game that is left this way is found paused.
    void visit(Screen screen);
    void back();
    void home() { visit(Screen::Menu); }

Q_SIGNALS:
    void entered(serpentine::Screen screen);

private:
    void startAfter(const QList<Screen>& screens);
    void replace(Screen from, Screen to);

    QList<Screen> trail_{Screen::Menu};
};

} // namespace serpentine
