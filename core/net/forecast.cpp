#include "core/net/forecast.h"

#include "core/session/driver.h"
#include "core/session/session.h"

#include <utility>

using namespace std::chrono_literals;

namespace serpentine::net {
namespace {

/// Guesses any further ahead would be mostly wrong.
constexpr Time furthestAhead = 800ms;

} // namespace

Forecast::Forecast(const Session& confirmed, std::vector<int> ownSeats)
    : confirmed_(confirmed), ownSeats_(std::move(ownSeats)),
      seats_(static_cast<int>(confirmed.seatResults().size())), shown_(confirmed.clone()) {}

Forecast::~Forecast() = default;

void Forecast::follow(std::optional<Time> nextTickAt) {
    // Nobody steers a round that is left to bots, so it is shown as it is confirmed.
    confirmedTickAt_ = confirmed_.isLeftToBots() ? std::nullopt : nextTickAt;
    isStale_ = true;
}

void Forecast::showConfirmed() {
    // It stays stale, so that guessing starts afresh.
    if (shown_->ticks() != confirmed_.ticks() || shown_->checksum() != confirmed_.checksum())
        shown_->assign(confirmed_);
    isStale_ = true;
    share_ = 1;
    countdown_ = 0;
}

void Forecast::advanceTo(Time time, TurnOutbox& outbox) {
    if (!confirmedTickAt_ || confirmed_.phase() == Session::Phase::RoundOver)
        return showConfirmed();
    const Time limit = *confirmedTickAt_ + furthestAhead;
    stalls_ += !std::exchange(isStalled_, time > limit) && time > limit ? 1 : 0;
    time = std::min(time, limit);

    if (std::exchange(isStale_, false)) {
        const std::unique_ptr<Session> corrected = confirmed_.clone();
        nextTickAt_ = *confirmedTickAt_;
        turnsApplied_ = 0;
        // Clocks are compared in whole milliseconds, which must not take a tick back.
        run(*corrected, time + shown_->tickLength() / 2, shown_->ticks(), outbox);
        shown_->assign(*corrected);
    }
    run(*shown_, time, mostTicks, outbox);

    const Time wait = nextTickAt_ - time;
    const bool isReady = shown_->phase() == Session::Phase::Ready;
    share_ = isReady ? 1
                     : std::clamp(1 - std::chrono::duration<double>(wait) / shown_->tickLength(),
                                  0.0, 1.0);
    const auto beats = static_cast<int>((wait - 1us) / Driver::beatBeforeARound) + 1;
    countdown_ = isReady ? std::min(beats, Driver::beatsInACountdown) : 0;
}

void Forecast::submit(Action action, TurnOutbox& outbox) {
    if (confirmed_.phase() == Session::Phase::RoundOver || confirmed_.isLeftToBots())
        return;
    if (shown_->phase() == Session::Phase::Ready) {
        kept_[action.seat] = action.name;
        return;
    }
    // It is sent even if the forecast refuses it, since the forecast may be wrong.
    turnsSent_ += outbox.add({shown_->ticks(), std::string(action.name), action.seat}) ? 1 : 0;
    if (!isStale_)
        applyOwnTurns(*shown_, outbox);
}

void Forecast::run(Session& session, Time time, std::int64_t lastTick, TurnOutbox& outbox) {
    Driver driver(session, {});
    while (nextTickAt_ <= time && session.ticks() < lastTick &&
           session.phase() != Session::Phase::RoundOver) {
        if (session.phase() == Session::Phase::Ready)
            session.input(goAction);
        for (auto& [seat, action] : std::exchange(kept_, {}))
            turnsSent_ += outbox.add({session.ticks(), std::move(action), seat}) ? 1 : 0;
        applyOwnTurns(session, outbox);
        for (int seat = 0; seat < seats_; ++seat)
            if (std::ranges::count(ownSeats_, seat) == 0)
                if (const auto guess = session.likelyAction(seat))
                    session.input(*guess);
        driver.step();
        nextTickAt_ += session.tickLength();
    }
    applyOwnTurns(session, outbox);
}

void Forecast::applyOwnTurns(Session& session, const TurnOutbox& outbox) {
    if (!session.clockRuns())
        return;
    for (const Input& turn : outbox.pending().subspan(turnsApplied_)) {
        if (turn.tick > session.ticks())
            break;
        session.input({turn.seat, turn.action});
        ++turnsApplied_;
    }
}

} // namespace serpentine::net
