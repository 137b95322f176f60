#pragma once

#include "app/game/view/game_page.h"
#include "app/platform/seed_source.h"
#include "app/screens/navigator.h"
#include "resources/jobs/background_job.h"

namespace serpentine {

class ReplayPlayer;

/// Asks for a file name, and saves the recording there.
void exportReplay(const Recording& recording, QWidget& window);

/// Shows a replay, for as long as the navigator holds one.
class ReplayController : public QObject {
    Q_OBJECT

public:
    struct Services {
        const Catalogue& catalogue;
        Settings& settings;
        SoundPlayer& sound;
        Roster& roster;
        const SeedSource& calendar;
    };

    ReplayController(const Services& services, Navigator& navigator, GamePage& page,
                     const GameLoop& loop);
    ~ReplayController() override;

    /// Goes to the replay, or says why it cannot be played.
    void watch(const Recording& recording);
    /// Brings the page in line with the screen that has been entered.
    void follow(Screen screen);
    /// Null without a replay.
    ReplayPlayer* player() const { return player_.get(); }

Q_SIGNALS:
    void takeOverRequested(const serpentine::Recording& recording);
    void beatRequested(const serpentine::Recording& recording);

private:
    void open(const route::Replay& replay);
    void takeRemarks(const QList<Remark>& remarks);
    QList<Command> commands();
    void noteIfWatched();
    void leave();

    Services services_;
    Navigator& navigator_;
    GamePage& page_;
    const GameLoop& loop_;
    route::Replay shown_;
    std::unique_ptr<ReplayPlayer> player_;
    bool noted_ = false;
    BackgroundJob review_;
};

} // namespace serpentine
