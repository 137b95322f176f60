#pragma once

#include "core/session/snake/bot_games.h"

namespace serpentine {

/// The score that a Daily is measured against: the Easy bot's.
inline int snakeParOf(const snake::Rules& rules, const snake::Arena& arena, std::uint64_t seed,
                      const std::function<bool()>& cancelled = {}) {
    return snake::botGame(rules, arena, seed,
                          {.strength = snake::Strength::Easy, .cancelled = cancelled})
        .score;
}

} // namespace serpentine
