#include "core/session/driver.h"

#include "core/session/session.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace serpentine {
namespace {

using Phase = Session::Phase;

constexpr Driver::Duration breakLength = 1200ms;
/// Long enough to read who got whom.
constexpr Driver::Duration breakInAMatch = 3000ms;
constexpr Driver::Duration beatAfterAPause = 600ms;

} // namespace

Driver::Driver(Session& session) : Driver(session, {}) {
    for (int number = 0; number < session.traits().people; ++number) {
        auto person = std::make_unique<PersonSeat>(number);
        people_.push_back(person.get());
        seats_.push_back(std::move(person));
    }
    replaceBots(session.makeBots());
}

// In real time a tick is due from the start, so that the first key moves the snake at once.
Driver::Driver(Session& session, Seats seats)
    : session_(session), seats_(std::move(seats)),
      sinceTick_(session.traits().realTime ? session.tickLength() : 0s) {}

void Driver::replaceBots(Seats bots) {
    seats_.resize(people_.size());
    std::ranges::move(bots, std::back_inserter(seats_));
}

bool Driver::submit(Action action) {
    if (action.seat < 0 || action.seat >= std::ssize(people_))
        return false;
    if (session_.phase() != Phase::Ready || !session_.traits().startsTogether)
        return session_.input(action);
    // Hold the action back: passing it to the session now would start the round for everyone.
    if (action.name != goAction)
        people_[action.seat]->keepForStart(action.name);
    if (countdown_ == 0s)
        startCountdown(beatBeforeARound);
    return true;
}

bool Driver::step() {
    if (takeAction())
        return true;
    if (!mayTick())
        return beginRound();
    sinceTick_ = 0s;
    tick();
    return true;
}

bool Driver::runTick() {
    for (const std::int64_t before = session_.ticks(); session_.ticks() == before;)
        if (!step())
            return false;
    return true;
}

void Driver::advance(Duration elapsed, const Condition& stop, const Condition& isViewBusy) {
    if (countdown_ > 0s) {
        countdown_ = std::max<Duration>(countdown_ - elapsed, 0s);
        if (countdown_ == 0s && session_.phase() == Phase::Ready) {
            session_.input(goAction);
            // At once, so that a turn that was kept comes before any new one.
            while (takeAction()) {
            }
        }
        return;
    }
    sinceTick_ += elapsed * pace_;
    if (session_.phase() == Phase::RoundOver)
        sinceRound_ += elapsed;
    while (!isOnBreak() && countdown_ == 0s) {
        if ((isViewBusy && isViewBusy()) || !takeAction()) {
            if (mayTick() && sinceTick_ >= session_.tickLength()) {
                sinceTick_ -= session_.tickLength();
                tick();
            } else if (!beginRound()) {
                break;
            }
        }
        if (stop && stop())
            break;
    }
    // Time that could not be used is not made up for later.
    const bool counts = session_.clockRuns() || session_.traits().realTime;
    sinceTick_ = counts ? std::min(sinceTick_, session_.tickLength()) : 0s;
}

void Driver::glide(Duration elapsed) {
    sinceTick_ = std::min(sinceTick_ + elapsed, session_.tickLength());
}

void Driver::countDownAfterPause() {
    if (session_.traits().realTime && session_.clockRuns())
        startCountdown(beatAfterAPause);
    else if (countdown_ > 0s)
        startCountdown(beat_);
}

void Driver::setPace(int pace) {
    pace_ = session_.isLeftToBots() ? std::clamp(pace, 1, fastestPace) : 1;
}

double Driver::tickShare() const {
    return std::chrono::duration<double>(sinceTick_) / session_.tickLength();
}

Driver::Duration Driver::untilNextTick() const {
    return countdown_ > 0s ? countdown_ : (session_.tickLength() - sinceTick_) / pace_;
}

int Driver::countdown() const {
    return static_cast<int>((countdown_ + beat_ - 1us) / beat_);
}

bool Driver::isOnBreak() const {
    return session_.phase() == Phase::RoundOver &&
           sinceRound_ < (session_.traits().startsTogether ? breakInAMatch : breakLength);
}

bool Driver::isMoving() const {
    return session_.traits().realTime && (session_.clockRuns() || countdown_ > 0s || isOnBreak());
}

bool Driver::takeAction() {
    for (const auto& seat : seats_)
        if (const auto action = seat->poll(session_)) {
            if (session_.input(*action))
                return true;
            hasRefused_ = true;
        }
    return false;
}

/// People start a round themselves, or get a countdown. Bots need neither.
bool Driver::beginRound() {
    if (isHeld())
        return false;
    if (session_.phase() != Phase::RoundOver)
        return people_.empty() && !session_.clockRuns() && session_.input(goAction);
    if (!session_.input(nextAction))
        return false;
    if (!people_.empty() && session_.traits().startsTogether)
        startCountdown(beatBeforeARound);
    return true;
}

bool Driver::mayTick() const {
    return session_.clockRuns() && !session_.isOver() && !isHeld();
}

bool Driver::isHeld() const {
    return std::ranges::any_of(seats_,
                               [this](const auto& seat) { return seat->holdsClock(session_); });
}

void Driver::tick() {
    session_.tick();
    sinceRound_ = 0s;
    if (pace_ > 1)
        setPace(pace_);
}

void Driver::startCountdown(Duration beat) {
    beat_ = beat;
    countdown_ = beatsInACountdown * beat;
}

} // namespace serpentine
