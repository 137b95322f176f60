#pragma once

#include "app/game/view/game_page.h"
#include "app/platform/seed_source.h"
#include "app/screens/navigator.h"
#include "app/screens/replay/replay_caption.h"
#include "resources/jobs/background_job.h"
#include "resources/jobs/job_queue.h"

namespace serpentine {

struct PlayedGame;
class ReplayBar;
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
    /// The same for a game of the history, with its date and its result.
    void watchStored(const Recording& recording, const GameRecord& game);
    /// Brings the page in line with the screen that has been entered.
    void follow(Screen screen);
    /// Null without a replay.
    ReplayPlayer* player() const { return player_.get(); }

Q_SIGNALS:
    void takeOverRequested(const serpentine::Recording& recording);
    void beatRequested(const serpentine::Recording& recording);
    /// `position` is where the player has chosen to be, if anywhere.
    void shareRequested(const serpentine::Recording& recording,
                        std::optional<std::int64_t> position);

private:
    void go(const route::Replay& replay);
    void open(const route::Replay& replay);
    void study(const Referee& referee);
    ReplayCaption::Facts facts() const;
    void share();
    void takeVerdict(const PlayedGame& game);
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
    /// What `go` has started, on its way to `open`.
    std::unique_ptr<Playback> started_;
    QPointer<ReplayBar> bar_;
    /// How the game ended. Nothing until that is known, and for a replay that has been changed.
    std::optional<GameRecord> result_;
    bool isUnfinished_ = false;
    bool hadHelp_ = false;
    bool noted_ = false;
    BackgroundJob outline_;
    BackgroundJob review_;
    BackgroundJob verdict_{&JobQueue::solver()};
};

} // namespace serpentine
