#pragma once

#include "core/gems/engine/finale.h"
#include "core/gems/rules/booster.h"

namespace serpentine::gems::engine {

/// Removes and swaps what a booster does. Some do neither: they belong to the Game.
template <int Side, typename Events>
Totals applyBoost(Engine<Side>& engine, Boost boost, Events& events) {
    using Set = CellSet<Side>;
    const int index = Set::indexOf(boost.cell);
    const auto hammer = [&](auto& removal) {
        if (engine.position().prisms().has(index))
            removal.firePrism(index, commonestColour(engine.position()));
        else
            removal.take(Set::only(index));
    };
    switch (boost.booster) {
    case Booster::Hammer: return engine.unleash(hammer, events);
    case Booster::Swap:
        return engine.swapFreely(Swap<Side>::of({boost.cell, boost.partner}), events);
    case Booster::Bomb:
        return engine.unleash([&](auto& removal) { removal.detonate(Set::only(index)); }, events);
    case Booster::Firework:
        return engine.unleash([&](auto& removal) { removal.burst(index); }, events);
    case Booster::Mix:
    case Booster::MoreMoves:
    case Booster::Magnet: break;
    }
    return {};
}

} // namespace serpentine::gems::engine
