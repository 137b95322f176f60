#include "core/net/catching_up.h"

#include "core/session/driver.h"
#include "core/session/session.h"

namespace serpentine::net {
namespace {

bool runUntil(Session& session, std::int64_t ticks) {
    Driver driver(session, {});
    while (session.ticks() < ticks)
        if (!session.clockRuns() || !driver.step())
            return false;
    return session.ticks() == ticks;
}

} // namespace

std::uint64_t digestOf(const Session& session) {
    return Random::mixed(session.digest()) ^ session.checksum();
}

bool catchUp(Session& session, std::span<const Input> inputs, std::int64_t ticks) {
    for (const Input& input : inputs)
        if (!runUntil(session, input.tick) || !session.input({input.seat, input.action}))
            return false;
    return runUntil(session, ticks);
}

} // namespace serpentine::net
