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

    explicit Venue(Chance chance);

    const std::string& pass() const { return pass_; }
    const std::vector<Guest>& guests() const { return guests_; }
    Guest* find(MemberId id);
    /// The first to have joined of those who are here; 0 if nobody is.
    MemberId leader() const;

    bool isInvited(const Join& join) const;
    bool isBarred(const std::string& address) const;
    /// The member that this is: by its token, or else one that is away and had the same address and
    /// names, as after the program was started again. The second needs an invite or the leader.
    Guest* returning(const Join& join, const std::string& address, bool isLetIn);
    /// Null if the lobby is full.
    Guest* add(const Entry& entry, const std::string& address);
    /// It cannot come back, since the invite changes and its address may no longer knock.
    void expel(MemberId id);
    void forgetThoseAway(Time now);
    void clearReadiness();

    /// Everyone gets a first seat before anyone gets a second. Equal names get numbers.
    std::vector<Member> members(int room) const;

private:
    std::string newSecret() const;

    Chance chance_;
    std::string pass_;
    std::vector<Guest> guests_;
    std::vector<std::string> barred_;
    MemberId lastId_ = 0;
};

} // namespace serpentine::net
