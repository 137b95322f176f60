#pragma once

#include "core/snake/arena_text.h"
#include "core/snake/world.h"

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

/// Rows as for `drawn`: the living snakes as a, b, c with capital heads, and # where none can lie.
inline QString pictureOf(const World& world) {
    const Terrain& terrain = world.terrain();
    QString picture;
    for (const Cell cell : CellRange(terrain.size())) {
        const int snake = world.occupant(terrain.spotOf(cell));
        if (cell.x == 0 && cell.y > 0)
            picture += u' ';
        if (snake == World::nobody)
            picture += terrain.isOpen(terrain.spotOf(cell)) ? u'.' : u'#';
        else
            picture += QChar((world.snakes()[snake].head() == cell ? 'A' : 'a') + snake);
    }
    return picture;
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
        arena.firstFruit = anyCell();
    arena.edges = static_cast<Edges>(random.below(2));
    arena.speed = static_cast<Speed>(random.below(3));
    arena.fruitCount = random.between(1, 4);
    arena.startLength = random.between(1, 6);
    arena.fruitGoal = random.below(3) * 30;
    arena.bonuses = {random.below(2) == 0, random.below(2) == 0, random.below(2) == 0};
    return arena;
}

} // namespace serpentine::snake
