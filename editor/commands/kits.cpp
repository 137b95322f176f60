#include "editor/commands/kits.h"

#include "editor/gems/gems_kit.h"
#include "editor/snake/snake_kit.h"

namespace serpentine {

std::array<const BoardKit*, std::variant_size_v<AnyBoard>> allKits() {
    return {&GemsKit::kit(), &SnakeKit::kit()};
}

const BoardKit& kitFor(const AnyBoard& board) {
    return *allKits()[board.index()];
}

AnyBoard firstBoard() {
    return GemsKit::blankPuzzle();
}

} // namespace serpentine
