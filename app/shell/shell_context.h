#pragma once

#include "app/input/input_guard.h"
#include "app/play/game_loop.h"
#include "app/play/play_page.h"
#include "app/progress/badge_cabinet.h"
#include "app/shell/catalogue.h"
#include "app/shell/profile.h"
#include "app/shell/screen_flow.h"

namespace serpentine {

/// What the window shares with the controllers of its screens.
struct ShellContext {
    Profile& profile;
    const Catalogue& catalogue;
    BadgeCabinet& badges;
    ScreenFlow& flow;
    GameLoop& loop;
    InputGuard& guard;
    PlayPage& page;

    /// A message that waits to be read. Its text may quote a user's file, so it is plain.
    void complain(const QString& what, const QString& why) const;
    PlayPage::Heading headingOf(const Session& session) const;
};

} // namespace serpentine
