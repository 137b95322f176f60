#pragma once

#include "core/base/random.h"
#include "core/session/session.h"

#include <string_view>

namespace serpentine {

/// Gives a game of either kind this many chances to take an input, with ticks in between.
void playAtRandom(Session& session, Random random, int turns);

/// Reads bytes as a file with this suffix, writes what it read, and plays it. False if the bytes
/// were refused; throws std::logic_error if anything that was accepted breaks a promise.
bool parseAndPlay(std::string_view suffix, std::string_view bytes);

} // namespace serpentine
