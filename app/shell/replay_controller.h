#pragma once

#include "app/shell/shell_context.h"
#include "resources/jobs/background_job.h"

namespace serpentine {

class ReplayPlayer;

/// The replay being watched.
class ReplayController : public QObject {
    Q_OBJECT

public:
    explicit ReplayController(const ShellContext& shell);
    ~ReplayController() override;

    void watch(const Recording& recording);
    /// Asks where to save it.
    void exportReplay(const Recording& recording);
    /// Brings the page and the loop in line with the screen that has been entered.
    void follow(Screen screen);

    /// Null without a replay.
    ReplayPlayer* player() const { return player_.get(); }

Q_SIGNALS:
    void takeOverRequested(const serpentine::Recording& recording);
    void beatRequested(const serpentine::Recording& recording);

private:
    void noteIfWatched();
    void leave();

    ShellContext shell_;
    std::unique_ptr<ReplayPlayer> player_;
    bool noted_ = false;
    BackgroundJob review_;
};

} // namespace serpentine
