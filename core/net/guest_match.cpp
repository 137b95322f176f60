#include "core/net/guest_match.h"

#include "core/net/catching_up.h"
#include "core/session/playback.h"
#include "core/session/replay_text.h"

#include <utility>

using std::chrono::milliseconds;

namespace serpentine::net {
namespace {

/// The setup passes the same readers as a replay from a file.
std::unique_ptr<Session> sessionOf(const Snapshot& snapshot) {
    const auto recording = parseReplay(snapshot.setup);
    auto started = recording ? startSession(recording->setup) : recording.error();
    if (!started)
        return nullptr;
    std::unique_ptr<Session> session = *std::move(started);
    const bool isSound = !session->seatResults().empty() && !snapshot.places.empty() &&
                         session->traits().people == std::ssize(snapshot.places) &&
                         catchUp(*session, snapshot.inputs, snapshot.ticks) &&
                         digestOf(*session) == snapshot.digest;
    return isSound ? std::move(session) : nullptr;
}

bool haveSameActions(const Session& first, const Session& second) {
    return std::ranges::equal(first.inputs(), second.inputs(), [](const Input& a, const Input& b) {
        return a.seat == b.seat && a.action == b.action;
    });
}

} // namespace

std::shared_ptr<GuestMatch> GuestMatch::from(const Snapshot& snapshot, MemberId self) {
    auto session = sessionOf(snapshot);
    return std::shared_ptr<GuestMatch>(session ? new GuestMatch(snapshot, self, std::move(session))
                                               : nullptr);
}

GuestMatch::GuestMatch(const Snapshot& snapshot, MemberId self, std::unique_ptr<Session> session)
    : number_(snapshot.match), places_(snapshot.places), confirmed_(std::move(session)),
      outbox_(snapshot.epoch) {
    for (int seat = 0; seat < std::ssize(places_); ++seat)
        if (places_[seat].member == self)
            ownSeats_.push_back(seat);
    if (confirmed_->traits().realTime)
        forecast_.emplace(*confirmed_, ownSeats_);
    else
        hopeful_ = confirmed_->clone();
}

GuestMatch::~GuestMatch() = default;

bool GuestMatch::submit(Action action) {
    if (hasEnded_ || std::ranges::count(ownSeats_, action.seat) == 0 || action.name == goAction)
        return false;
    if (forecast_) {
        forecast_->submit(action, outbox_);
        return true;
    }
    if (outbox_.pending().size() == mostTurnsInFlight || !hopeful_->input(action))
        return false;
    // The tick means nothing to the host here. It only tells two equal moves apart.
    outbox_.add({++movesSent_, std::string(action.name), action.seat});
    isAhead_ = true;
    return true;
}

bool GuestMatch::mend(const Snapshot& snapshot) {
    const std::unique_ptr<Session> session = sessionOf(snapshot);
    if (!session || session->setup() != confirmed_->setup())
        return false;
    lostTurns_ += outbox_.unheard();
    outbox_ = TurnOutbox(snapshot.epoch);
    confirmed_->assign(*session);
    shown().assign(*session);
    isAhead_ = false;
    if (forecast_)
        forecast_->follow(std::nullopt);
    ++jumps_;
    return true;
}

bool GuestMatch::follow(const Pulse& pulse) {
    if (hasEnded_ || pulse.epoch != outbox_.epoch() ||
        (pulse.sentAt <= lastPulseAt_ && !pulse.isLast))
        return true;
    const auto known = std::ssize(confirmed_->inputs()) - pulse.first;
    if (known < 0 || known > std::ssize(pulse.inputs) ||
        pulse.ticks > confirmed_->ticks() + mostTicksInAPulse)
        return false;
    const auto inputs = std::span(pulse.inputs).subspan(static_cast<std::size_t>(known));
    // On a copy first, so that listeners never hear of what the host did not see.
    if (const auto trial = confirmed_->clone();
        !catchUp(*trial, inputs, pulse.ticks) || digestOf(*trial) != pulse.digest)
        return false;

    lastPulseAt_ = pulse.sentAt;
    lateAtHost_ = pulse.turnsLate;
    outbox_.follow(pulse);
    if (pulse.clockGap)
        clock_.note(milliseconds(*pulse.clockGap));
    if (forecast_) {
        catchUp(*confirmed_, inputs, pulse.ticks);
        forecast_->follow(milliseconds(pulse.sentAt + pulse.untilNextTick));
    } else {
        followTurns(inputs, pulse.ticks);
    }
    hasLastPulse_ = pulse.isLast;
    if (pulse.isLast)
        end();
    return true;
}

/// The shown session waits while it is ahead, and goes on from where the host agrees with it.
void GuestMatch::followTurns(std::span<const Input> inputs, std::int64_t ticks) {
    const auto step = [this](std::span<const Input> input, std::int64_t until) {
        catchUp(*confirmed_, input, until);
        if (!isAhead_) {
            catchUp(*hopeful_, input, until);
        } else if (haveSameActions(*confirmed_, *hopeful_)) {
            hopeful_->assign(*confirmed_);
            isAhead_ = false;
        }
    };
    for (const Input& input : inputs)
        step({&input, 1}, input.tick);
    step({}, ticks);
    if (isAhead_ && outbox_.pending().empty()) {
        hopeful_->assign(*confirmed_);
        isAhead_ = false;
        ++jumps_;
    }
}

void GuestMatch::advanceTo(Time now) {
    const Time elapsed = now - std::exchange(now_, now).value_or(now);
    if (!forecast_ || hasEnded_)
        return;
    clock_.advance(elapsed, forecast_->session().clockRuns());
    // Until the clocks have been compared, nothing is guessed.
    if (const auto time = clock_.onArrival(now))
        forecast_->advanceTo(*time, outbox_);
    else
        forecast_->showConfirmed();
}

std::optional<Turns> GuestMatch::messageAt(Time now) {
    return hasEnded_ ? std::nullopt : outbox_.messageAt(now, confirmed_->inputs().size());
}

void GuestMatch::end() {
    hasEnded_ = true;
    if (forecast_) {
        forecast_->follow(std::nullopt);
        forecast_->showConfirmed();
    } else if (std::exchange(isAhead_, false)) {
        hopeful_->assign(*confirmed_);
        ++jumps_;
    }
}

} // namespace serpentine::net
