#pragma once

#include "app/play/show.h"
#include "core/session/recording.h"

namespace serpentine {

class Playback;

/// Shows a recording. It has no way to the score store, so watching cannot write a score.
class ReplayPlayer : public Show {
    Q_OBJECT

public:
    using StageMaker = std::function<std::unique_ptr<Stage>(Session&)>;

    ReplayPlayer(Playback playback, StageMaker makeStage);
    ~ReplayPlayer() override;

    Stage& stage() override { return *stage_; }
    bool advance(Time elapsed, QDeadlineTimer deadline) override;

    const Playback& playback() const { return *playback_; }
    bool isPlaying() const { return playing_; }
    /// Playing from the end starts again.
    void setPlaying(bool playing);
    qreal speed() const { return speed_; }
    void setSpeed(qreal speed) { speed_ = speed; }
    void seek(std::int64_t position);
    /// A step is a move where the game waits for moves, and a tick where it does not.
    void stepForward();
    void stepBack();

    const QList<Remark>& remarks() const { return remarks_; }
    void setRemarks(QList<Remark> remarks);
    /// The remark on the move that comes next, if the replay stands still before it.
    const Remark* currentRemark() const;
    /// Goes to the next remark, or round to the first.
    void showNextRemark();

    /// The recording cut off at the present position.
    Recording recordingSoFar() const;

private:
    void runClock(Time elapsed, QDeadlineTimer deadline);
    void rebuildStage();

    std::unique_ptr<Playback> playback_;
    StageMaker makeStage_;
    std::unique_ptr<Stage> stage_;
    QList<Remark> remarks_;
    Time sinceTick_{};
    qreal speed_ = 1;
    bool playing_ = true;
};

} // namespace serpentine
