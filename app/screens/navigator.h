#pragma once

#include "app/screens/route.h"

#include <QObject>

#include <functional>

namespace serpentine {

/// The one way from screen to screen. It keeps the routes that led to the present one, and ignores
/// an event that a screen has no use for.
///
///     any      -- startGame --> Playing     any -- go --> that screen -- back --> where it was
///     Playing  -- pause     --> Paused
///     Paused   -- resume    --> Playing
///     Playing  -- finish    --> GameOver
class Navigator : public QObject {
    Q_OBJECT

public:
    const Route& route() const { return history_.last(); }
    Screen current() const { return screenOf(route()); }
    /// The route of a screen that shows, or that `back` leads to; otherwise null.
    const Route* find(Screen screen) const;
    bool holds(Screen screen) const { return find(screen) != nullptr; }
    bool holdsGame() const;

    using Move = std::function<void()>;
    /// The guard is asked before anything that would leave a lobby, and makes the move or not.
    void setLobbyGuard(std::function<void(const Move&)> guard) { lobbyGuard_ = std::move(guard); }
    /// Makes a move that must lead to another screen, once any lobby may be left.
    void leaveLobbyFor(const Move& move);

    /// Returns to the screen if it is already in the history. Leaving a game pauses it.
    void go(const Route& to);
    void back();
    void home() { go(route::Home()); }
    /// The map that shows has begun its arrival, which must not happen again on a return to it.
    void forgetArrival();
    /// The board that was last picked on the map in the history, from 0.
    std::optional<int> bookmark() const { return bookmark_; }
    void setBookmark(int board) { bookmark_ = board; }

    /// Shows the game. `back` then leads to the list of boards that it came from, or else home.
    void startGame();
    /// Shows a test game. `back` then leads to the editor.
    void startTestPlay();
    /// Closes whatever lies over the game.
    void returnToGame();
    void pause() { replace(Screen::Playing, Screen::Paused); }
    void resume() { replace(Screen::Paused, Screen::Playing); }
    void finish() { replace(Screen::Playing, Screen::GameOver); }

    /// Shows the lobby's match in place of whatever lies over the lobby.
    void showMatch();
    /// Puts a card over the match or takes it away, even while another screen lies over both.
    void coverMatch(bool hasCard);

Q_SIGNALS:
    void entered(serpentine::Screen screen);

private:
    /// Removes the screen, if present, and everything after it from the history.
    void cutAt(Screen screen);
    void push(const Route& route);
    void replace(Screen from, Screen to);

    QList<Route> history_{route::Home()};
    std::optional<int> bookmark_;
    std::function<void(const Move&)> lobbyGuard_ = [](const Move& move) { move(); };
};

} // namespace serpentine
