#include "core/base/heading.h"
#include "core/base/safeguards.h"
#include "core/snake/formats/arena_format.h"
#include "core/snake/formats/arena_text.h"

#include <algorithm>

namespace serpentine::snake {
namespace {

struct Mark {
    Cell cell;
    char symbol = 0;
};

/// Draws all the marks or none. A mark stands for plain floor, so it must not hide anything else.
bool draw(Grid<char>& picture, const std::vector<Mark>& marks) {
    Grid<char> drawn = picture;
    for (const Mark& mark : marks) {
        if (!drawn.contains(mark.cell) ||
            drawn[mark.cell] != table::rowOf(format::tileSymbols, Tile::Floor))
            return false;
        drawn[mark.cell] = mark.symbol;
    }
    picture = std::move(drawn);
    return true;
}

template <typename Place>
std::string placeLine(std::string_view key, Place place) {
    return fieldLine(key, cellName(place.cell) + ' ' +
                              std::string(table::rowOf(directionNames, place.heading)));
}

// Each of the next three functions draws its part into the picture if that reads back exactly, and
// otherwise returns header lines for it.

std::string writeStarts(const std::vector<Start>& starts, Grid<char>& picture) {
    std::vector<Mark> marks;
    std::string lines;
    for (const Start& start : starts) {
        marks.push_back({start.cell, table::rowOf(format::startSymbols, start.heading)});
        lines += placeLine("start", start);
    }
    const bool inReadingOrder = std::ranges::is_sorted(starts, std::less{}, &Start::cell);
    return inReadingOrder && draw(picture, marks) ? std::string() : lines;
}

std::string writePortals(const std::vector<Portal>& portals, Grid<char>& picture) {
    const auto isPair = [](const Portal& portal) {
        return portal.type == Portal::Type::TwoWay && portal.exit && portal.entry < *portal.exit;
    };
    // The reader lists the picture's pairs after the header's portals.
    const auto pairs =
        std::min(std::find_if_not(portals.rbegin(), portals.rend(), isPair) - portals.rbegin(),
                 std::ssize(format::pairSymbols));
    std::vector<Mark> marks;
    for (auto portal = portals.end() - pairs; portal != portals.end(); ++portal) {
        const char symbol = format::pairSymbols[marks.size() / 2];
        marks.insert(marks.end(), {{portal->entry, symbol}, {*portal->exit, symbol}});
    }
    const auto listedEnd = draw(picture, marks) ? portals.end() - pairs : portals.end();

    std::string lines;
    for (auto portal = portals.begin(); portal != listedEnd; ++portal) {
        std::string value = std::string(table::rowOf(format::portalNames, portal->type)) + ' ' +
                            cellName(portal->entry);
        if (portal->exit && portal->type != Portal::Type::Random)
            value += ' ' + cellName(*portal->exit);
        lines += fieldLine("portal", value);
    }
    return lines;
}

std::string writeFirstFruit(const std::vector<Cell>& cells, Grid<char>& picture) {
    std::vector<Mark> marks;
    std::string lines;
    for (const Cell cell : cells) {
        marks.push_back({cell, format::fruitSymbol});
        lines += fieldLine("first-fruit", cellName(cell));
    }
    return draw(picture, marks) ? std::string() : lines;
}

std::string writeSettings(const Arena& arena) {
    std::string bonuses;
    for (const auto& [name, flag] : format::bonusNames)
        if (arena.bonuses.*flag)
            bonuses.append(bonuses.empty() ? "" : ", ").append(name);

    std::string lines = headingLines(arena) + sizeLine(arena.tiles.size());
    const auto add = [&lines](std::string_view key, std::string_view value) {
        if (!value.empty())
            lines += fieldLine(key, value);
    };
    const auto unlessZero = [](int value) { return value > 0 ? std::to_string(value) : ""; };
    add("edges", table::rowOf(edgeNames, arena.edges));
    add("speed", table::rowOf(speedNames, arena.speed));
    add("length", std::to_string(arena.startLength));
    add("fruit", std::to_string(arena.fruitCount));
    add("goal", unlessZero(arena.fruitGoal));
    add("aim", arena.aim == Aim::Fruit ? "" : table::rowOf(format::aimNames, arena.aim));
    add("steps", unlessZero(arena.stepLimit));
    lines += starMarkLines(arena.marks);
    add("bonuses", bonuses);
    add("variants", arena.variants.text());
    add("rivals", unlessZero(arena.rivals));
    add("strength", arena.rivals > 0 ? table::rowOf(strengthNames, arena.rivalStrength) : "");
    add("first-rival", arena.namesARival() ? table::rowOf(rivalNames, arena.firstRival) : "");
    add("door-steps", unlessZero(arena.doorSteps));
    for (const Patrol patrol : arena.patrols)
        lines += placeLine("patrol", patrol);
    return lines;
}

} // namespace

std::string arenaText(const Arena& arena) {
    Grid<char> picture(arena.tiles.size());
    std::ranges::transform(arena.tiles, picture.begin(),
                           [](Tile tile) { return table::rowOf(format::tileSymbols, tile); });

    std::string text = formatLine(format::arena) + writeSettings(arena);
    text += writeStarts(arena.starts, picture);
    text += writePortals(arena.portals, picture);
    text += writeFirstFruit(arena.firstFruit, picture);
    text += fieldLine(format::arena.bodyKey, "");
    for (auto row = picture.begin(); row != picture.end(); row += picture.width())
        text.append(row, row + picture.width()).push_back('\n');
    return text;
}

} // namespace serpentine::snake
