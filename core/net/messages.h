#pragma once

#include "core/net/protocol.h"
#include "core/session/match_plan.h"
#include "core/session/recording.h"

#include <variant>

/// All that a host and a guest say to each other. Times are milliseconds on the sender's clock.
namespace serpentine::net {

using MemberId = int;

/// Apart from the name, these are lower-case words that the protocol passes on without knowing.
struct Person {
    std::string name;
    std::string look; ///< As in `Recording::looks`.
    std::string avatar;
    std::string booster;

    bool operator==(const Person&) const = default;
};

/// What a guest says of itself. It is sent again whenever it changes.
struct Entry {
    std::vector<Person> people; ///< At least one.
    bool onlyWatches = false;

    bool operator==(const Entry&) const = default;
};

enum class Emote : std::uint8_t { Hello, GoodLuck, NiceOne, Oops, Laugh, GoodGame };
inline constexpr int emoteCount = 6;

// From a guest

struct Join {
    std::string pass;  ///< From the invite. Without one, the guest asks to be let in.
    std::string token; ///< From an earlier Welcome, to come back as the same member.
    Entry entry;
    bool needsSeat = false;  ///< It would rather be refused than watch.
    int unfinishedMatch = 0; ///< The number of one whose end it has not heard.

    bool operator==(const Join&) const = default;
};

/// A command that needs no more than a number.
struct Request {
    enum class Type : std::uint8_t {
        Play,    ///< The leader starts a match; anyone else is ready for one.
        Admit,   ///< For the leader. The number is that of a Knock.
        Decline, ///< Likewise.
        Remove,  ///< For the leader. The number is a member's.
        Mend,    ///< The match has gone out of step.
        Leave,
        Stop, ///< For the leader: ends the match where it is.
    };

    Type type = Type::Play;
    int number = 0;

    bool operator==(const Request&) const = default;
};

/// Every turn that the host is not known to have heard. It is also the guest's heartbeat.
struct Turns {
    int epoch = 0;
    std::int64_t sentAt = 0;
    int inputsSeen = 0;
    int first = 0; ///< How many turns of this epoch came before these.
    std::vector<Input> turns;

    bool operator==(const Turns&) const = default;
};

// From the host

struct Welcome {
    MemberId member = 0;
    std::string token;

    bool operator==(const Welcome&) const = default;
};

/// The last thing that a host says on a connection.
enum class Farewell : std::uint8_t { WrongInvite, Full, NotLetIn, Removed, HostLeft, Replaced };

struct Member {
    MemberId id = 0;
    Entry entry;
    int seats = 0; ///< How many of its people would play in the next match.
    bool isReady = false;
    bool isAway = false;

    bool operator==(const Member&) const = default;
};

/// Someone without an invite who waits at the door.
struct Knock {
    int id = 0;
    std::string name;

    bool operator==(const Knock&) const = default;
};

struct Lobby {
    std::vector<Member> members; ///< In the order in which they joined.
    MemberId leader = 0;
    std::vector<Knock> knocks; ///< Only the leader is told.
    std::string pass;
    int room = 0;   ///< How many can play at once.
    int quorum = 0; ///< If not 0, a match starts by itself with so many, and only then.
    bool isPlaying = false;

    bool operator==(const Lobby&) const = default;
};

struct Place {
    MemberId member = 0;
    Person person;

    bool operator==(const Place&) const = default;
};

/// Each member's first person, and then each one's second, so that adding one moves nobody else.
inline std::vector<Place> seatingOf(const std::vector<Member>& members) {
    std::vector<Place> places;
    for (int person = 0; person < mostPeopleAtAComputer; ++person)
        for (const Member& member : members)
            if (person < member.seats)
                places.push_back(
                    {member.id, member.entry.people[static_cast<std::size_t>(person)]});
    return places;
}

/// A match so far. It is sent as one begins, to whoever joins late, and to mend a difference.
struct Snapshot {
    int match = 0;
    int epoch = 0; ///< New for each Snapshot, so that what was sent before it can be told apart.
    std::string setup;         ///< A replay with no inputs.
    std::vector<Place> places; ///< One for each person's seat.
    std::vector<Input> inputs;
    std::int64_t ticks = 0;
    std::uint64_t digest = 0;

    bool operator==(const Snapshot&) const = default;
};

/// Where the match stands, with every input that the guest is not known to have.
struct Pulse {
    int epoch = 0;
    std::int64_t sentAt = 0;
    int first = 0; ///< How many inputs came before these.
    std::vector<Input> inputs;
    std::int64_t ticks = 0;
    std::uint64_t digest = 0;
    int untilNextTick = 0;
    /// The host's clock as the guest's last Turns arrived, less their `sentAt`.
    std::optional<std::int64_t> clockGap;
    int turnsHeard = 0;
    int turnsWaiting = 0; ///< Those of them whose tick has not come yet.
    int turnsLate = 0;
    bool isLast = false;

    bool operator==(const Pulse&) const = default;
};

// From either

/// The host fills in who it is from.
struct Cheer {
    Emote emote = Emote::Hello;
    MemberId from = 0;

    bool operator==(const Cheer&) const = default;
};

/// The place of each type in this list is its tag on the wire.
using Message = std::variant<Join, Entry, Request, Turns, Welcome, Farewell, Lobby, Snapshot, Pulse,
                             Cheer, MatchPlan>;

} // namespace serpentine::net
