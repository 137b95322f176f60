#include "core/gems/search/duel_bot.h"

#include "core/gems/engine/boosts.h"
#include "core/gems/engine/listeners.h"

#include <bit>

namespace serpentine::gems {
namespace {

using namespace engine;

// Worth is counted in tenths of a point.
constexpr int pointWorth = 10;
constexpr int extraMoveWorth = 90;
/// A full charge is worth this much for each gem in it.
constexpr int chargeWorth = 13;
constexpr int swingOfATurn = 60;
constexpr int sureWin = 10'000;
/// A trial runs to the end of this many turns: the mover's and the rival's. Longer ones did worse.
constexpr int turnsInATrial = 2;
constexpr std::size_t mostActionsTried = 16;
constexpr std::size_t mostAims = 5;

struct RatedAction {
    DuelAction action;
    std::int64_t worth = 0;
};

/// A duel as a bot imagines it.
template <int Side>
struct Imagined {
    Engine<Side> engine;
    Duel duel;
};

template <int Side>
class DuelSearch {
public:
    DuelSearch(const Game& game, const Engine<Side>& engine)
        : rules_(game.rules()), start_{engine, *game.duel()} {}

    /// Every move, the best first, as far as it shows without new gems.
    std::vector<RatedAction> moves() {
        std::vector<RatedAction> rated;
        start_.engine.swaps().forEach(
            [&](Swap<Side> swap) { rated.push_back(rate(start_, swap.move())); });
        return bestFirst(std::move(rated));
    }

    /// Likewise every use of the mover's booster, if it is ready.
    std::vector<RatedAction> boosts() {
        std::vector<RatedAction> rated;
        forEachBoost(start_, [&](Boost boost) { rated.push_back(rate(start_, boost)); });
        return bestFirst(std::move(rated));
    }

    /// Successive halving: the worse half drops out after each round of trials.
    DuelAction bestOf(std::vector<RatedAction> candidates, int steps) {
        for (RatedAction& candidate : candidates)
            candidate.worth = 0;
        for (std::uint64_t sample = 0; candidates.size() > 1;) {
            const auto rounds = static_cast<int>(std::bit_width(candidates.size() - 1));
            const int until = effort_ + (steps - effort_) / rounds;
            do {
                ++sample;
                for (std::size_t tried = 0; tried < candidates.size(); ++tried) {
                    candidates[tried].worth += playOut(candidates[tried].action, sample);
                    // On a wild board, even one trial of each can be too many.
                    if (sample == 1 && effort_ > ladder.back().steps)
                        candidates.resize(tried + 1);
                }
            } while (effort_ < until);
            candidates = bestFirst(std::move(candidates));
            candidates.resize(effort_ < steps ? (candidates.size() + 1) / 2 : 1);
        }
        return candidates.front().action;
    }

private:
    using Set = CellSet<Side>;

    struct Counter : GemCounter<Side> {
        int steps = 0;
        int blasts = 0;

        void blast(int /*index*/, Piece /*source*/, Set /*hit*/) { ++blasts; }
        void stepEnded(int /*number*/, int /*points*/) { ++steps; }
    };

    static std::vector<RatedAction> bestFirst(std::vector<RatedAction> rated) {
        std::ranges::stable_sort(rated, std::greater(), &RatedAction::worth);
        return rated;
    }

    template <typename Visit>
    static void forEachBoost(const Imagined<Side>& now, Visit visit) {
        if (!now.duel.canBoost())
            return;
        const Booster booster = now.duel.side(now.duel.mover()).booster;
        if (traitsOf(booster).aim == BoosterTraits::Aim::Nothing)
            return visit(Boost{booster});
        // At the edge, part of a blast would be wasted.
        const Set pieces = now.engine.position().occupied();
        const Size size = now.engine.size();
        const Set inner =
            (pieces & Set::columns(1, size.width - 1)) - Set::row(0) - Set::row(size.height - 1);
        for (const int index : inner.any() ? inner : pieces)
            visit(Boost{booster, Set::cellAt(index)});
    }

    static int leadOf(int side, const Duel& duel) {
        const auto worthOf = [&duel](const Duel::Side& one) {
            return pointWorth * one.points + (duel.isOver() ? 0 : chargeWorth * one.charge);
        };
        return worthOf(duel.side(side)) - worthOf(duel.side(Duel::rivalOf(side)));
    }

    void play(Imagined<Side>& now, const DuelAction& action) {
        Counter counter;
        if (const Move* move = std::get_if<Move>(&action)) {
            const Totals totals = now.engine.play(Swap<Side>::of(*move), counter);
            now.duel.afterMove(rules_, counter.resultWith(totals));
        } else {
            const Totals totals = applyBoost(now.engine, std::get<Boost>(action), counter);
            now.duel.afterBoost(rules_, counter.resultWith(totals));
        }
        // A large board's steps cost more, and far more if they are full of blasts.
        const int steps = std::max(counter.steps, 1);
        effort_ += Side > SmallEngine::side ? 6 * steps + 4 * counter.blasts : steps;
    }

    RatedAction rate(const Imagined<Side>& now, const DuelAction& action) {
        Imagined<Side> next = now;
        next.engine.stopRefilling();
        play(next, action);
        const int mover = now.duel.mover();
        const bool earnsAMove = next.duel.extraMoves() > now.duel.extraMoves();
        // A move low on the board makes more pieces fall.
        const Move* move = std::get_if<Move>(&action);
        return {action, leadOf(mover, next.duel) - leadOf(mover, now.duel) +
                            (earnsAMove ? extraMoveWorth : 0) + (move ? move->to.y : 0)};
    }

    /// What the one-move bot would do.
    std::optional<DuelAction> surestAction(const Imagined<Side>& now) {
        std::optional<RatedAction> best;
        const auto consider = [&](const DuelAction& action) {
            if (const RatedAction rated = rate(now, action); !best || rated.worth > best->worth)
                best = rated;
        };
        forEachBoost(now, consider);
        if (best && best->worth > 0)
            return best->action;
        best.reset();
        now.engine.swaps().forEach([&](Swap<Side> swap) { consider(swap.move()); });
        return best ? std::optional(best->action) : std::nullopt;
    }

    /// Rises with the chance of winning. A lead counts for less the larger it is, so a bot that is
    /// ahead plays safe, and one that is behind takes risks.
    int prospectOf(const Duel& duel) const {
        const int lead = leadOf(start_.duel.mover(), duel);
        const int turnsLeft = Duel::sides * rules_.duel.rounds - duel.turnsPlayed();
        return static_cast<int>(std::int64_t{sureWin} * lead /
                                (swingOfATurn * (turnsLeft + 1) + std::abs(lead)));
    }

    int playOut(const DuelAction& first, std::uint64_t sample) {
        Imagined<Side> now = start_;
        now.engine.dealer().reseed(Random::mixed(sample));
        play(now, first);
        const int lastTurn = start_.duel.turnsPlayed() + turnsInATrial;
        while (!now.duel.isOver() && now.duel.turnsPlayed() < lastTurn) {
            // A stuck board ends the trial, since on an odd shape a reshuffle can take very long.
            const auto action = surestAction(now);
            if (!action)
                break;
            play(now, *action);
        }
        return prospectOf(now.duel);
    }

    const Rules& rules_;
    Imagined<Side> start_;
    int effort_ = 0;
};

template <int Side>
DuelAction chooseWith(DuelSearch<Side> search, const DuelBot& bot, Random& random) {
    std::vector<RatedAction> moves = search.moves();
    std::vector<RatedAction> boosts = search.boosts();
    const int whim = random.below(100);
    if (whim < bot.gifts)
        return moves.back().action;
    if (whim < bot.gifts + bot.slips)
        return random.pick(boosts.empty() ? moves : boosts).action;
    if (bot.steps == 0)
        return (!boosts.empty() && boosts.front().worth > 0 ? boosts : moves).front().action;
    boosts.resize(std::min(boosts.size(), mostAims));
    boosts.insert(boosts.end(), moves.begin(), moves.end());
    boosts.resize(std::min(boosts.size(), mostActionsTried));
    return search.bestOf(std::move(boosts), bot.steps);
}

} // namespace

std::string actionName(const DuelAction& action) {
    const Move* move = std::get_if<Move>(&action);
    return move ? moveName(*move) : boostName(std::get<Boost>(action));
}

DuelAction duelActionOf(const DuelBot& bot, const Game& game, std::uint64_t seed) {
    // A stream for each action lets a bot take its seat at any point. The first ones deal gems.
    constexpr std::uint64_t firstStream = 16;
    const std::uint64_t action =
        2 * static_cast<std::uint64_t>(game.movesMade()) + (game.duel()->canBoost() ? 0 : 1);
    Random random = Random::stream(seed, firstStream + action);
    return game.board().visit(
        [&](const auto& engine) { return chooseWith(DuelSearch(game, engine), bot, random); });
}

} // namespace serpentine::gems
