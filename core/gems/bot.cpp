#include "core/gems/bot.h"

#include "core/base/random.h"
#include "core/gems/engine/listeners.h"

#include <algorithm>

namespace serpentine::gems {
namespace {

using namespace engine;
using Wanted = std::array<int, colourCount>;

/// A gem that the goal asks for is worth this many points to the bot.
constexpr int wantedGemValue = 60;
/// A much better move is worth twice the played one, and at least this much more.
constexpr int notableGain = 100;
/// The random bot's choices must not disturb the stream that deals.
constexpr std::uint64_t choiceStream = 1;

struct RatedMove {
    Move move;
    int points = 0;
    int value = -1;
};

Wanted wantedIn(const Game& game) {
    Wanted wanted{};
    for (int colour = 0; colour < colourCount; ++colour)
        wanted[colour] = game.stillToCollect(static_cast<Colour>(colour));
    return wanted;
}

template <int Side>
RatedMove rate(Engine<Side> engine, Move move, const Wanted& wanted) {
    engine.stopRefilling();
    GemCounter<Side> counter;
    const int points = engine.play(Swap<Side>::of(move), counter).points;
    int value = points;
    for (int colour = 0; colour < colourCount; ++colour)
        value += wantedGemValue * std::min(counter.gems[colour], wanted[colour]);
    return {move, points, value};
}

/// Of equal moves the lowest is best: it stirs more of the board.
template <int Side>
RatedMove rateBest(const Engine<Side>& engine, const Wanted& wanted) {
    RatedMove best;
    engine.swaps().forEach([&](Swap<Side> swap) {
        const RatedMove rated = rate(engine, swap.move(), wanted);
        if (rated.value > best.value ||
            (rated.value == best.value && rated.move.to.y > best.move.to.y))
            best = rated;
    });
    return best;
}

RatedMove rateBest(const Game& game) {
    return game.board().visit([&](const auto& engine) { return rateBest(engine, wantedIn(game)); });
}

int botMoveLimit(const Design& design) {
    if (design.timeLimit > 0)
        return 1 + (design.timeLimit - 1) / botSecondsPerMove;
    return design.moveLimit > 0 ? design.moveLimit : botMovesWithoutLimit;
}

} // namespace

std::optional<Move> bestMove(const Game& game) {
    if (game.status() != Status::Playing)
        return std::nullopt;
    return rateBest(game).move;
}

std::optional<MissedMove> missedMove(const Game& before, Move played) {
    const RatedMove best = rateBest(before);
    const RatedMove actual = before.board().visit(
        [&](const auto& engine) { return rate(engine, played, wantedIn(before)); });
    if (best.value < std::max(2 * actual.value, actual.value + notableGain))
        return std::nullopt;
    const std::int64_t multiplier = before.multiplier();
    return MissedMove{best.move, best.points * multiplier, actual.points * multiplier};
}

BotGame botGame(const Design& design, std::uint64_t seed) {
    return botGameUnder(rulesFor(design), design, seed);
}

BotGame botGameUnder(const Rules& rules, const Design& design, std::uint64_t seed) {
    Game game(rules, design, seed);
    std::vector<Move> moves;
    while (game.status() == Status::Playing && game.movesMade() < botMoveLimit(design)) {
        moves.push_back(rateBest(game).move);
        game.play(moves.back());
    }
    return {game.status() == Status::GoalReached, game.score(), std::move(moves)};
}

AutoplayTotals autoplay(Bot bot, RuleSet rules, std::int64_t moves, std::uint64_t seed,
                        std::vector<Move>* played) {
    SmallEngine engine(Design{.rules = rules}, seed);
    Random choices = Random::stream(seed, choiceStream);
    AutoplayTotals totals;
    while (totals.moves < moves) {
        const auto swaps = engine.swaps();
        if (!swaps.any()) {
            if (!engine.reshuffle())
                break;
            continue;
        }
        const auto swap = bot == Bot::Random
                              ? swaps[choices.below(swaps.size())]
                              : Swap<SmallEngine::side>::of(rateBest(engine, {}).move);
        const Totals result = engine.play(swap);
        ++totals.moves;
        totals.score += result.points;
        totals.gemsRemoved += result.removed;
        if (played)
            played->push_back(swap.move());
    }
    return totals;
}

} // namespace serpentine::gems
