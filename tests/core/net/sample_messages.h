#pragma once

#include "core/net/messages.h"

namespace serpentine {

/// One of each type, in the order of their tags, with no field at its default.
inline std::vector<net::Message> sampleMessages() {
    using namespace net;
    const std::string secret = "0123456789abcdef";
    const Person zoe{"Zoë <b>", "tiger cherries", "fox", "hammer"};
    const Entry entry{{zoe, {"Ben"}}, true};
    const std::vector<Input> inputs{{0, "go"}, {7, "up", 5}, {7, "c3-c4", 1}, {300, "left", 2}};
    return {
        Join{secret, secret, entry, true, 4},
        entry,
        Request{Request::Type::Remove, 300},
        Turns{2, 123'456, 17, 4, inputs},
        Welcome{3, secret},
        Farewell::Removed,
        Lobby{{{3, entry, 2, true, true}}, 3, {{9, "Cleo"}}, secret, 6, 2, true},
        Snapshot{1, 2, "serpentine: replay 3\n", {{3, zoe}}, inputs, 301, 0xfedc'ba98'7654'3210},
        Pulse{2, 99'000, 17, inputs, 301, 0x0123'4567'89ab'cdef, 52, -4'000, 9, 2, 1, true},
        Cheer{Emote::GoodGame, 3},
        MatchPlan{"snake", {"small", "large"}, 5, 3, 15, 2, 1}};
}

} // namespace serpentine
