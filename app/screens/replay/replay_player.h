#pragma once

#include "app/game/catalogue/referee.h"
#include "app/game/loop/game_runner.h"
#include "core/session/recording.h"

namespace serpentine {

class GameLoop;
class Playback;

/// Shows a recording. It has no way to the score store, so watching cannot write a score.
class ReplayPlayer : public GameRunner {
    Q_OBJECT

public:
    using StageMaker = std::function<std::unique_ptr<Stage>(Session&)>;

    /// The loop gives the deadlines for seeking.
    ReplayPlayer(Playback playback, StageMaker makeStage, const GameLoop& loop);
    ~ReplayPlayer() override;

    Stage& stage() override { return *stage_; }
    bool advance(Microseconds elapsed, QDeadlineTimer deadline) override;

    const Playback& playback() const { return *playback_; }
    bool isPlaying() const { return playing_; }
    /// Playing from the end starts again.
    void setPlaying(bool playing);
    qreal speed() const { return speed_; }
    void setSpeed(qreal speed) { speed_ = speed; }
    /// A long seek takes many frames, during which the stage shows only its progress.
    void seek(std::int64_t position);
    bool isSeeking() const { return seek_.has_value(); }
    /// Stays at the position that has been reached.
    void cancelSeek();
    /// Where the replay stands, or is heading.
    std::int64_t destination() const;
    /// A step is a move where the game waits for moves, and a tick where it does not.
    void stepForward();
    void stepBack();

    /// Holds the replay at its start, with these words beside it.
    void waitWith(const QString& preface);
    /// Also hides the board behind the words, until the replay moves.
    void waitUnseenWith(const QString& words);
    /// Returns the text from `waitWith`, or an empty string once the replay has left its start.
    QString preface() const;

    const QList<Remark>& remarks() const { return remarks_; }
    void setRemarks(QList<Remark> remarks);
    /// The remark on the move that comes next, if the replay stands still before it.
    const Remark* currentRemark() const;
    /// Goes to the next remark, or round to the first.
    void showNextRemark();
    /// Whether a remark has been asked for.
    bool isReviewing() const { return reviewing_; }

    /// These come from playing the recording through, so they are unknown at first.
    void setOutline(QList<Moment> moments, Microseconds duration);
    const QList<Moment>& moments() const { return moments_; }
    std::optional<Microseconds> duration() const { return duration_; }
    /// The one that is on show, if any.
    const Moment* currentMoment() const;
    /// Plays on from just before it.
    void show(const Moment& moment);
    /// Each goes round at its end.
    void showNextMoment();
    void showPreviousMoment();

    /// The recording cut off at the present position or, if the game is over there, a step before.
    Recording recordingSoFar() const;

Q_SIGNALS:
    /// The moments or the remarks that are to be marked have changed.
    void marksChanged();

private:
    struct Seek {
        std::int64_t from = 0;
        std::int64_t to = 0;
    };

    void continueSeek();
    void endSeek();
    void uncover();
    Recording oneStepBack() const;
    void showSession(Session& session);

    std::unique_ptr<Playback> playback_;
    StageMaker makeStage_;
    const GameLoop& loop_;
    std::optional<Seek> seek_;
    /// The stage shows this during a long seek, since showing every step would be far too slow.
    std::unique_ptr<Session> placeholder_;
    std::unique_ptr<Stage> stage_;
    QString preface_;
    QList<Remark> remarks_;
    bool reviewing_ = false;
    QList<Moment> moments_;
    std::optional<Microseconds> duration_;
    qreal speed_ = 1;
    bool playing_ = true;
};

} // namespace serpentine
