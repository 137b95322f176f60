#pragma once

#include "app/play/game_loop.h"
#include "app/play/play_page.h"
#include "app/shell/catalogue.h"
#include "app/shell/profile.h"
#include "app/shell/screen_flow.h"

#include <QMessageBox>

namespace serpentine {

/// What the window shares with the controllers of its screens.
struct ShellContext {
    Profile& profile;
    const Catalogue& catalogue;
    ScreenFlow& flow;
    GameLoop& loop;
    PlayPage& page;

    /// A message that waits to be read. Its text may quote a user's file, so it is plain.
    void complain(const QString& what, const QString& why) const {
        QMessageBox box(QMessageBox::Warning, {}, what + "\n\n" + why, QMessageBox::Ok,
                        page.window());
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }

    PlayPage::Heading headingOf(const Session& session) const {
        const GamePlugin& game = catalogue.gameOf(session.setup());
        const ModeInfo mode = catalogue.modeOf(session.setup());
        const auto ranking = game.rankingOf(session);
        // The panel is narrow, and shows the rest of a long description in its own way.
        return {mode.title,
                ranking ? game.describe(mode.id, *ranking).section(" · ", 0, 1) : game.title()};
    }
};

} // namespace serpentine
