#pragma once

#include "core/snake/formats/arena_text.h"
#include "core/snake/rules/world.h"

#include <QFile>
#include <QString>

#include <algorithm>

namespace serpentine::snake {

/// An arena from its rows, with a space between them, and any header lines.
inline Arena drawn(std::string rows, const std::string& header = {}) {
    std::ranges::replace(rows, ' ', '\n');
    const auto arena = parseArena("serpentine: arena 1\n" + header + "\nboard:\n" + rows);
    if (!arena)
        qFatal("Line %d of a test's arena is wrong", arena.error().line);
    return *arena;
}

/// Rows as for `drawn`: the living snakes as a, b, c with capital heads, # where none can
/// lie, and x where something else is in the way.
inline QString pictureOf(const World& world) {
    const Terrain& terrain = world.terrain();
    QString picture;
    for (const Cell cell : CellRange(terrain.size())) {
        const int snake = world.occupant(terrain.spotOf(cell));
        if (cell.x == 0 && cell.y > 0)
            picture += u' ';
        if (snake == World::nobody && world.field().isBarred(terrain.spotOf(cell)))
            picture += u'x';
        else if (snake == World::nobody)
            picture += terrain.isOpen(terrain.spotOf(cell)) ? u'.' : u'#';
        else
            picture += QChar((world.snakes()[snake].head() == cell ? 'A' : 'a') + snake);
    }
    return picture;
}

/// Ticks once for each letter, with the first snake heading U, R, D or L; on as it is for a dot.
inline void drive(World& world, std::string_view way) {
    for (const char letter : way) {
        if (letter != '.')
            world.turn(0, static_cast<Direction>(std::string_view("URDL").find(letter)));
        world.tick();
    }
}

inline std::vector<Cell> cellsWith(const World& world, Item item) {
    std::vector<Cell> cells;
    for (const PlacedItem& placed : world.items())
        if (placed.item == item)
            cells.push_back(placed.cell);
    return cells;
}

/// Of the first snake that died on the last tick.
inline std::optional<Crash> lastCrash(const World& world) {
    const auto death = std::ranges::find(world.events(), Event::Type::Died, &Event::type);
    return death == world.events().end() ? std::nullopt : std::optional(death->crash);
}

/// A file, by its path from the top of the source tree.
inline std::string sourceFile(const QString& path) {
    QFile file(QStringLiteral(SOURCE_DIR "/") + path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return file.readAll().toStdString();
}

/// Any small arena that the editor could hold, playable or not.
inline Arena randomArena(Random& random) {
    Arena arena;
    const Size size{random.between(4, 9), random.between(4, 9)};
    const auto anyCell = [&] { return size.cellAt(random.below(size.area())); };
    constexpr std::array tiles{Tile::Wall, Tile::Barren};
    arena.tiles = Grid<Tile>(size);
    for (int count = random.below(size.area() / 2); count > 0; --count) {
        const Cell cell = anyCell();
        arena.tiles[cell] = random.pick(tiles);
    }
    for (int count = random.between(0, mostSnakes); count > 0; --count)
        arena.starts.push_back({anyCell(), random.pick(allDirections)});
    for (int count = random.below(4); count > 0; --count) {
        Portal portal{static_cast<Portal::Type>(random.below(3)), anyCell()};
        if (portal.type != Portal::Type::Random && random.below(8) > 0)
            portal.exit = anyCell();
        arena.portals.push_back(portal);
    }
    if (random.below(2) == 0)
        arena.firstFruit = {anyCell()};
    arena.edges = static_cast<Edges>(random.below(2));
    arena.speed = static_cast<Speed>(random.below(3));
    arena.fruitCount = random.between(1, 4);
    arena.startLength = random.between(1, 6);
    arena.fruitGoal = random.below(3) * 30;
    arena.bonuses = {random.below(2) == 0, random.below(2) == 0, random.below(2) == 0};
    return arena;
}

/// The same, with any of what the second rules add.
inline Arena randomSecondArena(Random& random) {
    Arena arena = randomArena(random);
    const Size size = arena.tiles.size();
    const auto anyCell = [&] { return size.cellAt(random.below(size.area())); };
    for (int count = random.below(5); count > 0; --count) {
        const Cell cell = anyCell();
        arena.tiles[cell] = random.pick(tileKinds).tile;
    }
    for (int count = random.below(3); count > 0; --count)
        arena.patrols.push_back({anyCell(), random.pick(allDirections)});
    for (const Variant variant : Variants::all().list())
        arena.variants.set(variant, random.below(3) == 0);
    arena.doorSteps = random.below(2) * 5;
    arena.rivals = random.below(3);
    if (arena.rivals > 0)
        arena.rivalStrength = static_cast<Strength>(random.below(3));
    arena.aim = static_cast<Aim>(random.below(2) * random.below(4));
    arena.stepLimit = random.below(3) * 40;
    return arena;
}

} // namespace serpentine::snake
