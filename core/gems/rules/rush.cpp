#include "core/gems/rules/rush.h"

#include <utility>

namespace serpentine::gems {

void Rush::afterMove(const Rules& rules, const MoveResult& result, Board& board, Random& random,
                     Turn* turn) {
    constexpr int mostAtOnce = 2;
    banked_ += result.timeGems * rules.timeGemSeconds;
    gemsLeft_ -= result.timeGems;

    Grid<Piece> pieces = board.pieces();
    if (std::ranges::count(pieces, Kind::TimeGem, &Piece::kind) >= std::min(mostAtOnce, gemsLeft_))
        return;
    // Use the upper half, where the pieces fall in most moves.
    const Cell cell{random.below(pieces.width()), random.below(pieces.height() / 2)};
    if (pieces[cell].kind != Kind::Gem)
        return;
    pieces[cell].kind = Kind::TimeGem;
    board.replace(pieces);
    if (turn) {
        turn->steps.push_back({.after = pieces, .changed = {{cell, pieces[cell]}}});
        turn->after = pieces;
    }
}

void Rush::beginRound(const Rules& rules) {
    gemsLeft_ = rules.rushTimeGems - round_++;
    seconds_ = std::exchange(banked_, 0);
}

} // namespace serpentine::gems
