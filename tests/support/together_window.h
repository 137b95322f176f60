#pragma once

#include "tests/support/test_window.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QMenu>

namespace serpentine {

/// The steps that take a window into a lobby with simulated friends.
class TogetherWindow {
public:
    explicit TogetherWindow(TestWindow& window) : app(window), friends(window.network.friends) {
        if (!app.profile.roster.find("Ana"))
            app.profile.roster.add("Ana");
        app.profile.roster.choose("Ana");
    }

    net::Guest& guest() const { return app.screens.together().party()->guest(); }
    void wait(std::chrono::milliseconds time = std::chrono::milliseconds(400)) const {
        app.pass(time);
    }

    void host(const QString& game) const {
        app.screens.navigator().home();
        app.click("together");
        app.click("host/" + game);
        wait();
    }

    /// A friend comes into the window's lobby.
    SimulatedGuest& invite(const std::string& name, const std::string& look = {}) const {
        SimulatedGuest& added =
            friends.add("address of " + name, {guest().lobby().pass, {}, {{{name, look}}}});
        wait();
        return added;
    }

    /// A friend leads a lobby of their own, and the window pastes its invite.
    SimulatedGuest& visit(const std::string& leader, const MatchPlan& plan) const {
        friends.open({plan});
        SimulatedGuest& first = friends.invite(leader);
        wait();
        QApplication::clipboard()->setText("Come! " + app.network.invite().text());
        app.trigger("paste");
        wait();
        return first;
    }

    /// Presses a button, and then an item of the menu that it opens.
    void pick(const QString& button, const QString& item) const {
        app.click(button);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QAction* action = menu ? menu->findChild<QAction*>(item) : nullptr;
        QVERIFY2(action, qPrintable(item));
        menu->close();
        action->trigger();
        wait();
    }

    /// The friends go first, so that nothing is asked.
    void goHome() const {
        for (SimulatedGuest& other : friends.guests)
            other.guest.leave();
        if (app.screens.together().hasGuests())
            app.passUntil([this] { return !app.screens.together().hasGuests(); });
        app.screens.navigator().home();
    }

    bool reaches(Screen screen) const {
        return app.passUntil([this, screen] { return app.screen() == screen; });
    }

    TestWindow& app;
    SimulatedParty& friends;
};

} // namespace serpentine
