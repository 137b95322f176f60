#pragma once

#include "core/base/random.h"
#include "core/gems/engine/engine.h"

/// The finale: the blasts that go off when a game is over.
namespace serpentine::gems::engine {

/// Detonates `count` random plain gems at once, as if they were bombs. Returns the points made.
template <int Side, typename Events>
int blastAtRandom(Engine<Side>& engine, int count, Random& random, Events& events) {
    CellSet<Side> chosen;
    for (auto rest = engine.position().plainGems(); count > 0 && rest.any(); --count) {
        CellSet<Side> from = rest;
        for (int skipped = random.below(rest.count()); skipped > 0; --skipped)
            from.dropFirst();
        chosen.flipIf(from.first(), true);
        rest -= chosen;
    }
    return engine.unleash([chosen](auto& removal) { removal.detonate(chosen); }, events).points;
}

template <int Side>
Colour commonestColour(const Position<Side>& position) {
    std::array<int, colourCount> counts{};
    for (int colour = 0; colour < colourCount; ++colour)
        counts[colour] = position.gemsOf(static_cast<Colour>(colour)).count();
    return static_cast<Colour>(std::ranges::max_element(counts) - counts.begin());
}

/// Sets off the specials on the board, then any new ones that result. Returns the points made.
template <int Side, typename Events>
int setOffSpecials(Engine<Side>& engine, Events& events) {
    // Limited, because with few colours every round makes new specials.
    constexpr int mostRounds = 3;
    const Position<Side>& position = engine.position();
    int points = 0;
    for (int round = 0; round < mostRounds; ++round) {
        const auto gems = position.specialGems() - position.fixed();
        if ((gems | position.prisms()).none())
            break;
        const auto setOff = [&](auto& removal) {
            for (const int prism : position.prisms())
                removal.firePrism(prism, commonestColour(position));
            removal.take(gems);
        };
        points += engine.unleash(setOff, events).points;
    }
    return points;
}

} // namespace serpentine::gems::engine
