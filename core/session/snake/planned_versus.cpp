#include "core/session/snake/planned_versus.h"

#include "core/session/snake/snake_setup.h"
#include "core/snake/checks/match_arena.h"
#include "core/snake/checks/problems.h"
#include "core/snake/checks/starts.h"
#include "core/snake/formats/arena_text.h"

namespace serpentine::snake {

Result<int> roomIn(const MatchPlan& plan) {
    Result<int> room = Fault{FaultCode::Empty};
    for (const std::string& board : plan.boards) {
        const auto read = parseArena(board);
        if (!read)
            return read.error();
        const Arena arena = asMatchArena(*read);
        int snakes = isPlayable(arena) ? mostSnakes : 0;
        while (snakes >= 2 && !withStarts(arena, snakes))
            --snakes;
        if (snakes < 2)
            return Fault{FaultCode::Unplayable};
        room = snakes;
    }
    return room;
}

Setup plannedVersus(const MatchPlan& plan, const MatchTurnout& turnout) {
    const auto people = static_cast<int>(turnout.boosters.size());
    const Lineup lineup{.people = people,
                        .bots = std::clamp(plan.bots, people == 1 ? 1 : 0, *roomIn(plan) - people),
                        .strength = static_cast<Strength>(plan.strength),
                        .rounds = plan.rounds};
    Arena arena;
    for (const std::string& board : plan.boards) {
        arena = asMatchArena(*parseArena(board));
        if (std::ssize(arena.starts) >= lineup.snakes())
            break;
    }
    arena.speed = static_cast<Speed>(plan.speed);
    return matchOn(arena, lineup, turnout.seed, static_cast<Contest>(plan.contest));
}

} // namespace serpentine::snake
