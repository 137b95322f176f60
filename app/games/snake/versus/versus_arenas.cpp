#include "app/games/snake/versus/versus_arenas.h"

#include "resources/files/shipped_boards.h"

namespace serpentine {

snake::Arena versusArenaFor(int snakes, const snake::Arena& arena) {
    for (const AnyBoard& size : sizesOf(arena))
        if (const auto& sized = std::get<snake::Arena>(size); std::ssize(sized.starts) >= snakes)
            return sized;
    return arena;
}

} // namespace serpentine
