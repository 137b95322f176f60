#include "core/net/guest.h"

#include "core/net/wire.h"
#include "core/session/games.h"

using namespace std::chrono_literals;

namespace serpentine::net {
namespace {

constexpr Time timeToAnswer = 8s;
/// Another host may answer at one of the invite's addresses sooner than the right one at another.
constexpr Time timeForTheRightHost = 1500ms;
/// Shorter than the host's patience, so that a bot need not step in if dialling again helps.
constexpr Time longestSilence = 2s;
/// Someone who flicks through the arenas sends only a few of them.
constexpr Time shortestChangeGap = 250ms;
constexpr Time timeToKeepDialling = 5min;
constexpr int mostEventsForAGuest = 2'000;

Trouble troubleOf(Farewell farewell) {
    switch (farewell) {
    case Farewell::WrongInvite: return Trouble::WrongInvite;
    case Farewell::Full: return Trouble::Full;
    case Farewell::NotLetIn: return Trouble::NotLetIn;
    case Farewell::Removed: return Trouble::Removed;
    case Farewell::Replaced: return Trouble::Replaced;
    case Farewell::HostLeft: break;
    }
    return Trouble::HostLeft;
}

} // namespace

Guest::Guest(Dialler& dialler, Join join) : dialler_(dialler), join_(std::move(join)) {
    dial(State::Dialling, timeToAnswer);
}

Guest::~Guest() {
    leave();
}

Guest::News Guest::advance(Time elapsed) {
    now_ += elapsed;
    for (int events = 0; events < mostEventsForAGuest && isListening(); ++events) {
        const auto event = dialler_.poll();
        if (!event)
            break;
        handle(*event);
    }
    watchTheClock();
    if (match_)
        match_->advanceTo(now_);
    if (now_ >= changesDueAt_)
        sendChanges();
    flush();
    return std::exchange(news_, {});
}

/// Its player is told of a lost connection long before it stops dialling.
bool Guest::isListening() const {
    return state_ != State::Gone ||
           (trouble_ == Trouble::Lost && now_ < givesUpAt_ + timeToKeepDialling);
}

void Guest::flush() {
    if (match_ && state_ == State::Inside)
        if (const auto turns = match_->messageAt(now_))
            send(*turns, Delivery::Latest);
    dialler_.flush();
}

void Guest::leave() {
    if (state_ == State::Inside)
        send(Request{Request::Type::Leave});
    if (state_ != State::Gone)
        giveUp(std::nullopt);
    givesUpAt_ = now_ - timeToKeepDialling;
}

void Guest::retry() {
    if (state_ == State::Gone)
        dial(State::Dialling, timeToAnswer);
}

void Guest::setEntry(Entry entry) {
    hasNewEntry_ = hasNewEntry_ || entry != join_.entry;
    join_.entry = std::move(entry);
}

void Guest::setPlan(MatchPlan plan) {
    if (!leads() || plan == plan_)
        return;
    plan_ = std::move(plan);
    hasNewPlan_ = true;
}

void Guest::request(Request request) {
    if (state_ != State::Inside)
        return;
    // A match must start with what was chosen just before.
    sendChanges();
    send(request);
}

void Guest::cheer(Emote emote) {
    if (state_ == State::Inside)
        send(Cheer{emote});
}

void Guest::handle(const TransportEvent& event) {
    using enum TransportEvent::Type;
    switch (event.type) {
    case Opened:
        if (std::exchange(trouble_, std::nullopt)) {
            state_ = State::Redialling;
            givesUpAt_ = now_ + timeToAnswer;
        }
        peer_ = event.peer;
        heardAt_ = now_;
        join_.unfinishedMatch = match_ && !match_->isSettled() ? match_->number() : 0;
        send(join_);
        hasNewEntry_ = false;
        return;
    case Received: {
        const auto message = decode(event.data);
        if (!message || !allowance_.admits(*message, now_) ||
            !std::visit([this](const auto& body) { return hear(body); }, *message))
            giveUp(Trouble::OutOfStep);
        return;
    }
    case Closed:
        peer_.reset();
        if (state_ == State::Inside)
            return dial(State::Redialling, timeToComeBack);
        return state_ == State::Knocking ? giveUp(Trouble::NoAnswer) : dialler_.dial();
    case OtherVersion: hostsRelease_ = event.data; return giveUp(Trouble::OtherVersion);
    case OtherHost:
        hasMetOtherHost_ = true;
        givesUpAt_ = std::min(givesUpAt_, now_ + timeForTheRightHost);
        return;
    }
}

bool Guest::hear(const Welcome& welcome) {
    // The host has forgotten this member, and with it their seat.
    if (welcome.member != self_) {
        endMatch();
        match_.reset();
    }
    self_ = welcome.member;
    join_.token = welcome.token;
    state_ = State::Inside;
    heardAt_ = now_;
    hasNewPlan_ = false;
    plansUnanswered_ = 0;
    return true;
}

bool Guest::hear(Farewell farewell) {
    giveUp(troubleOf(farewell));
    return true;
}

bool Guest::hear(const Lobby& lobby) {
    if (state_ != State::Inside)
        return false;
    lobby_ = lobby;
    join_.pass = lobby.pass;
    return true;
}

bool Guest::hear(const MatchPlan& plan) {
    const auto game = gameNamed(plan.game);
    if (state_ != State::Inside || !game || !game->roomIn(plan))
        return false;
    // The leader may have chosen again since the choice that this answers.
    plansUnanswered_ = std::max(plansUnanswered_ - 1, 0);
    if (plansUnanswered_ == 0 && !hasNewPlan_)
        plan_ = plan;
    return true;
}

bool Guest::hear(const Snapshot& snapshot) {
    if (state_ != State::Inside)
        return false;
    heardAt_ = now_;
    const bool wasMending = std::exchange(isMending_, false);
    if (match_ && match_->number() == snapshot.match) {
        if (!match_->hasEnded()) {
            news_.wasMended = news_.wasMended || wasMending;
            return match_->mend(snapshot);
        }
        if (match_->isSettled())
            return true;
    }
    endMatch();
    match_ = GuestMatch::from(snapshot, self_);
    if (match_)
        news_.matches.push_back(match_);
    return match_ != nullptr;
}

bool Guest::hear(const Pulse& pulse) {
    // A pulse may overtake the snapshot that it follows.
    if (state_ != State::Inside || !match_)
        return true;
    heardAt_ = now_;
    if (!isMending_ && !match_->follow(pulse)) {
        isMending_ = true;
        ++differences_;
        send(Request{Request::Type::Mend});
    }
    return true;
}

bool Guest::hear(const Cheer& cheer) {
    if (state_ == State::Inside)
        news_.cheers.push_back(cheer);
    return state_ == State::Inside;
}

void Guest::watchTheClock() {
    const bool isSilent = now_ - heardAt_ > longestSilence;
    if (state_ == State::Inside) {
        // If nothing is being played, the host no longer has the match.
        if (match_ && !match_->hasEnded() && isSilent)
            lobby_.isPlaying ? dial(State::Redialling, timeToComeBack) : endMatch();
    } else if (state_ == State::Dialling && peer_ && (join_.pass.empty() || isSilent)) {
        // The host says nothing to someone who waits for the leader.
        state_ = State::Knocking;
        givesUpAt_ = now_ + timeToBeLetIn + timeToAnswer;
    } else if (state_ != State::Gone && now_ >= givesUpAt_) {
        if (state_ == State::Redialling)
            giveUp(hasMetOtherHost_ ? Trouble::HostLeft : Trouble::Lost);
        else
            giveUp(hasMetOtherHost_ ? Trouble::WrongInvite : Trouble::NoAnswer);
    }
}

void Guest::dial(State state, Time allowed) {
    state_ = state;
    trouble_.reset();
    peer_.reset();
    hasMetOtherHost_ = false;
    givesUpAt_ = now_ + allowed;
    dialler_.dial();
}

void Guest::giveUp(std::optional<Trouble> trouble) {
    state_ = State::Gone;
    trouble_ = trouble;
    endMatch();
    if (peer_)
        dialler_.close(*std::exchange(peer_, std::nullopt));
    dialler_.flush();
}

void Guest::endMatch() {
    isMending_ = false;
    if (match_)
        match_->end();
}

void Guest::sendChanges() {
    if (state_ != State::Inside || (!hasNewEntry_ && !hasNewPlan_))
        return;
    changesDueAt_ = now_ + shortestChangeGap;
    if (std::exchange(hasNewEntry_, false))
        send(join_.entry);
    if (std::exchange(hasNewPlan_, false)) {
        ++plansUnanswered_;
        send(plan_);
    }
}

void Guest::send(const Message& message, Delivery delivery) {
    if (peer_)
        dialler_.send(*peer_, encode(message), delivery);
}

} // namespace serpentine::net
