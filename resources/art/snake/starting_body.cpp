#include "resources/art/snake/starting_body.h"

#include "core/snake/rules/world.h"

#include <set>

namespace serpentine {
namespace {

bool isUncoiling(const snake::Snake& snake, const snake::World& world) {
    const snake::Arena& arena = world.field().arena();
    const snake::Terrain& terrain = world.terrain();
    const Cell tail = snake.body.back().cell;
    const Cell start =
        snake.isReflection ? terrain.cellOf(terrain.across(terrain.spotOf(tail))) : tail;
    return snake.length() <= arena.startLength && !snake.vacated &&
           std::ranges::count(arena.starts, start, &snake::Start::cell) > 0;
}

} // namespace

int addStartingBody(std::vector<TrackCell>& track, const snake::World& world, int snake) {
    if (!isUncoiling(world.snakes()[snake], world))
        return 0;
    const snake::Terrain& terrain = world.terrain();
    const int length = world.snakes()[snake].length();
    const int wanted = world.field().arena().startLength - length;
    // A snake that sets off backwards has its body on the other side.
    if (length > 1 && track[length - 2].entered == opposite(track.back().entered))
        track.back().entered = track[length - 2].entered;

    const Cell start = track.back().cell;
    std::set<Cell> taken{start, neighbour(start, track.back().entered)};
    const auto hasRoom = [&](Cell cell) {
        return terrain.size().contains(cell) && !taken.contains(cell) &&
               terrain.isOpen(terrain.spotOf(cell)) && !world.itemAt(terrain.spotOf(cell)) &&
               !world.field().isBarred(terrain.spotOf(cell));
    };
    int added = 0;
    for (; added <= wanted; ++added) {
        const Cell cell = track.back().cell;
        const Direction entered = track.back().entered;
        const std::array ways{opposite(entered), turnedLeft(entered), turnedRight(entered)};
        const auto way = std::ranges::find_if(
            ways, [&](Direction back) { return hasRoom(neighbour(cell, back)); });
        // It gives way to a real snake by ending there, since going round would make it jump.
        if (way == ways.end() ||
            world.occupant(terrain.spotOf(neighbour(cell, *way))) != snake::World::nobody)
            break;
        track.back().entered = opposite(*way);
        track.push_back({neighbour(cell, *way), opposite(*way)});
        taken.insert(track.back().cell);
    }
    return std::min(added, wanted);
}

} // namespace serpentine
