#include "app/net/network.h"

#include "core/net/host.h"

namespace serpentine {

std::string_view ownRelease() {
    return SERPENTINE_VERSION;
}

std::optional<Poster> Poster::of(const net::Host& host) {
    std::optional<Poster> poster;
    int people = 0;
    for (const net::Member& member : host.lobby().members) {
        people += static_cast<int>(member.entry.people.size());
        if (member.id == host.lobby().leader)
            poster = {QString::fromStdString(member.entry.people.front().name),
                      QString::fromStdString(host.plan().game)};
    }
    if (poster)
        poster->people = people;
    return poster;
}

} // namespace serpentine
