#include "core/base/hash.h"
#include "resources/files/board_file.h"

#include <map>

namespace serpentine {
namespace {

/// Hashes values rather than the board's text, so that the text format is free to change.
/// A setting added later must enter only when it is not at its default.
class Digest {
public:
    explicit Digest(std::string_view game) : hash_(stableHash(game)) {}

    template <typename... Values>
    void add(Values... values) {
        (addNumber(static_cast<std::uint64_t>(values)), ...);
    }

    QString text() const { return QString::number(hash_, 16).rightJustified(16, u'0'); }

private:
    void addNumber(std::uint64_t number) {
        hash_ = stableHash(std::to_string(number) + ' ', hash_);
    }

    std::uint64_t hash_;
};

constexpr Cell nowhere{-1, -1};

QString fingerprint(const gems::Design& design) {
    Digest digest("gems");
    digest.add(design.cells.width(), design.cells.height());
    for (const gems::Piece piece : design.cells)
        digest.add(piece.kind, piece.colour, piece.movesLeft);
    digest.add(design.rules, design.colours, design.refill, design.seed.has_value(),
               design.seed.value_or(0), design.moveLimit, design.timeLimit, design.goal.type);
    if (design.goal.type == gems::Goal::Type::Score)
        digest.add(design.goal.score);
    if (design.goal.type == gems::Goal::Type::Collect)
        for (const int count : design.goal.gems)
            digest.add(count);
    return digest.text();
}

/// The order in which portals were drawn makes no difference to play.
std::multimap<Cell, snake::Portal> byEntry(const std::vector<snake::Portal>& portals) {
    std::multimap<Cell, snake::Portal> sorted;
    for (snake::Portal portal : portals) {
        if (portal.type == snake::Portal::Type::TwoWay && portal.exit &&
            *portal.exit < portal.entry)
            std::swap(portal.entry, *portal.exit);
        sorted.emplace(portal.entry, portal);
    }
    return sorted;
}

QString fingerprint(const snake::Arena& arena) {
    Digest digest("snake");
    digest.add(arena.tiles.width(), arena.tiles.height(), arena.starts.size(),
               arena.portals.size());
    for (const snake::Tile tile : arena.tiles)
        digest.add(tile);
    for (const snake::Start start : arena.starts)
        digest.add(start.cell.x, start.cell.y, start.heading);
    for (const auto& [entry, portal] : byEntry(arena.portals)) {
        const Cell exit = portal.exit.value_or(nowhere);
        digest.add(portal.type, entry.x, entry.y, exit.x, exit.y);
    }
    const Cell fruit = arena.firstFruit.value_or(nowhere);
    digest.add(fruit.x, fruit.y, arena.edges, arena.fruitCount, arena.startLength, arena.speed,
               arena.fruitGoal, arena.bonuses.golden, arena.bonuses.shrink, arena.bonuses.slowDown);
    return digest.text();
}

} // namespace

QString boardFingerprint(const AnyBoard& board) {
    return std::visit([](const auto& content) { return fingerprint(content); }, board);
}

} // namespace serpentine
