#pragma once

#include "core/net/allowance.h"
#include "core/net/guest_match.h"
#include "core/net/transport.h"

#include <utility>

namespace serpentine::net {

/// Why a guest is not, or no longer, in a lobby.
enum class Trouble : std::uint8_t {
    NoAnswer,
    OtherVersion,
    WrongInvite,
    Full,
    NotLetIn,
    Removed,
    HostLeft,
    Lost,      ///< The host fell silent, and could not be reached again.
    Replaced,  ///< The same member has joined from somewhere else.
    OutOfStep, ///< The match plays differently here, or the host breaks the protocol.
};

/// One computer's side of playing together. It has no clock, and trusts nothing that it is sent.
class Guest {
public:
    enum class State : std::uint8_t {
        Dialling,
        Knocking, ///< It waits for the leader to let it in.
        Inside,
        Redialling,
        Gone, ///< See `trouble`, unless it left.
    };

    /// What one call of `advance` has brought.
    struct News {
        std::vector<Cheer> cheers;
        /// Each match once, as it begins or is joined. It is kept up to date until it has ended.
        std::vector<std::shared_ptr<GuestMatch>> matches;
        bool wasMended = false;
    };

    /// Starts dialling. The dialler must outlive it.
    Guest(Dialler& dialler, Join join);
    ~Guest();

    /// Takes in what has arrived, moves the match on, and sends what is due.
    News advance(Time elapsed);
    /// Sends a turn that was just submitted, without waiting for `advance`.
    void flush();
    /// Says goodbye. Destroying the guest does so too.
    void leave();
    /// After trouble, dials again as the same member.
    void retry();

    State state() const { return state_; }
    std::optional<Trouble> trouble() const { return trouble_; }
    /// After `Trouble::OtherVersion`.
    const std::string& hostsRelease() const { return hostsRelease_; }
    MemberId self() const { return self_; }
    bool leads() const { return state_ == State::Inside && lobby_.leader == self_; }
    const Lobby& lobby() const { return lobby_; }
    /// Its game is empty until the host has named one that this build can play.
    const MatchPlan& plan() const { return plan_; }
    const Entry& entry() const { return join_.entry; }
    /// How often the match was found to differ from the host's.
    int differences() const { return differences_; }

    void setEntry(Entry entry);
    /// For the leader. The host answers a plan that it refuses with the one that stands.
    void setPlan(MatchPlan plan);
    void request(Request request);
    void cheer(Emote emote);

private:
    bool isListening() const;
    void handle(const TransportEvent& event);
    /// Each returns false for a message that an honest host would not send.
    bool hear(const Welcome& welcome);
    bool hear(Farewell farewell);
    bool hear(const Lobby& lobby);
    bool hear(const MatchPlan& plan);
    bool hear(const Snapshot& snapshot);
    bool hear(const Pulse& pulse);
    bool hear(const Cheer& cheer);
    bool hear(const auto& /*other*/) { return false; }

    void watchTheClock();
    void dial(State state, Time allowed);
    void giveUp(std::optional<Trouble> trouble);
    void endMatch();
    void sendChanges();
    void send(const Message& message, Delivery delivery = Delivery::Reliable);

    Dialler& dialler_;
    Join join_;
    State state_ = State::Dialling;
    std::optional<Trouble> trouble_;
    std::optional<PeerId> peer_;
    std::string hostsRelease_;
    bool hasMetOtherHost_ = false;
    Allowance allowance_{1000};
    MemberId self_ = 0;
    Lobby lobby_;
    MatchPlan plan_;
    std::shared_ptr<GuestMatch> match_;
    bool isMending_ = false;
    int differences_ = 0;
    News news_;
    bool hasNewEntry_ = false;
    bool hasNewPlan_ = false;
    int plansUnanswered_ = 0;
    Time now_{};
    Time heardAt_{};
    Time givesUpAt_{};
    Time changesDueAt_{};
};

} // namespace serpentine::net
