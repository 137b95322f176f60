#pragma once

#include "core/session/seat.h"

#include <chrono>
#include <functional>

namespace serpentine {

/// Moves a session on: it asks the seats for their actions, lets ticks pass, and takes the game
/// from one round to the next. The window, replays, the command line and the editor all play
/// through it.
///
/// It has no clock. `advance` is told how much time has passed, and `step` waits for nothing.
class Driver {
public:
    using Duration = std::chrono::microseconds;
    using Condition = std::function<bool()>;

    static constexpr int fastestPace = 1024;
    /// A round's countdown has so many beats of this length.
    static constexpr int beatsInACountdown = 3;
    static constexpr Duration beatBeforeARound = std::chrono::milliseconds(700);

    /// With the session's own people and bots. The session must outlive it.
    explicit Driver(Session& session);
    /// Uses only the given seats.
    Driver(Session& session, Seats seats);

    /// Puts these seats in the place of all but the people's.
    void replaceBots(Seats bots);

    /// Submits a person's action. Returns false if the rules refuse it.
    bool submit(Action action);

    /// Applies one action or one tick. False if the game is over, or waits for someone.
    bool step();
    /// Steps until one tick has passed. False if none could.
    bool runTick();

    /// Plays for a span of real time, with the breaks and countdowns that people need. It asks
    /// `stop` after each step, and takes no action from a seat while `isViewBusy`.
    void advance(Duration elapsed, const Condition& stop = {}, const Condition& isViewBusy = {});
    /// Lets the present tick run out, but begins no other.
    void glide(Duration elapsed);
    /// Call after a pause. A real-time game resumes with a countdown.
    void countDownAfterPause();

    /// How many times faster than real time it runs. It is above 1 only while no person can act.
    int pace() const { return pace_; }
    void setPace(int pace);

    /// How much of the present tick has passed, from 0 to 1.
    double tickShare() const;
    /// The real time until the next tick, or until the end of a countdown.
    Duration untilNextTick() const;
    /// The number that a countdown shows, or 0.
    int countdown() const;
    /// A round has just ended, and its last position is being shown.
    bool isOnBreak() const;
    /// Something will happen in real time, even if nobody acts.
    bool isMoving() const;
    /// The rules have refused an action from one of the seats.
    bool hasRefused() const { return hasRefused_; }

private:
    bool takeAction();
    bool beginRound();
    bool mayTick() const;
    bool isHeld() const;
    void tick();
    void startCountdown(Duration beat);

    Session& session_;
    Seats seats_;
    std::vector<PersonSeat*> people_;
    int pace_ = 1;
    Duration sinceTick_;
    Duration sinceRound_{};
    Duration countdown_{};
    Duration beat_{1};
    bool hasRefused_ = false;
};

} // namespace serpentine
