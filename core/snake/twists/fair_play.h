#pragma once

#include "core/snake/rules/playfield.h"

namespace serpentine::snake {

// What the twists ask before they put something in a snake's way. Each looks at a few cells only.

/// Whether some head could get to a spot in this many steps, were nothing in its way.
bool isWithinSteps(const Playfield& field, Spot spot, int steps);
/// Whether a snake would have too little time to avoid something that appeared on a spot.
bool isTooSudden(const Playfield& field, Spot spot);

/// Whether an obstacle here would be fair and have open ground all round, so it traps nothing.
bool mayStandAlone(const Playfield& field, Spot spot);
/// Whether an obstacle here, which may touch others, blocks no path and makes no dead end.
bool mayJoinOthers(const Playfield& field, Spot spot);

/// The steps, up to `most`, that a snake and its partner can take that way with nothing there.
int freeRun(const Playfield& field, int snake, Direction heading, int most);
/// Pauses a snake whose head has been relocated, and turns it away from danger if possible.
void pauseAfterJump(Playfield& field, int snake);

/// Calls `act` with the index of a snake, and with that of its partner if it has one.
template <typename Act>
void withPartner(const Playfield& field, int snake, const Act& act) {
    act(snake);
    if (const auto partner = field.snakes()[snake].partner)
        act(*partner);
}

} // namespace serpentine::snake
