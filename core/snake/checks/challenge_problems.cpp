#include "core/snake/checks/challenge_problems.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace serpentine::snake {
namespace {

/// A breadth-first search through an arena whose switches move the doors. A state is a spot
/// together with the position of the doors.
class DoorMaze {
public:
    static constexpr int unreached = -1;

    DoorMaze(const Arena& arena, const Terrain& terrain)
        : terrain_(terrain), timed_(arena.doorSteps > 0), area_(terrain.size().area()),
          steps_(2 * static_cast<std::size_t>(area_), unreached), sources_(steps_.size()) {
        const Spot start = terrain.spotOf(arena.starts.front().cell);
        std::vector<int> states{start};
        steps_[start] = 0;
        for (std::size_t done = 0; done < states.size(); ++done) {
            const int state = states[done];
            for (const int next : successors(state)) {
                sources_[next].push_back(state);
                if (steps_[next] == unreached) {
                    steps_[next] = steps_[state] + 1;
                    states.push_back(next);
                }
            }
        }
    }

    /// The shortest distance to a tile of this kind, with the doors in either position.
    std::optional<int> fewestStepsTo(Tile tile) const {
        std::optional<int> fewest;
        for (int state = 0; state < std::ssize(steps_); ++state)
            if (steps_[state] != unreached && terrain_.tileAt(state % area_) == tile)
                fewest = std::min(fewest.value_or(steps_[state]), steps_[state]);
        return fewest;
    }

    /// The cells where a snake may find itself with no way to any switch.
    std::vector<Cell> traps() const {
        std::vector<bool> escapes(steps_.size());
        std::vector<int> states;
        for (int state = 0; state < std::ssize(steps_); ++state)
            if (terrain_.tileAt(state % area_) == Tile::Switch)
                states.push_back(state);
        while (!states.empty()) {
            const int state = states.back();
            states.pop_back();
            if (!escapes[state])
                states.insert(states.end(), sources_[state].begin(), sources_[state].end());
            escapes[state] = true;
        }
        const auto isTrap = [&](int state) {
            return steps_[state] != unreached && !escapes[state];
        };
        std::vector<Cell> cells;
        for (Spot spot = 0; spot < area_; ++spot)
            if (terrain_.bearsFruit(spot) && (isTrap(spot) || isTrap(spot + area_)))
                cells.push_back(terrain_.cellOf(spot));
        return cells;
    }

private:
    std::vector<int> successors(int state) const {
        const Spot spot = state % area_;
        const bool switched = state >= area_;
        std::vector<int> states;
        if (timed_ && switched)
            states.push_back(spot);
        for (const Direction way : allDirections) {
            const Spot next = terrain_.step(spot, way);
            if (next < 0 || terrain_.tileAt(next) == (switched ? Tile::OpenDoor : Tile::Door))
                continue;
            const bool presses =
                terrain_.tileAt(next) == Tile::Switch && terrain_.tileAt(spot) != Tile::Switch;
            states.push_back(next + ((presses ? timed_ || !switched : switched) ? area_ : 0));
        }
        return states;
    }

    const Terrain& terrain_;
    bool timed_;
    int area_;
    std::vector<int> steps_;
    std::vector<std::vector<int>> sources_;
};

class ChallengeInspector {
public:
    ChallengeInspector(const Arena& arena, const Terrain& terrain)
        : arena_(arena), terrain_(terrain) {}

    std::vector<Problem> inspect() {
        checkDoors();
        checkPatrols();
        checkAim();
        checkExit();
        checkMirror();
        return std::move(problems_);
    }

private:
    using enum Problem::Code;

    std::vector<Cell> reachable(Tile tile) const {
        std::vector<Cell> cells;
        for (const Cell cell : arena_.tiles.cells())
            if (arena_.tiles[cell] == tile && terrain_.isReachable(terrain_.spotOf(cell)))
                cells.push_back(cell);
        return cells;
    }

    /// A random portal makes the results of DoorMaze unreliable.
    bool hasRandomPortal() const {
        return std::ranges::count(arena_.portals, Portal::Type::Random, &Portal::type) > 0;
    }

    void checkDoors() {
        const std::vector<Cell> switches = reachable(Tile::Switch);
        if (terrain_.doors().empty()) {
            if (!switches.empty())
                problems_.push_back({SwitchWithoutDoor, switches});
        } else if (switches.empty()) {
            problems_.push_back({DoorWithoutSwitch, {terrain_.cellOf(terrain_.doors().front())}});
        } else if (const auto traps = DoorMaze(arena_, terrain_).traps();
                   !traps.empty() && !hasRandomPortal()) {
            problems_.push_back({DoorsShutIn, traps});
        }
    }

    void checkPatrols() {
        for (const Patrol patrol : arena_.patrols) {
            const Spot spot = terrain_.spotOf(patrol.cell);
            const auto isOpen = [&](Direction way) {
                return terrain_.step(spot, way) >= 0 && !terrain_.portalAhead(patrol.cell, way);
            };
            if (!terrain_.isOpen(spot) || terrain_.tileAt(spot) == Tile::Door ||
                std::ranges::count(arena_.starts, patrol.cell, &Start::cell) > 0 ||
                std::ranges::count(arena_.patrols, patrol.cell, &Patrol::cell) > 1 ||
                !(isOpen(patrol.heading) || isOpen(opposite(patrol.heading))))
                problems_.push_back({PatrolStuck, {patrol.cell}});
        }
    }

    void checkAim() {
        if (std::ssize(arena_.starts) <= arena_.rivals)
            problems_.push_back({RivalsWithoutStarts, {}, {std::to_string(1 + arena_.rivals)}});
        if ((arena_.aim == Aim::Survive || arena_.aim == Aim::Outscore) && arena_.stepLimit == 0)
            problems_.push_back({NoStepLimit});
        if (arena_.aim == Aim::Outscore && arena_.rivals == 0)
            problems_.push_back({NoRivals});
    }

    void checkExit() {
        const std::vector<Cell> exits = reachable(Tile::Exit);
        if ((arena_.aim == Aim::Exit) == exits.empty()) {
            problems_.push_back({exits.empty() ? NoExit : ExitUnused, exits});
            return;
        }
        // A warp and a reflection may each find a shorter way.
        if (exits.empty() || arena_.stepLimit == 0 || hasRandomPortal() ||
            arena_.variants.has(Variant::Warp) || arena_.variants.has(Variant::Mirror))
            return;
        if (const auto steps = DoorMaze(arena_, terrain_).fewestStepsTo(Tile::Exit);
            steps > arena_.stepLimit)
            problems_.push_back(
                {ExitTooFar, exits, {std::to_string(arena_.stepLimit), std::to_string(*steps)}});
    }

    void checkMirror() {
        if (!terrain_.isMirrored())
            return;
        const Spot spot = terrain_.across(terrain_.spotOf(arena_.starts.front().cell));
        const auto taken = arena_.starts | std::views::take(1 + arena_.rivals);
        if (!terrain_.isOpen(spot) || terrain_.tileAt(spot) == Tile::Door ||
            std::ranges::count(taken, terrain_.cellOf(spot), &Start::cell) > 0)
            problems_.push_back({ReflectionBlocked, {terrain_.cellOf(spot)}});
        std::set<Cell> uneven;
        for (const Cell cell : arena_.tiles.cells())
            for (const Direction way : allDirections)
                if (const auto portal = terrain_.portalAhead(cell, way);
                    portal && !keepsOpposite(terrain_.spotOf(cell), way))
                    uneven.insert(*portal);
        if (!uneven.empty())
            problems_.push_back({MirrorUneven, {uneven.begin(), uneven.end()}});
    }

    /// A snake and its reflection that take this step are opposite each other afterwards, or dead.
    bool keepsOpposite(Spot from, Direction way) const {
        const Spot own = terrain_.step(from, way);
        const Spot other = terrain_.step(terrain_.across(from), opposite(way));
        return !terrain_.isReachable(from) || own == Terrain::blocked ||
               other == Terrain::blocked || (own >= 0 && other == terrain_.across(own));
    }

    const Arena& arena_;
    const Terrain& terrain_;
    std::vector<Problem> problems_;
};

} // namespace

std::vector<Problem> challengeProblems(const Arena& arena, const Terrain& terrain) {
    return ChallengeInspector(arena, terrain).inspect();
}

} // namespace serpentine::snake
