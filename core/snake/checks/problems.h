#pragma once

#include "core/snake/rules/arena.h"

#include <string>
#include <vector>

namespace serpentine::snake {

/// Something wrong with an arena. Each comment lists the values that go with the code.
struct Problem {
    enum class Code : std::uint8_t {
        // These make the arena unplayable.
        NoStart,           ///< none
        StartCovered,      ///< the start's number, from 1; it is on a wall, a portal or a start
        PortalWithoutExit, ///< none
        NoRoomForFruit,    ///< none
        // These are only warnings.
        StartFacesWall,        ///< the start's number, from 1
        PortalCovered,         ///< none; it is on a wall or another portal
        PortalExitBlocked,     ///< none; whatever enters it dies
        UnreachableRegion,     ///< the number of cells
        FirstFruitUnreachable, ///< none
        GoalTooHigh,           ///< the goal, the most fruit that there is room for
        DeadEnds,              ///< the number of cells
        DoorWithoutSwitch,     ///< none
        SwitchWithoutDoor,     ///< none
        DoorsShutIn,           ///< none; from here a snake can never get back to the rest
        PatrolStuck,           ///< none; it is on something, or has nowhere to go
        ExitUnused,            ///< none; the aim is not the exit
        ExitTooFar,            ///< the step limit, the fewest steps
        MirrorUneven,          ///< none; there is no matching portal opposite this one
        // These also make the arena unplayable.
        RivalsWithoutStarts, ///< the starts needed
        ReflectionBlocked,   ///< none; the cell opposite the start is taken
        NoExit,              ///< none
        NoStepLimit,         ///< none
        NoRivals,            ///< none
    };

    Code code = Code::NoStart;
    std::vector<Cell> cells; ///< What to mark on the board; may be empty.
    std::vector<std::string> values;

    friend bool operator==(const Problem&, const Problem&) = default;

    bool blocksPlay() const {
        return code <= Code::NoRoomForFruit || code >= Code::RivalsWithoutStarts;
    }
};

/// Those that block play come first. Past twenty of a kind, one problem stands for all the rest.
std::vector<Problem> findProblems(const Arena& arena);

bool isPlayable(const Arena& arena);

/// The arena with one of its problems put right, where there is an obvious way.
std::optional<Arena> fixed(const Arena& arena, const Problem& problem);

} // namespace serpentine::snake
