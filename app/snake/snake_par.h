#pragma once

#include "core/snake/bot_game.h"

namespace serpentine {

/// The score that a Daily is measured against: the Easy bot's.
inline int snakeParOf(const snake::Rules& rules, const snake::Arena& arena, std::uint64_t seed,
                      const std::function<bool()>& cancelled = {}) {
    return snake::botGameUnder(rules, arena, seed,
                               {.strength = snake::Strength::Easy, .cancelled = cancelled})
        .score;
}

} // namespace serpentine
