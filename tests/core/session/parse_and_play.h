#pragma once

#include "core/base/random.h"
#include "core/session/session.h"

#include <string_view>

namespace serpentine {

/// Gives a game of either kind this many chances to take an input, with ticks in between.
void playAtRandom(Session& session, Random random, int turns);

/// A code with a sound frame round any letters and digits, made as the manual describes.
std::string framedCode(char version, std::string_view body);

/// Reads bytes as a file with this suffix, as a chat "message", as the body of a "code" as a
/// message of the "protocol" or as the "greeting" before one, writes what it read, and plays it.
/// False if the bytes were refused; throws std::logic_error if anything that was accepted breaks a
/// promise.
bool parseAndPlay(std::string_view suffix, std::string_view bytes);

} // namespace serpentine
