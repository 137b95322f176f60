#include "app/games/gems/gem_nudge.h"

#include <algorithm>

namespace serpentine {

namespace {

/// How much the game still asks for in these pieces, apart from gems to collect.
int workLeftIn(const Grid<gems::Piece>& pieces, const gems::Game& game) {
    using gems::Kind;
    using gems::Target;
    const gems::Goal& goal = game.goal();
    int work = 0;
    for (const Cell cell : pieces.cells()) {
        const gems::Piece piece = pieces[cell];
        const int hits = std::max<int>(piece.movesLeft, 1);
        if (goal.asksFor(Target::Ice))
            work += piece.ice;
        if (goal.asksFor(Target::Chains) && piece.chained)
            ++work;
        for (const Target target : gems::allTargets)
            if (goal.asksFor(target) && piece.isPresent() &&
                piece.kind == traitsOf(target).sample.kind)
                work += target == Target::Relics ? pieces.height() - cell.y : hits;
        if (game.quarry() && (piece.kind == Kind::Earth || piece.kind == Kind::Treasure))
            work += hits;
        if (game.rush() && piece.kind == Kind::TimeGem)
            ++work;
    }
    return work;
}

bool servesGoal(const gems::Game& game, gems::Move move) {
    gems::Turn turn;
    gems::Board(game.board()).play(move, &turn);
    const gems::Step& first = turn.steps.front();
    const auto isWanted = [&game](const gems::PlacedPiece& removed) {
        return removed.piece.isGem() && game.stillToCollect(removed.piece.colour) > 0;
    };
    return std::ranges::any_of(first.removed, isWanted) ||
           workLeftIn(first.after, game) < workLeftIn(turn.before, game);
}

} // namespace

std::optional<gems::Move> nudgeFor(const gems::Game& game) {
    std::vector<gems::Move> moves = game.board().moves();
    if (moves.empty())
        return std::nullopt;
    // The search starts somewhere else after each move, so that nudges roam over the board.
    std::ranges::rotate(moves, moves.begin() + game.movesMade() % std::ssize(moves));
    if (game.goal().type != gems::Goal::Type::Collect && !game.quarry() && !game.rush())
        return moves.front();
    const auto serving =
        std::ranges::find_if(moves, [&game](gems::Move move) { return servesGoal(game, move); });
    return serving == moves.end() ? moves.front() : *serving;
}

} // namespace serpentine
