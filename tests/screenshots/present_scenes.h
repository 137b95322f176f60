#pragma once

#include "app/screens/share/share_dialog.h"
#include "resources/files/replay_file.h"
#include "tests/screenshots/camera.h"
#include "tests/support/played_games.h"

namespace serpentine {

/// My Boards, and a pack on its way to a friend and back.
inline void shootPresent(Camera& camera) {
    TestWindow& app = camera.app();
    Library& boards = app.profile.library;
    Pack pack{.title = "For Ana",
              .author = "Rui",
              .note = "Happy birthday, Ana! I made these just for you.",
              .closing = "You did it! Ten years old, and you beat every one of my boards. Now go "
                         "and look under your pillow.",
              .scenery = Landscape::Sea};
    for (const char* folder : {"journey", "puzzles", "campaign"}) {
        const QList<ShippedBoard> shipped = openShippedBoards(folder);
        for (const int place : {11, 19, 33}) {
            pack.boards.push_back(shipped[place].board);
            if (!boards.add(shipped[place].board, boards.root(), {}))
                qFatal("Cannot save a board.");
        }
    }
    if (!boards.add(pack, boards.root(), {}) || !boards.addFolder("Drafts", boards.root()))
        qFatal("Cannot save a pack.");
    app.profile.roster.award(Player::ownBoard(boardFingerprint(pack.boards.back())), 3);
    app.profile.roster.award(Player::ownBoard(boardFingerprint(pack.boards[4])), 2);
    app.trigger("myBoards");
    QTest::qWait(500);
    camera.shoot("my-boards", true);

    pack.boards = {pack.boards[4], pack.boards[7], pack.boards[0]};
    auto* dialog = new ShareDialog(pack, app.window);
    // The offscreen platform's screen is smaller than the window.
    dialog->move(app.window.geometry().center() - dialog->rect().center());
    camera.shoot("share", true);
    dialog->reject();
    app.screens.navigator().go(route::PackPicker{std::make_shared<Pack>(pack)});
    camera.shoot("pack");
    for (const AnyBoard& board : pack.boards)
        app.profile.roster.award(Player::ownBoard(boardFingerprint(board)), 3);
    app.screens.navigator().go(route::PackEnding{std::make_shared<Pack>(pack)});
    app.pass(std::chrono::milliseconds(1500));
    camera.shoot("pack-ending", true);

    const Setup daily = app.snakePlugin.setupFor("daily", 20260314);
    app.screens.opener().openText(botGame(daily, "Rui", {}).recording);
    app.waitUntil([&app] { return app.find("beat") != nullptr; });
    camera.shoot("challenge");
    app.trigger("home");
}

} // namespace serpentine
