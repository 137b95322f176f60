#include "app/shell/screen_flow.h"

#include <algorithm>

namespace serpentine {

bool ScreenFlow::holdsGame() const {
    return std::ranges::any_of(trail_, isGame);
}

bool ScreenFlow::isGame(Screen screen) {
    return screen == Screen::Playing || screen == Screen::Paused || screen == Screen::GameOver;
}

void ScreenFlow::start() {
    QList<Screen> lists = trail_;
    lists.removeIf([](Screen screen) {
        return screen != Screen::Picker && screen != Screen::MyBoards && screen != Screen::Calendar;
    });
    startAfter(lists);
}

void ScreenFlow::startFromEditor() {
    QList<Screen> way = trail_.mid(1, trail_.indexOf(Screen::Editor));
    way.removeIf([](Screen screen) { return isGame(screen) || screen == Screen::Replay; });
    startAfter(way);
}

void ScreenFlow::startAfter(const QList<Screen>& screens) {
    trail_ = QList{Screen::Menu} + screens << Screen::Playing;
    Q_EMIT entered(current());
}

void ScreenFlow::returnToGame() {
    while (holdsGame() && !isGame(current()))
        back();
}

void ScreenFlow::visit(Screen screen) {
    Q_ASSERT(!isGame(screen));
    pause();
    if (holds(screen))
        trail_.resize(trail_.indexOf(screen));
    trail_ << screen;
    Q_EMIT entered(screen);
}

void ScreenFlow::back() {
    if (current() == Screen::Menu)
        return;
    trail_.removeLast();
    Q_EMIT entered(current());
}

void ScreenFlow::replace(Screen from, Screen to) {
    if (current() != from)
        return;
    trail_.last() = to;
    Q_EMIT entered(to);
}

} // namespace serpentine
