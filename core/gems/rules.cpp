#include "core/gems/rules.h"

#include "core/gems/design.h"

namespace serpentine::gems {

static_assert(std::ranges::max(table::column(pieceKinds, &KindTraits::since)) <=
              rulebook.back().version);

const Rules& rulesFor(const Design& design) {
    int version = 1;
    for (const Piece piece : design.cells)
        version = std::max(version, traitsOf(piece.kind).since);
    return rulebook[version - 1];
}

} // namespace serpentine::gems
