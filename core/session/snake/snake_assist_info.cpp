#include "core/session/snake/snake_assist_info.h"

#include "core/base/hash.h"
#include "core/session/snake/snake_modes.h"
#include "core/snake/formats/arena_text.h"
#include "core/snake/formats/fingerprint.h"

namespace serpentine::snake {

AssistInfo assistInfoOf(const Recording& recording) {
    const ModeTraits* mode = table::find(modeTable, recording.setup.mode);
    // An arena that the player brings is a fixed board.
    if (!mode || !mode->arena)
        return {};
    auto arena = parseArena(recording.setup.board);
    if (!arena)
        return {};
    arena->speed = Speed::Normal;
    arena->edges = Edges::Wrap;
    return {.deal = stableHash(fingerprintOf(*arena) + ' ' + std::to_string(recording.setup.seed))};
}

} // namespace serpentine::snake
