#pragma once

#include "core/gems/rules/game.h"
#include "core/session/snake/bot_games.h"

/// A board under the rules that a player who brings it would get.
namespace serpentine::gems {

inline Game gameOn(const Design& design, std::uint64_t seed,
                   Progression progression = Progression::Flat, Turn* opening = nullptr) {
    return {oldestRulesFor(design), design, seed, progression, opening};
}

inline Board boardOn(const Design& design, std::uint64_t seed = 0, Turn* opening = nullptr) {
    return {oldestRulesFor(design), design, seed, opening};
}

} // namespace serpentine::gems

namespace serpentine::snake {

inline World worldOn(const Arena& arena, int snakes, std::uint64_t seed) {
    return {oldestRulesFor(arena), arena, snakes, seed};
}

inline BotGame botGameOn(const Arena& arena, std::uint64_t seed,
                         const BotGameOptions& options = {}) {
    return botGame(oldestRulesFor(arena), arena, seed, options);
}

} // namespace serpentine::snake
