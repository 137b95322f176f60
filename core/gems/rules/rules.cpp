#include "core/gems/rules/rules.h"

#include "core/gems/rules/design.h"

namespace serpentine::gems {

static_assert(std::ranges::max(table::column(pieceKinds, &KindTraits::since)) <=
              rulebook.back().version);

const Rules& oldestRulesFor(const Design& design) {
    int version = std::max(design.rulesVersion, design.goal.hasTargets() ? secondRules.version : 1);
    for (const Piece piece : design.cells) {
        const bool layered = piece.chained || piece.ice > 0;
        version =
            std::max({version, traitsOf(piece.kind).since, layered ? secondRules.version : 1});
    }
    return rulebook[version - 1];
}

} // namespace serpentine::gems
