#include "app/screens/navigator.h"

namespace serpentine {

const Route* Navigator::find(Screen screen) const {
    const auto found = std::ranges::find(history_, screen, screenOf);
    return found == history_.end() ? nullptr : &*found;
}

bool Navigator::holdsGame() const {
    return std::ranges::any_of(history_, isGame, screenOf);
}

void Navigator::leaveLobbyFor(const Move& move) {
    if (!holds(Screen::Lobby))
        return move();
    lobbyGuard_([this, move] {
        cutAt(Screen::Lobby);
        move();
    });
}

void Navigator::go(const Route& to) {
    Q_ASSERT(!isGame(screenOf(to)));
    if (const Route* there = find(screenOf(to));
        there && holds(Screen::Lobby) && there < find(Screen::Lobby))
        return leaveLobbyFor([this, to] { go(to); });
    pause();
    if (const auto* picker = std::get_if<route::ModePicker>(&to))
        bookmark_ = picker->won;
    cutAt(screenOf(to));
    push(to);
}

void Navigator::back() {
    if (current() == Screen::Home)
        return;
    if (current() == Screen::Lobby)
        return leaveLobbyFor([this] { Q_EMIT entered(current()); });
    history_.removeLast();
    Q_EMIT entered(current());
}

void Navigator::forgetArrival() {
    if (auto* picker = std::get_if<route::ModePicker>(&history_.last())) {
        picker->won.reset();
        picker->playsOn = false;
    }
}

void Navigator::startGame() {
    history_.removeIf([](const Route& route) {
        using enum Screen;
        return !QList{Home, Picker, Results, MyBoards, Calendar}.contains(screenOf(route));
    });
    push(route::Game());
}

void Navigator::startTestPlay() {
    cutAt(Screen::Editor);
    history_.removeIf([](const Route& route) {
        return isGame(screenOf(route)) || screenOf(route) == Screen::Replay;
    });
    history_ << route::Editor();
    push(route::Game());
}

void Navigator::returnToGame() {
    while (holdsGame() && !isGame(current()))
        back();
}

void Navigator::showMatch() {
    cutAt(Screen::Lobby);
    history_ << route::Lobby();
    push(route::Match());
}

void Navigator::coverMatch(bool hasCard) {
    for (Route& route : history_)
        if (auto* match = std::get_if<route::Match>(&route))
            match->screen = hasCard ? Screen::MatchCard : Screen::Match;
    if (isRemoteMatch(current()))
        Q_EMIT entered(current());
}

void Navigator::cutAt(Screen screen) {
    history_.resize(std::ranges::find(history_, screen, screenOf) - history_.begin());
}

void Navigator::push(const Route& route) {
    history_ << route;
    Q_EMIT entered(current());
}

void Navigator::replace(Screen from, Screen to) {
    if (current() != from)
        return;
    history_.removeLast();
    push(route::Game{to});
}

} // namespace serpentine
