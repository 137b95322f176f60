#pragma once

#include "core/session/recording.h"

#include <span>

namespace serpentine {
class Session;
}

namespace serpentine::net {

/// A hash of the whole state, and of every input that led to it.
std::uint64_t digestOf(const Session& session);

/// Lets ticks pass and applies the inputs, each at its tick, until `ticks` have passed in all.
/// False if the rules refuse any of it, which leaves the session part of the way.
bool catchUp(Session& session, std::span<const Input> inputs, std::int64_t ticks);

} // namespace serpentine::net
