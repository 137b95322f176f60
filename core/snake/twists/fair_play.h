#pragma once

#include "core/snake/rules/playfield.h"

namespace serpentine::snake {

// What the twists ask before they put something in a snake's way. Each looks at a few cells only.

/// Whether some head could get to a spot in this many steps, were nothing in its way.
bool isWithinSteps(const Playfield& field, Spot spot, int steps);
/// Whether a snake would have too little time to avoid something that appeared on a spot.
bool isTooSudden(const Playfield& field, Spot spot);

/// A bar here would have open ground all round it, so it can never help to shut anything in.
bool mayStandAlone(const Playfield& field, Spot spot);
/// A bar here may touch others, but closes no way and leaves no dead end.
bool mayJoinOthers(const Playfield& field, Spot spot);

/// The steps, up to `most`, that a snake and its partner can take that way with nothing there.
int freeRun(const Playfield& field, int snake, Direction heading, int most);
/// Lets a snake whose head is somewhere new wait, facing away from danger if it can.
void catchBreath(Playfield& field, int snake);

/// Calls `act` with the index of a snake, and with that of its partner if it has one.
template <typename Act>
void withPartner(const Playfield& field, int snake, const Act& act) {
    act(snake);
    if (const auto partner = field.snakes()[snake].partner)
        act(*partner);
}

} // namespace serpentine::snake
