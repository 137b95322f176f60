#include "editor/commands/kits.h"

#include "editor/gems/gems_kit.h"
#include "editor/snake/snake_kit.h"

namespace serpentine {

std::array<const BoardKit*, std::variant_size_v<AnyBoard>> allKits() {
    static const GemsKit gemsKit;
    static const SnakeKit snakeKit;
    return {&gemsKit, &snakeKit};
}

const BoardKit& kitFor(const AnyBoard& board) {
    return *allKits()[board.index()];
}

AnyBoard firstBoard() {
    return GemsKit::blankPuzzle();
}

} // namespace serpentine
