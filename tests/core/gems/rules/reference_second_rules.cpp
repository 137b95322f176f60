#include "tests/core/gems/rules/reference_rules.h"

/// What the second rules add to the plain ones.
namespace serpentine::gems {

void ReferenceBoard::match(Cell gem, Damage& damage) const {
    remove(gem, damage);
    for (const Direction direction : allDirections)
        if (const Cell cell = neighbour(gem, direction);
            cells_.contains(cell) && cells_[cell].isFixed() && !cells_[cell].isGem())
            damage.hit.insert(cell);
}

bool ReferenceBoard::isCombo(Move move) const {
    const auto isSpecial = [this](Cell cell) {
        return cells_[cell].kind == Kind::Bomb || cells_[cell].kind == Kind::Cross;
    };
    return combos_ && isSpecial(move.from) && isSpecial(move.to);
}

void ReferenceBoard::combine(Move move) {
    const Kind first = cells_[move.from].kind;
    const bool twins = first == cells_[move.to].kind;
    Damage damage;
    for (const Cell cell : {move.from, move.to}) {
        if (twins)
            blast(cell, cells_[cell], damage,
                  first == Kind::Bomb ? Combo::WideSquare : Combo::Star);
        else if (cells_[cell].kind == Kind::Cross)
            blast(cell, cells_[cell], damage, Combo::WideCross);
    }
    finishStep(damage, {});
}

bool ReferenceBoard::hasArrived(Cell cell) const {
    if (cells_[cell].kind != Kind::Relic)
        return false;
    while (++cell.y < cells_.height())
        if (cells_[cell].kind != Kind::Hole)
            return false;
    return true;
}

void ReferenceBoard::wear(Damage& damage) {
    for (const Cell cell : damage.hit) {
        Piece& piece = cells_[cell];
        if (piece.chained) {
            piece.chained = false;
            points_ += 20;
        } else if (piece.movesLeft > 1) {
            --piece.movesLeft;
            points_ += 20;
        } else {
            damage.removed.insert(cell);
            points_ += piece.kind == Kind::Treasure ? 500 : 0;
        }
    }
    for (const Cell cell : cells_.cells()) {
        if (hasArrived(cell)) {
            damage.removed.insert(cell);
            points_ += 250;
        }
        if (damage.removed.contains(cell) && ice_[cell] > 0) {
            --ice_[cell];
            points_ += 20;
        }
    }
}

void ReferenceBoard::spreadMoss() {
    std::optional<Cell> last;
    for (const Cell cell : cells_.cells())
        for (const Direction direction : allDirections)
            if (const Cell beside = neighbour(cell, direction);
                cells_[cell].kind == Kind::Gem && !cells_[cell].chained &&
                cells_.contains(beside) && cells_[beside].kind == Kind::Moss)
                last = cell;
    if (last)
        cells_[*last] = {Kind::Moss};
}

} // namespace serpentine::gems
