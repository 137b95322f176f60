#include "core/net/venue.h"

#include "core/base/text.h"

#include <algorithm>
#include <set>

namespace serpentine::net {
namespace {

/// It takes as long wherever the first difference is, so the time gives nothing away.
bool isSameSecret(std::string_view offered, std::string_view secret) {
    if (offered.size() != secret.size())
        return false;
    int difference = 0;
    for (std::size_t place = 0; place < secret.size(); ++place)
        difference |= offered[place] ^ secret[place];
    return difference == 0;
}

void numberEqualNames(std::vector<Member>& members) {
    // In characters of up to four bytes, with room for the number.
    constexpr std::size_t longestStem = longestName / 4 - 1;
    std::set<std::string> taken;
    for (Member& member : members)
        for (Person& person : member.entry.people) {
            const std::string stem(
                firstCharacters(person.name, longestStem).substr(0, longestName - 4));
            for (int number = 2; !taken.insert(lowerCased(person.name)).second && !stem.empty();
                 ++number)
                person.name = stem + ' ' + std::to_string(number);
        }
}

} // namespace

Venue::Venue(Chance chance, bool hasOwner)
    : chance_(std::move(chance)), hasOwner_(hasOwner), pass_(newSecret()) {}

Venue::Guest* Venue::find(MemberId id) {
    const auto found = std::ranges::find(guests_, id, &Guest::id);
    return found == guests_.end() ? nullptr : &*found;
}

MemberId Venue::leader() const {
    const auto found = std::ranges::find_if(
        guests_, [this](const Guest& guest) { return guest.peer || hasOwner_; });
    return found == guests_.end() ? 0 : found->id;
}

bool Venue::isInvited(const Join& join) const {
    return isSameSecret(join.pass, pass_);
}

bool Venue::isBarred(const std::string& address) const {
    return std::ranges::count(barred_, address) > 0;
}

Venue::Guest* Venue::holderOf(const std::string& token) {
    const auto found = std::ranges::find_if(
        guests_, [&token](const Guest& guest) { return isSameSecret(token, guest.token); });
    return found == guests_.end() ? nullptr : &*found;
}

std::vector<Venue::Guest*> Venue::namesakesOf(const Entry& entry, const std::string& address) {
    std::vector<Guest*> namesakes;
    for (Guest& guest : guests_)
        if (guest.address == address &&
            std::ranges::equal(guest.entry.people, entry.people, {}, &Person::name, &Person::name))
            namesakes.push_back(&guest);
    return namesakes;
}

Venue::Guest* Venue::add(const Entry& entry, const std::string& address) {
    if (std::ssize(guests_) == mostMembers)
        return nullptr;
    return &guests_.emplace_back(Guest{++lastId_, entry, newSecret(), address});
}

void Venue::expel(MemberId id) {
    if (const Guest* guest = find(id); guest && !isBarred(guest->address))
        barred_.push_back(guest->address);
    std::erase_if(guests_, [id](const Guest& guest) { return guest.id == id; });
    pass_ = newSecret();
}

void Venue::forgetThoseAway(Time now) {
    std::erase_if(guests_,
                  [now](const Guest& guest) { return !guest.peer && guest.awayUntil <= now; });
}

void Venue::clearReadiness() {
    for (Guest& guest : guests_)
        guest.isReady = false;
}

std::vector<Member> Venue::members(int room) const {
    std::vector<Member> members;
    members.reserve(guests_.size());
    for (const Guest& guest : guests_)
        members.push_back({guest.id, guest.entry, 0, guest.isReady, !guest.peer});
    for (int person = 0; person < mostPeopleAtAComputer; ++person)
        for (Member& member : members)
            if (room > 0 && !member.isAway && !member.entry.onlyWatches &&
                person < std::ssize(member.entry.people)) {
                ++member.seats;
                --room;
            }
    numberEqualNames(members);
    return members;
}

int Venue::seatsTaken(int room) const {
    int seats = 0;
    for (const Member& member : members(room))
        seats += member.seats;
    return seats;
}

std::string Venue::newSecret() const {
    std::string secret;
    while (secret.size() < passBytes)
        secret += static_cast<char>(chance_());
    return secret;
}

} // namespace serpentine::net
