#include "core/snake/formats/fingerprint.h"

#include "core/base/digest.h"
#include "core/snake/rules/rules.h"

#include <map>
#include <ranges>

namespace serpentine::snake {
namespace {

constexpr Cell nowhere{-1, -1};

int codeOf(Direction direction) {
    using enum Direction;
    return frozenCode(direction, {Up, Right, Down, Left});
}

int codeOf(Portal::Type type) {
    using enum Portal::Type;
    return frozenCode(type, {OneWay, TwoWay, Random});
}

int codeOf(Edges edges) {
    return frozenCode(edges, {Edges::Wrap, Edges::Solid});
}

int codeOf(Speed speed) {
    return frozenCode(speed, {Speed::Slow, Speed::Normal, Speed::Fast});
}

/// The order in which portals were drawn makes no difference to play.
std::multimap<Cell, Portal> byEntry(const std::vector<Portal>& portals) {
    std::multimap<Cell, Portal> sorted;
    for (Portal portal : portals) {
        if (portal.type == Portal::Type::TwoWay && portal.exit && *portal.exit < portal.entry)
            std::swap(portal.entry, *portal.exit);
        sorted.emplace(portal.entry, portal);
    }
    return sorted;
}

void addSecondRules(Digest& digest, const Arena& arena) {
    using enum Strength;
    const int strength = frozenCode(arena.rivalStrength, {Easy, Medium, Hard, Expert});
    digest.add(stableHash(arena.variants.text()), arena.doorSteps, arena.stepLimit, arena.rivals,
               arena.rivals > 0 ? strength : 0,
               frozenCode(arena.aim, {Aim::Fruit, Aim::Survive, Aim::Outscore, Aim::Exit}));
    for (const Patrol patrol : arena.patrols)
        digest.add(patrol.cell.x, patrol.cell.y, codeOf(patrol.heading));
}

} // namespace

// Values are hashed rather than text, so that the file format can change. A new setting must be
// hashed only when it is not at its default, or existing fingerprints would change.
std::string fingerprintOf(const Arena& arena) {
    Digest digest("snake");
    digest.add(arena.tiles.width(), arena.tiles.height(), arena.starts.size(),
               arena.portals.size());
    for (const Tile tile : arena.tiles)
        digest.add(traitsOf(tile).code);
    for (const Start start : arena.starts)
        digest.add(start.cell.x, start.cell.y, codeOf(start.heading));
    for (const auto& [entry, portal] : byEntry(arena.portals)) {
        const Cell exit = portal.exit.value_or(nowhere);
        digest.add(codeOf(portal.type), entry.x, entry.y, exit.x, exit.y);
    }
    const Cell fruit = arena.firstFruit.empty() ? nowhere : arena.firstFruit.front();
    digest.add(fruit.x, fruit.y, codeOf(arena.edges), arena.fruitCount, arena.startLength,
               codeOf(arena.speed), arena.fruitGoal, arena.bonuses.golden, arena.bonuses.shrink,
               arena.bonuses.slowDown);
    if (oldestRulesFor(arena).version > 1)
        addSecondRules(digest, arena);
    if (arena.namesARival())
        digest.add(stableHash(table::rowOf(rivalNames, arena.firstRival)));
    for (const Cell further : arena.firstFruit | std::views::drop(1))
        digest.add(stableHash("first-fruit"), further.x, further.y);
    return digest.text();
}

} // namespace serpentine::snake
