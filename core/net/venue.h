#pragma once

#include "core/net/messages.h"
#include "core/net/protocol.h"
#include "core/net/transport.h"

#include <functional>

namespace serpentine::net {

/// Gives numbers that nobody can foresee.
using Chance = std::function<std::uint64_t()>;

/// Who belongs to a host's lobby, who may come in, and who would get a seat.
class Venue {
public:
    struct Guest {
        MemberId id = 0;
        Entry entry;
        std::string token;
        std::string address;
        std::optional<PeerId> peer; ///< Nothing while it is away.
        Time awayUntil{};           ///< When it is forgotten, unless a match is being played.
        bool isReady = true;
    };

    /// With an owner, the first member leads even while they are away.
    Venue(Chance chance, bool hasOwner);

    const std::string& pass() const { return pass_; }
    const std::vector<Guest>& guests() const { return guests_; }
    Guest* find(MemberId id);
    /// The first to have joined of those who are here; 0 if nobody is.
    MemberId leader() const;

    bool isInvited(const Join& join) const;
    bool isBarred(const std::string& address) const;
    Guest* holderOf(const std::string& token);
    /// The members with this address and these names, one of whom a program that was started again
    /// would be.
    std::vector<Guest*> namesakesOf(const Entry& entry, const std::string& address);
    /// Null if the lobby is full.
    Guest* add(const Entry& entry, const std::string& address);
    /// It cannot come back, since the invite changes and its address is barred.
    void expel(MemberId id);
    void forgetThoseAway(Time now);
    void clearReadiness();

    /// Everyone gets a first seat before anyone gets a second. Equal names get numbers.
    std::vector<Member> members(int room) const;
    int seatsTaken(int room) const;

private:
    std::string newSecret() const;

    Chance chance_;
    bool hasOwner_;
    std::string pass_;
    std::vector<Guest> guests_;
    std::vector<std::string> barred_;
    MemberId lastId_ = 0;
};

} // namespace serpentine::net
