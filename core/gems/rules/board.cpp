#include "core/gems/rules/board.h"

#include "core/gems/engine/boosts.h"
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
    for (Step& step : turn->steps)
        step.points = 0;
    turn->after = piecesOf(engine);
}

/// `act` changes the engine, given a listener.
template <int Side, typename Act>
MoveResult resultOn(Engine<Side>& engine, Turn* turn, Act act) {
    const auto actWith = [&](auto events) { return events.resultWith(act(engine, events)); };
    if (!turn)
        return actWith(GemCounter<Side>{});
    *turn = {.before = piecesOf(engine)};
    const MoveResult result = actWith(TurnWriter(engine, *turn));
    turn->after = piecesOf(engine);
    return result;
}

template <int Side>
std::int64_t finaleOn(Engine<Side>& engine, int spareMoves, int bonus, Random& random, Turn& turn) {
    // More waves of blasts would keep the winner waiting.
    constexpr int mostWaves = 6;
    const std::size_t firstStep = turn.steps.size();
    TurnWriter events(engine, turn);
    std::int64_t points = 0;
    for (int waves = std::min(spareMoves, mostWaves); waves > 0; --waves) {
        const int moves = spareMoves / waves;
        const std::size_t opening = turn.steps.size();
        points += blastAtRandom(engine, moves, random, events) + std::int64_t{moves} * bonus;
        turn.steps[opening].points += std::int64_t{moves} * bonus;
        spareMoves -= moves;
    }
    points += setOffSpecials(engine, events);
    for (Step& step : std::span(turn.steps).subspan(firstStep))
        step.finale = true;
    turn.after = piecesOf(engine);
    return points;
}

} // namespace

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

int Board::count(Target target) const {
    return visit([target](const auto& engine) { return engine.position().of(target).count(); });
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
    const auto swap = [move]<int Side>(Engine<Side>& engine, auto& events) {
        return engine.play(Swap<Side>::of(move), events);
    };
    const MoveResult result =
        std::visit([&](auto& engine) { return resultOn(engine, turn, swap); }, engine_);
    if (turn)
        turn->move = move;
    return result;
}

bool Board::isFitFor(Boost boost) const {
    const auto holdsPiece = [this](Cell cell) {
        return size().contains(cell) && at(cell).isPresent();
    };
    if (boost.booster == Booster::Mix)
        return Board(*this).reshuffle();
    switch (traitsOf(boost.booster).aim) {
    case BoosterTraits::Aim::Nothing: return true;
    case BoosterTraits::Aim::Cell:
        return holdsPiece(boost.cell) &&
               (boost.booster != Booster::Hammer || at(boost.cell).kind != Kind::Relic);
    case BoosterTraits::Aim::Pair: break;
    }
    if (!holdsPiece(boost.cell) || !holdsPiece(boost.partner) ||
        !shareASide(boost.cell, boost.partner))
        return false;
    const Piece first = at(boost.cell).withoutIce();
    const Piece second = at(boost.partner).withoutIce();
    return isLegal({boost.cell, boost.partner}) ||
           (first != second && !first.isFixed() && !second.isFixed());
}

MoveResult Board::apply(Boost boost, Turn* turn) {
    assert(isFitFor(boost));
    const auto use = [boost](auto& engine, auto& events) {
        return applyBoost(engine, boost, events);
    };
    const MoveResult result =
        std::visit([&](auto& engine) { return resultOn(engine, turn, use); }, engine_);
    if (turn) {
        turn->boost = boost;
        if (traitsOf(boost.booster).aim == BoosterTraits::Aim::Pair)
            turn->move = {boost.cell, boost.partner};
    }
    return result;
}

void Board::setAblaze(bool ablaze) {
    std::visit([ablaze](auto& engine) { engine.setAblaze(ablaze); }, engine_);
}

bool Board::reshuffle() {
    return std::visit([](auto& engine) { return engine.reshuffle(); }, engine_);
}

std::int64_t Board::playFinale(int spareMoves, int bonus, Random& random, Turn* turn) {
    Turn unseen;
    return std::visit(
        [&](auto& engine) {
            return finaleOn(engine, spareMoves, bonus, random, turn ? *turn : unseen);
        },
        engine_);
}

void Board::replace(const Grid<Piece>& pieces) {
    assert(pieces.size() == size());
    std::visit([&]<int Side>(Engine<Side>& engine) { engine.position() = Position<Side>(pieces); },
               engine_);
}

void Board::reseed(std::uint64_t seed) {
    std::visit([seed](auto& engine) { engine.dealer().reseed(seed); }, engine_);
}

void Board::dealRocks(int perMille) {
    std::visit([perMille](auto& engine) { engine.dealer().dealRocks(perMille); }, engine_);
}

} // namespace serpentine::gems
