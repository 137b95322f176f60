#pragma once

#include "core/gems/engine/position.h"
#include "core/gems/rules/rules.h"

/// What ice, chains, relics and the fixed pieces do.
namespace serpentine::gems::engine {

/// The relics that lie in the lowest cell of their column.
template <int Side>
CellSet<Side> arrivedRelics(const Position<Side>& position, CellSet<Side> open) {
    return position.of(Kind::Relic) - open.everythingAbove();
}

template <int Side>
struct Wear {
    CellSet<Side> removed; ///< Still on the board, for the caller to take.
    CellSet<Side> changed; ///< Gems that were freed, and fixed pieces that survived a hit.
    int points = 0;
};

/// Applies one step's hits to obstacles. A `struck` chained gem is freed and a relic is unharmed. A
/// fixed piece takes one hit if struck or beside a `matched` gem. Ice cracks under removed pieces.
template <int Side>
Wear<Side> wearDown(Position<Side>& position, CellSet<Side> struck, CellSet<Side> matched,
                    CellSet<Side> open, const Rules::Points& points) {
    using Set = CellSet<Side>;
    const Set freed = struck & position.of(Layer::Chain);
    const Set hit = (struck | matched.neighbours()) & (position.fixed() - position.gems());
    const Set sturdy = hit & (position.of(Kind::Crate) | position.of(Kind::Earth));
    const Set changed = freed | (sturdy.any() ? sturdy - position.countDown(sturdy) : Set{});
    const Set relics = arrivedRelics(position, open);
    const Set removed = ((struck | hit) - changed - position.of(Kind::Relic)) | relics;
    const Set cracked = removed & position.of(Layer::Ice);

    position.uncover(Layer::Chain, freed);
    position.uncover(Layer::Ice, cracked - position.of(Layer::ThickIce));
    position.uncover(Layer::ThickIce, cracked);

    const auto worth = [](int each, Set cells) { return cells.any() ? each * cells.count() : 0; };
    return {removed, changed,
            worth(points.wear, changed | cracked) + worth(points.relic, relics) +
                worth(points.treasure, removed & position.of(Kind::Treasure))};
}

/// Moss takes the last plain, free gem beside it in reading order. Returns that cell, or none.
template <int Side>
CellSet<Side> spreadMoss(Position<Side>& position) {
    using Set = CellSet<Side>;
    const Set prey =
        position.of(Kind::Moss).neighbours() & (position.plainGems() - position.of(Layer::Chain));
    if (prey.none())
        return {};
    const Set taken = Set::only(prey.last());
    position.remove(taken);
    position.mark(Kind::Moss, taken);
    return taken;
}

} // namespace serpentine::gems::engine
