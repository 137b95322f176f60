#pragma once

#include "app/net/plans.h"
#include "app/ui/notice_bar.h"
#include "tests/screenshots/camera.h"
#include "tests/support/together_window.h"

namespace serpentine {

/// Playing with other computers, all of which are simulated.
inline void shootTogether(Camera& camera) {
    using namespace std::chrono_literals;
    TestWindow& app = camera.app();
    const TogetherWindow together(app);
    together.host("snake");
    together.guest().setPlan(
        withBoard({.bots = 1, .rounds = 1}, openShippedBoards("versus").at(2).board));
    SimulatedGuest& ben = together.invite("Ben", "tiger");
    together.invite("Mia", "rainbow");
    ben.guest.cheer(net::Emote::GoodLuck);
    together.friends.add("next door", {.entry = {{{"Leo"}}}});
    together.wait();
    camera.shoot("lobby", true);
    app.click("invite");
    camera.shoot("lobby-invite");
    app.find<QDialog>()->reject();
    app.click("start");
    together.wait(3s);
    camera.shoot("match");
    app.click("pause");
    camera.shoot("match-menu");
    app.passUntil([&app] { return app.find("again") != nullptr; });
    together.wait(3s);
    camera.shoot("match-over");
    together.goHome();
    app.find<NoticeBar>()->hide();

    SimulatedGuest& leader = together.visit("Ben", duelPlan());
    camera.shoot("lobby-guest");
    app.click("back");
    camera.shoot("together");
    app.screens.opener().openText(app.network.invite().text());
    together.wait();
    leader.guest.request({net::Request::Type::Play});
    together.wait(6s);
    camera.shoot("match-duel");
    together.friends.host.reset();
    together.wait(6s);
    camera.shoot("match-stopped");
    app.trigger("back");
    camera.shoot("lobby-trouble");
    app.trigger("home");
}

} // namespace serpentine
