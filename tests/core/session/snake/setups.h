#pragma once

#include "core/session/games.h"
#include "core/session/snake/snake_setup.h"
#include "core/snake/formats/arena_text.h"

namespace serpentine {

inline Setup openSetup(snake::Mode mode, const char* size, const char* speed, std::uint64_t seed) {
    return currentSetup({.game = "snake",
                         .mode = std::string(traitsOf(mode).name),
                         .seed = seed,
                         .options = {{"size", size}, {"speed", speed}}});
}

} // namespace serpentine
