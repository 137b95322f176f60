#pragma once

#include "core/net/allowance.h"
#include "core/net/match_summary.h"
#include "core/net/venue.h"

#include <memory>
#include <utility>

namespace serpentine::net {

class HostedMatch;

/// Runs a lobby and its matches for the guests that reach it. It has no player of its own: someone
/// who hosts from the window joins as its first guest. It has no clock, and waits for nobody.
class Host {
public:
    struct Terms {
        MatchPlan plan;        ///< It must be one that `GameKind::roomIn` accepts.
        int quorum = 0;        ///< If not 0, a match starts as soon as so many people are ready.
        int matches = 0;       ///< If not 0, it closes after so many.
        bool hasOwner = false; ///< The first to join keeps the lead.
    };

    /// The transport must outlive it.
    Host(Transport& transport, Terms terms, const Chance& chance);
    ~Host();

    /// Takes in what has arrived, plays for this long, and sends what is due.
    void advance(Time elapsed);
    /// Stops any match and tells everyone. Destroying the host does so too.
    void close();
    bool isClosed() const { return isClosed_; }

    /// As its leader sees it.
    const Lobby& lobby() const { return lobby_; }
    const MatchPlan& plan() const { return terms_.plan; }
    /// A match that has ended since the last call.
    std::optional<MatchSummary> takeEnded() { return std::exchange(ended_, std::nullopt); }
    /// How often a guest has reported a difference, which was then mended.
    int differences() const { return differences_; }

private:
    struct Connection {
        std::string address;
        Time expiresAt{}; ///< Unless it has become a member's.
        MemberId member = 0;
        std::optional<Join> knock;
        /// It is let in at `expiresAt`, when it is known whether a namesake has fallen silent.
        std::optional<Join> held;
        Allowance allowance{200};
        std::optional<Time> cheeredAt;
    };

    /// What is kept about an address for a moment, since dialling again makes a new connection.
    struct Caller {
        Allowance joins{200};
        Time mayKnockAt{};
    };

    void receive(PeerId peer, std::string_view bytes);
    /// Each returns false for a message that an honest guest would not send.
    bool hear(Venue::Guest& guest, const Entry& entry);
    bool hear(Venue::Guest& guest, const Request& request);
    bool hear(Venue::Guest& guest, const Turns& turns);
    bool hear(Venue::Guest& guest, const Cheer& cheer);
    bool hear(Venue::Guest& guest, const MatchPlan& plan);
    bool hear(Venue::Guest& /*guest*/, const auto& /*other*/) { return false; }
    void obeyLeader(const Request& request);

    void answerDoor(PeerId peer, const Join& join);
    void knock(PeerId peer, const Join& join);
    void letIn(PeerId peer, const Join& join, bool mayWait);
    void welcome(PeerId peer, const Join& join, Venue::Guest& guest);
    void tendDoor();
    bool hasSeatsFor(const Entry& entry) const;
    void sendAway(PeerId peer, Farewell farewell);
    void hangUp(PeerId peer, Time keptFor);

    int room() const { return terms_.quorum > 0 ? std::min(terms_.quorum, room_) : room_; }
    bool hasQuorum() const;
    void startMatch();
    void runMatch();
    void sendSnapshot(const Venue::Guest& guest, HostedMatch& match);
    void sendPulse(const Venue::Guest& guest, HostedMatch& match);
    void publishLobby();
    void send(PeerId peer, const Message& message, Delivery delivery = Delivery::Reliable);
    void sendToAll(const Message& message);

    Transport& transport_;
    Terms terms_;
    Chance chance_;
    int room_;
    Venue venue_;
    Lobby lobby_;
    bool hasNewcomer_ = false;
    std::map<PeerId, Connection> connections_;
    std::map<std::string, Caller> callers_;
    /// These stay after their end, for a guest who missed that.
    std::unique_ptr<HostedMatch> match_;
    std::unique_ptr<HostedMatch> matchBefore_;
    bool isPlaying_ = false;
    std::optional<MatchSummary> ended_;
    int epochs_ = 0;
    int differences_ = 0;
    Time now_{};
    Time attendedAt_{};
    bool isClosed_ = false;
};

} // namespace serpentine::net
