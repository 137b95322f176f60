#include "core/snake/checks/problems.h"

#include "core/snake/checks/challenge_problems.h"
#include "core/snake/checks/dead_ends.h"
#include "core/snake/checks/starts.h"
#include "core/snake/rules/terrain.h"

#include <algorithm>

namespace serpentine::snake {
namespace {

using Code = Problem::Code;

constexpr std::size_t mostOfAKind = 20;
constexpr int usualStepLimit = 300;

std::vector<Cell> cellsOf(const Portal& portal) {
    if (portal.type == Portal::Type::TwoWay && portal.exit)
        return {portal.entry, *portal.exit};
    return {portal.entry};
}

/// For each portal, whether it stands on a wall or on an earlier portal.
std::vector<bool> coveredPortals(const Arena& arena) {
    std::vector<bool> covered;
    Grid<bool> taken(arena.tiles.size());
    for (const Portal& portal : arena.portals) {
        bool clash = false;
        for (const Cell cell : cellsOf(portal)) {
            clash = clash || taken[cell] || traitsOf(arena.tiles[cell]).blocks;
            taken[cell] = true;
        }
        covered.push_back(clash);
    }
    return covered;
}

class Inspector {
public:
    explicit Inspector(const Arena& arena) : arena_(arena), terrain_(arena) {}

    std::vector<Problem> inspect() {
        checkStarts();
        checkPortals();
        // With no usable start nothing can be reached, and saying so would only be noise.
        if (terrain_.room() > 0) {
            checkRegions();
            checkFruit();
        }
        if (!arena_.starts.empty())
            for (Problem& problem : challengeProblems(arena_, terrain_))
                report(std::move(problem));
        std::vector<Problem> problems;
        for (const auto& kind : byCode_)
            problems.insert(problems.end(), kind.begin(), kind.end());
        for (Problem& problem : problems)
            if (problem.code == Code::UnreachableRegion)
                problem.values = {std::to_string(problem.cells.size())};
        std::ranges::stable_partition(problems, &Problem::blocksPlay);
        return problems;
    }

private:
    void report(Problem problem) {
        auto& kind = byCode_[static_cast<std::size_t>(problem.code)];
        if (kind.size() <= mostOfAKind)
            kind.push_back(std::move(problem));
        else
            kind.back().cells.insert(kind.back().cells.end(), problem.cells.begin(),
                                     problem.cells.end());
    }

    void checkStarts() {
        const auto& starts = arena_.starts;
        if (starts.empty())
            report({Code::NoStart});
        for (auto start = starts.begin(); start != starts.end(); ++start) {
            const Spot spot = terrain_.spotOf(start->cell);
            const std::string number = std::to_string(start - starts.begin() + 1);
            if (!terrain_.isOpen(spot) || terrain_.tileAt(spot) == Tile::Door ||
                std::ranges::find(starts, start->cell, &Start::cell) != start)
                report({Code::StartCovered, {start->cell}, {number}});
            else if (terrain_.step(spot, start->heading) == Terrain::blocked)
                report({Code::StartFacesWall, {start->cell}, {number}});
        }
    }

    void checkPortals() {
        Grid<bool> entered(terrain_.size());
        Grid<bool> survived(terrain_.size());
        for (const Cell cell : arena_.tiles.cells()) {
            const Spot spot = terrain_.spotOf(cell);
            for (const Direction heading : allDirections) {
                const auto portal = terrain_.portalAhead(cell, heading);
                if (!portal || !terrain_.isOpen(spot))
                    continue;
                entered[*portal] = true;
                if (terrain_.step(spot, heading) != Terrain::blocked)
                    survived[*portal] = true;
            }
        }
        const auto isFatal = [&](Cell cell) { return entered[cell] && !survived[cell]; };
        const std::vector<bool> covered = coveredPortals(arena_);
        for (std::size_t index = 0; const Portal& portal : arena_.portals) {
            const std::vector<Cell> cells = cellsOf(portal);
            const bool isCovered = covered[index++];
            if (portal.type != Portal::Type::Random && !portal.exit)
                report({Code::PortalWithoutExit, cells});
            else if (isCovered)
                report({Code::PortalCovered, cells});
            else if (std::ranges::any_of(cells, isFatal))
                report({Code::PortalExitBlocked, {portal.entry, *portal.exit}});
        }
    }

    void checkRegions() {
        // Barren cells are left out: a sealed room of them is deliberate decoration.
        Grid<bool> lost(terrain_.size());
        for (const Cell cell : lost.cells()) {
            const Spot spot = terrain_.spotOf(cell);
            lost[cell] = arena_.tiles[cell] == Tile::Floor && terrain_.isOpen(spot) &&
                         !terrain_.isReachable(spot);
        }
        for (const Cell cell : lost.cells())
            if (lost[cell])
                report({Code::UnreachableRegion, takeRegion(lost, cell)});
    }

    static std::vector<Cell> takeRegion(Grid<bool>& cells, Cell first) {
        std::vector<Cell> region{first};
        cells[first] = false;
        for (std::size_t done = 0; done < region.size(); ++done) {
            for (const Direction direction : allDirections) {
                const Cell next = neighbour(region[done], direction);
                if (cells.contains(next) && cells[next]) {
                    cells[next] = false;
                    region.push_back(next);
                }
            }
        }
        return region;
    }

    bool isFreeAtFirst(Cell cell) const {
        return terrain_.isReachable(terrain_.spotOf(cell)) && arena_.tiles[cell] != Tile::Door &&
               std::ranges::count(arena_.starts, cell, &Start::cell) == 0 &&
               std::ranges::count(arena_.patrols, cell, &Patrol::cell) == 0;
    }

    void checkFruit() {
        int fertile = 0;
        for (Spot spot = 0; spot < terrain_.size().area(); ++spot)
            fertile += terrain_.bearsFruit(spot) ? 1 : 0;
        if (fertile == 0 || terrain_.room() == 1)
            report({Code::NoRoomForFruit});

        std::vector<Cell> misplaced = arena_.firstFruit;
        std::erase_if(misplaced, [this](Cell cell) { return isFreeAtFirst(cell); });
        if (!misplaced.empty())
            report({Code::FirstFruitUnreachable, std::move(misplaced)});

        if (std::vector<Cell> cells = deadEndsOf(arena_); !cells.empty()) {
            const std::string count = std::to_string(cells.size());
            report({Code::DeadEnds, std::move(cells), {count}});
        }

        const int most = std::max(terrain_.room() - arena_.startLength, 0);
        if (arena_.fruitGoal > most && !arena_.bonuses.shrink)
            report(
                {Code::GoalTooHigh, {}, {std::to_string(arena_.fruitGoal), std::to_string(most)}});
    }

    const Arena& arena_;
    Terrain terrain_;
    std::array<std::vector<Problem>, static_cast<std::size_t>(Code::NoRivals) + 1> byCode_;
};

/// The last start on a cell: of two that share one, that is the one at fault.
auto lastStartOn(Arena& arena, Cell cell) {
    return std::ranges::find(arena.starts.rbegin(), arena.starts.rend(), cell, &Start::cell);
}

void uncoverStart(Arena& arena, Cell cell) {
    const auto start = lastStartOn(arena, cell);
    if (traitsOf(arena.tiles[cell]).blocks || arena.tiles[cell] == Tile::Door)
        arena.tiles[cell] = Tile::Floor;
    else if (start != arena.starts.rend())
        arena.starts.erase(std::next(start).base());
}

void turnStart(Arena& arena, Cell cell) {
    if (const auto start = lastStartOn(arena, cell); start != arena.starts.rend())
        start->heading = clearestHeading(Terrain(arena), cell).value_or(start->heading);
}

void removePortals(Arena& arena, const Problem& problem) {
    Grid<bool> marked(arena.tiles.size());
    for (const Cell cell : problem.cells)
        marked[cell] = true;
    const std::vector<bool> covered = coveredPortals(arena);
    std::vector<Portal> kept;
    for (std::size_t index = 0; index < arena.portals.size(); ++index) {
        const Portal& portal = arena.portals[index];
        const bool faulty = problem.code == Code::PortalCovered
                                ? covered[index]
                                : portal.type != Portal::Type::Random && !portal.exit;
        if (!faulty || !marked[portal.entry])
            kept.push_back(portal);
    }
    arena.portals = std::move(kept);
}

void removePatrols(Arena& arena, const std::vector<Cell>& cells) {
    std::erase_if(arena.patrols,
                  [&cells](Patrol patrol) { return std::ranges::count(cells, patrol.cell) > 0; });
}

void replaceTiles(Arena& arena, const std::vector<Cell>& cells, Tile from, Tile to) {
    for (const Cell cell : cells)
        if (arena.tiles[cell] == from)
            arena.tiles[cell] = to;
}

} // namespace

std::vector<Problem> findProblems(const Arena& arena) {
    return Inspector(arena).inspect();
}

bool isPlayable(const Arena& arena) {
    return std::ranges::none_of(findProblems(arena), &Problem::blocksPlay);
}

std::optional<Arena> fixed(const Arena& arena, const Problem& problem) {
    Arena result = arena;
    switch (problem.code) {
    case Code::NoStart: result = withStarts(arena, 1).value_or(arena); break;
    case Code::StartCovered: uncoverStart(result, problem.cells.front()); break;
    case Code::StartFacesWall: turnStart(result, problem.cells.front()); break;
    case Code::PortalWithoutExit:
    case Code::PortalCovered: removePortals(result, problem); break;
    case Code::PortalExitBlocked:
        replaceTiles(result, problem.cells, Tile::Wall, Tile::Floor);
        break;
    case Code::UnreachableRegion:
        replaceTiles(result, problem.cells, Tile::Floor, Tile::Wall);
        break;
    case Code::FirstFruitUnreachable:
        for (const Cell cell : problem.cells)
            std::erase(result.firstFruit, cell);
        break;
    case Code::GoalTooHigh:
        result.fruitGoal = std::max(Terrain(arena).room() - arena.startLength, 0);
        break;
    case Code::DeadEnds: sealDeadEnds(result); break;
    case Code::SwitchWithoutDoor:
        replaceTiles(result, problem.cells, Tile::Switch, Tile::Floor);
        break;
    case Code::PatrolStuck: removePatrols(result, problem.cells); break;
    case Code::ExitUnused: result.aim = Aim::Exit; break;
    case Code::RivalsWithoutStarts:
        result = withStarts(arena, 1 + arena.rivals).value_or(arena);
        break;
    case Code::NoStepLimit: result.stepLimit = usualStepLimit; break;
    case Code::NoRivals:
        result.rivals = 1;
        result = withStarts(result, 2).value_or(arena);
        break;
    case Code::NoRoomForFruit:
    case Code::DoorWithoutSwitch:
    case Code::DoorsShutIn:
    case Code::ExitTooFar:
    case Code::MirrorUneven:
    case Code::ReflectionBlocked:
    case Code::NoExit: break;
    }
    return result == arena ? std::nullopt : std::optional(std::move(result));
}

} // namespace serpentine::snake
