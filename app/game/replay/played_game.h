#pragma once

#include "app/game/catalogue/catalogue.h"
#include "resources/files/shared_games.h"
#include "resources/jobs/background_job.h"

namespace serpentine {

/// A recording, with what playing it again has shown.
struct PlayedGame {
    bool isTrue() const { return session != nullptr; }

    Recording recording;
    /// At its end. Null if the recording does not give the result that it claims.
    std::shared_ptr<const Session> session;
    int stars = 0;
    bool hadHelp = false;
};

using PlayedGames = std::vector<PlayedGame>;

/// Works that out for each game. It may be called on any thread, and blocks.
std::function<PlayedGames(const BackgroundJob::Cancelled&)> verifierOf(Recordings games,
                                                                       const Catalogue& catalogue);

/// What the history would say of a true game, for one seat. It has no date and no recording.
GameRecord summaryOf(const PlayedGame& game, int seat = 0);

/// What each seat wore.
QStringList looksIn(const Recording& recording);
/// For a stage on which the recording is only watched.
StageContext contextForWatching(const Recording& recording, Settings& settings, SoundPlayer& sound);

/// Whether it has a hint, an undo or a booster that counts as help.
bool showsHelp(const Recording& recording);

} // namespace serpentine
