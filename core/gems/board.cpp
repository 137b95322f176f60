#include "core/gems/board.h"

#include "core/gems/engine/listeners.h"

#include <cassert>

namespace serpentine::gems {
namespace {

using namespace engine;

std::variant<SmallEngine, LargeEngine> engineFor(const Rules& rules, const Design& design,
                                                 std::uint64_t seed) {
    if (std::max(design.cells.width(), design.cells.height()) <= SmallEngine::side)
        return SmallEngine(rules, design, seed);
    return LargeEngine(rules, design, seed);
}

template <int Side>
void settle(Engine<Side>& engine, Turn* turn) {
    if (!turn)
        return engine.settle();
    *turn = {.before = piecesOf(engine)};
    engine.settle(TurnWriter(engine, *turn));
    turn->after = piecesOf(engine);
}

template <int Side>
MoveResult playOn(Engine<Side>& engine, Move move, Turn* turn) {
    const auto playWith = [&](auto events) {
        const Totals totals = engine.play(Swap<Side>::of(move), events);
        return MoveResult{totals, events.gems};
    };
    if (!turn)
        return playWith(GemCounter<Side>{});
    *turn = {.move = move, .before = piecesOf(engine)};
    const MoveResult result = playWith(TurnWriter(engine, *turn));
    turn->after = piecesOf(engine);
    return result;
}

} // namespace

Board::Board(const Design& design, std::uint64_t seed, Turn* opening)
    : Board(rulesFor(design), design, seed, opening) {}

Board::Board(const Rules& rules, const Design& design, std::uint64_t seed, Turn* opening)
    : engine_(engineFor(rules, design, seed)) {
    std::visit([opening](auto& engine) { settle(engine, opening); }, engine_);
}

Size Board::size() const {
    return visit([](const auto& engine) { return engine.size(); });
}

Piece Board::at(Cell cell) const {
    assert(size().contains(cell));
    return visit([cell](const auto& engine) { return engine.at(cell); });
}

Grid<Piece> Board::pieces() const {
    return visit([](const auto& engine) { return piecesOf(engine); });
}

int Board::pieceCount() const {
    return visit([](const auto& engine) { return engine.position().occupied().count(); });
}

bool Board::refills() const {
    return visit([](const auto& engine) { return engine.refills(); });
}

std::vector<Move> Board::moves() const {
    std::vector<Move> moves;
    visit([&moves](const auto& engine) {
        engine.swaps().forEach([&moves](auto swap) { moves.push_back(swap.move()); });
    });
    return moves;
}

bool Board::hasMove() const {
    return visit([](const auto& engine) { return engine.swaps().any(); });
}

bool Board::isLegal(Move move) const {
    return size().contains(move.from) && size().contains(move.to) &&
           shareASide(move.from, move.to) && visit([move]<int Side>(const Engine<Side>& engine) {
               return engine.swaps().has(Swap<Side>::of(move));
           });
}

MoveResult Board::play(Move move, Turn* turn) {
    assert(isLegal(move));
    return std::visit([move, turn](auto& engine) { return playOn(engine, move, turn); }, engine_);
}

bool Board::reshuffle() {
    return std::visit([](auto& engine) { return engine.reshuffle(); }, engine_);
}

} // namespace serpentine::gems
