#include "app/games/snake/versus/versus_arenas.h"

#include "resources/files/shipped_boards.h"

namespace serpentine {

snake::Arena versusArenaFor(int snakes, const snake::Arena& arena) {
    const QList<ShippedBoard> largest = openShippedBoards("versus");
    const auto found = std::ranges::find(largest, AnyBoard(arena), &ShippedBoard::board);
    if (found == largest.end())
        return arena;
    const qsizetype place = found - largest.begin();
    for (const char* folder : {"versus-small", "versus-medium"}) {
        auto smaller = std::get<snake::Arena>(openShippedBoards(folder).at(place).board);
        if (std::ssize(smaller.starts) >= snakes)
            return smaller;
    }
    return arena;
}

} // namespace serpentine
