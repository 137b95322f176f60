#include "core/gems/rules/duel.h"

#include "core/gems/engine/listeners.h"

#include <utility>

namespace serpentine::gems {
namespace {

bool offersLongLine(const Board& board) {
    return std::ranges::any_of(board.moves(), [&board](Move move) {
        return board.visit([move]<int Side>(engine::Engine<Side> trial) {
            engine::GemCounter<Side> counter;
            trial.stopRefilling();
            trial.play(engine::Swap<Side>::of(move), counter);
            return counter.madeLongLine;
        });
    });
}

} // namespace

Design Duel::design() {
    return {.cells = Grid<Piece>({7, 7}, {Kind::Dealt}),
            .colours = 6,
            .rulesVersion = thirdRules.version};
}

Design Duel::adapted(Design design) {
    design.moveLimit = design.timeLimit = 0;
    design.seed.reset();
    design.goal = {};
    design.marks = {};
    design.note.clear();
    return design;
}

std::uint64_t Duel::quietSeed(const Rules& rules, const Design& design, std::uint64_t seed) {
    // A large board with few colours has no quiet deal.
    constexpr int mostDeals = 40;
    Random seeds(seed);
    for (int deal = 1; deal < mostDeals && offersLongLine(Board(rules, design, seed)); ++deal)
        seed = seeds.next();
    return seed;
}

int Duel::fullChargeOf(const Rules& rules, Booster booster) {
    const auto place = std::ranges::find(duelBoosters, booster) - duelBoosters.begin();
    return rules.duel.charges[static_cast<std::size_t>(place)];
}

Duel::Duel(const Rules& rules, const Terms& terms)
    : rounds_(rules.duel.rounds), starter_(terms.starter), movesLeft_(rules.duel.movesInATurn) {
    std::ranges::transform(terms.boosters, sides_.begin(), [&rules](Booster booster) {
        return Side{booster, fullChargeOf(rules, booster), rules.duel.firstCharge};
    });
}

std::optional<int> Duel::leader() const {
    const int lead = side(0).points - side(1).points;
    return lead == 0 ? std::nullopt : std::optional(lead > 0 ? 0 : 1);
}

bool Duel::canBoost() const {
    const Side& own = side(mover());
    return own.isCharged() && (own.booster != Booster::Magnet || side(rivalOf(mover())).charge > 0);
}

void Duel::afterMove(const Rules& rules, const MoveResult& result) {
    Side& own = edit(mover());
    own.points += result.removed;
    own.charge = std::min(own.charge + table::rowOf(result.gems, chargingColour), own.fullCharge);
    if (result.madeLongLine && extraMoves_ < rules.duel.mostExtraMoves)
        ++extraMoves_;
    else if (--movesLeft_ == 0)
        endTurn(rules);
}

// What a booster removes charges nothing and earns no move, so a booster never pays for itself.
int Duel::afterBoost(const Rules& rules, const MoveResult& result) {
    Side& own = edit(mover());
    const int stolen =
        own.booster == Booster::Magnet
            ? rules.duel.magnetPoints * std::exchange(edit(rivalOf(mover())).charge, 0)
            : 0;
    own.points += result.removed + stolen;
    own.charge = 0;
    return stolen;
}

void Duel::endTurn(const Rules& rules) {
    ++turnsPlayed_;
    movesLeft_ = isOver() ? 0 : rules.duel.movesInATurn;
    extraMoves_ = 0;
}

} // namespace serpentine::gems
