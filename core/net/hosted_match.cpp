#include "core/net/hosted_match.h"

#include "core/net/catching_up.h"
#include "core/session/replay_text.h"
#include "core/session/session.h"

#include <utility>

using namespace std::chrono_literals;
using std::chrono::milliseconds;

namespace serpentine::net {
namespace {

/// Shorter than any tick, so that no tick passes without the turns that are meant for it.
constexpr Time slice = 4ms;
/// A host that has been held up for longer does not make up the rest.
constexpr Time longestHurry = 500ms;
/// Windows need a moment to draw the arena before its countdown.
constexpr Time timeToArrive = 600ms;
/// A turn that is later than this would only surprise its player.
constexpr Time latestTurn = 500ms;
/// In a game of turns, the clock rests while the end of a turn is shown, and bots let people look.
constexpr Time restAfterATurn = 2s;
constexpr Time waitOfABot = 2500ms;
/// A game's clock starts with its first move, which a bot makes if nobody has by then.
constexpr Time longestWaitToStart = 45s;
/// A round that is left to bots goes faster, and after a moment much faster: nobody can skip it.
constexpr int paceOfBotsAlone = 4;
constexpr int laterPaceOfBotsAlone = 12;
constexpr Time timeToWatchBots = 2s;
constexpr Time shortestPulseGap = 25ms;

std::int64_t inMilliseconds(Time time) {
    return std::chrono::round<milliseconds>(time).count();
}

} // namespace

HostedMatch::HostedMatch(int number, std::unique_ptr<Session> session, std::vector<Place> places,
                         Time now)
    : number_(number), session_(std::move(session)), places_(std::move(places)), driver_(*session_),
      now_(now), playedUntil_(now + timeToArrive), moverNoted_(session_->mover()) {
    for (int seat = 0; seat < std::ssize(places_); ++seat) {
        standIns_.push_back(session_->makeStandIn(seat, {}));
        feeds_[places_[seat].member].heardAt = now;
    }
    if (session_->traits().startsTogether)
        driver_.submit({0, goAction});
}

HostedMatch::~HostedMatch() = default;

bool HostedMatch::hasEnded() const {
    return isStopped_ || session_->isOver() || session_->ticks() >= mostTicks ||
           session_->inputs().size() + mostInputsInAPulse >= mostInputs;
}

Snapshot HostedMatch::snapshotFor(MemberId member, int epoch) {
    Feed& feed = feeds_[member];
    feed = {.epoch = epoch,
            .heardAt = now_,
            .inputsSeen = session_->inputs().size(),
            .turnsLate = feed.turnsLate + static_cast<int>(feed.waiting.size())};
    return {number_,
            feed.epoch,
            replayText({session_->setup()}),
            places_,
            session_->inputs(),
            session_->ticks(),
            digestOf(*session_)};
}

bool HostedMatch::hear(MemberId member, const Turns& turns) {
    const auto found = feeds_.find(member);
    if (found == feeds_.end() || found->second.epoch != turns.epoch)
        return true;
    if (!std::ranges::all_of(turns.turns, [&](const Input& turn) {
            return turn.seat < std::ssize(places_) && places_[turn.seat].member == member &&
                   turn.action != goAction && turn.action != nextAction && turn.action != endAction;
        }))
        return false;
    Feed& feed = found->second;
    feed.heardAt = now_;
    feed.clockGap = inMilliseconds(now_) - turns.sentAt;
    feed.inputsSeen =
        std::clamp<std::size_t>(turns.inputsSeen, feed.inputsSeen, session_->inputs().size());
    for (int number = turns.first; const Input& turn : turns.turns)
        if (number++ == feed.turnsHeard && feed.waiting.size() < mostTurnsInFlight) {
            feed.waiting.push_back(turn);
            ++feed.turnsHeard;
        }
    return true;
}

void HostedMatch::dismiss(MemberId member) {
    if (const auto found = feeds_.find(member); found != feeds_.end())
        found->second.heardAt.reset();
}

bool HostedMatch::isSilent(MemberId member, Time time) const {
    const auto found = feeds_.find(member);
    return found == feeds_.end() || !found->second.heardAt || now_ - *found->second.heardAt >= time;
}

void HostedMatch::play() {
    playedUntil_ = std::max(playedUntil_, now_ - longestHurry);
    while (playedUntil_ < now_ && !hasEnded()) {
        const Time length = std::min(slice, now_ - playedUntil_);
        playedUntil_ += length;
        playSlice(length);
    }
}

void HostedMatch::playSlice(Time length) {
    for (auto& [member, feed] : feeds_)
        takeTurns(feed);
    if (session_->traits().realTime) {
        playForTheSilent();
        withBotsAlone_ = session_->isLeftToBots() ? withBotsAlone_ + length : 0s;
        driver_.setPace(withBotsAlone_ < timeToWatchBots ? paceOfBotsAlone : laterPaceOfBotsAlone);
        driver_.advance(length);
        // Bots answer a tick at once, and the pulse of that tick should have their turns.
        return playForTheSilent();
    }
    const auto isTooSoonForBots = [this] {
        return sinceInput_ < waitOfABot || session_->inputs().size() > inputsNoted_;
    };
    if (!isTooSoonForBots())
        playForTheSilent();
    if (sinceTurn_ >= restAfterATurn)
        driver_.advance(length, {}, isTooSoonForBots);
    const std::size_t inputs = session_->inputs().size();
    sinceInput_ = std::exchange(inputsNoted_, inputs) == inputs ? sinceInput_ + length : 0s;
    const int mover = session_->mover();
    sinceTurn_ = std::exchange(moverNoted_, mover) == mover ? sinceTurn_ + length : 0s;
}

void HostedMatch::takeTurns(Feed& feed) {
    const bool isRealTime = session_->traits().realTime;
    if (isRealTime && session_->phase() == Session::Phase::Ready)
        return;
    for (; !feed.waiting.empty(); feed.waiting.pop_front()) {
        const Input& turn = feed.waiting.front();
        if (!isRealTime) {
            feed.turnsLate += driver_.submit({turn.seat, turn.action}) ? 0 : 1;
            continue;
        }
        const Time lateness = (session_->ticks() - turn.tick) * session_->tickLength();
        if (session_->clockRuns() && lateness < 0s)
            return;
        feed.turnsLate += lateness > 0s ? 1 : 0;
        if (session_->clockRuns() && lateness <= latestTurn)
            driver_.submit({turn.seat, turn.action});
    }
}

void HostedMatch::playForTheSilent() {
    const bool isOverdue = !session_->clockRuns() && sinceInput_ >= longestWaitToStart;
    for (std::size_t seat = 0; seat < places_.size(); ++seat)
        if (isOverdue || isSilent(places_[seat].member))
            if (const auto action = standIns_[seat]->poll(*session_))
                driver_.submit(*action);
}

/// Rises whenever there is something that guests should hear of at once.
std::int64_t HostedMatch::progress() const {
    const bool countsInputs = !session_->traits().realTime || !session_->clockRuns();
    return session_->ticks() * static_cast<std::int64_t>(mostInputs) +
           (countsInputs ? std::ssize(session_->inputs()) : 0);
}

bool HostedMatch::needsSnapshot(MemberId member) const {
    const auto found = feeds_.find(member);
    return found != feeds_.end() && (hasEnded() || !isSilent(member)) &&
           session_->inputs().size() - found->second.inputsSeen > mostInputsInAPulse;
}

std::optional<Pulse> HostedMatch::pulseFor(MemberId member) {
    if (!feeds_.contains(member))
        return std::nullopt;
    Feed& feed = feeds_[member];
    const Time gap = feed.pulsedProgress == progress() ? heartbeat : shortestPulseGap;
    const bool isDue = !isSilent(member) && (!feed.pulsedAt || now_ - *feed.pulsedAt >= gap);
    if (hasEnded() ? feed.hasLastPulse : !isDue)
        return std::nullopt;
    const auto unseen = std::span(session_->inputs()).subspan(feed.inputsSeen);
    feed.pulsedAt = now_;
    feed.pulsedProgress = progress();
    feed.hasLastPulse = hasEnded();
    return Pulse{.epoch = feed.epoch,
                 .sentAt = inMilliseconds(now_),
                 .first = static_cast<int>(feed.inputsSeen),
                 .inputs = {unseen.begin(), unseen.end()},
                 .ticks = session_->ticks(),
                 .digest = digestOf(*session_),
                 .untilNextTick = static_cast<int>(inMilliseconds(
                     std::max<Time>(playedUntil_ - now_ + driver_.untilNextTick(), 0s))),
                 .clockGap = std::exchange(feed.clockGap, std::nullopt),
                 .turnsHeard = feed.turnsHeard,
                 .turnsWaiting = static_cast<int>(feed.waiting.size()),
                 .turnsLate = feed.turnsLate,
                 .isLast = hasEnded()};
}

} // namespace serpentine::net
