#include "core/gems/formats/fingerprint.h"

#include "core/base/digest.h"
#include "core/gems/rules/rules.h"

namespace serpentine::gems {
namespace {

/// Marks a cell's layers in the hash. It is higher than the code of any piece kind.
constexpr int layersCode = 1000;

int codeOf(Colour colour) {
    using enum Colour;
    return frozenCode(colour, {Red, Yellow, Blue, Green, Purple, White, Orange});
}

int codeOf(SpecialGems specials) {
    return frozenCode(specials, {SpecialGems::None, SpecialGems::Bombs, SpecialGems::Full});
}

int codeOf(Goal::Type type) {
    using enum Goal::Type;
    return frozenCode(type, {None, Clear, Score, Collect});
}

} // namespace

// Values are hashed rather than text, so that the file format can change. A new setting must be
// hashed only when it is not at its default, or existing fingerprints would change.
std::string fingerprintOf(const Design& design) {
    Digest digest("gems");
    digest.add(design.cells.width(), design.cells.height());
    for (const Piece piece : design.cells) {
        digest.add(traitsOf(piece.kind).code, codeOf(piece.colour), piece.movesLeft);
        if (piece.chained || piece.ice > 0)
            digest.add(layersCode, piece.chained, piece.ice);
    }
    digest.add(codeOf(design.specials), design.colours, design.refill, design.seed.has_value(),
               design.seed.value_or(0), design.moveLimit, design.timeLimit,
               codeOf(design.goal.type));
    if (design.goal.type == Goal::Type::Score)
        digest.add(design.goal.score);
    if (design.goal.type == Goal::Type::Collect)
        for (const int count : design.goal.gems)
            digest.add(count);
    if (const int version = oldestRulesFor(design).version; version > 1)
        digest.add(version);
    for (const Target target : allTargets)
        if (design.goal.asksFor(target))
            digest.add(static_cast<int>(target));
    return digest.text();
}

} // namespace serpentine::gems
