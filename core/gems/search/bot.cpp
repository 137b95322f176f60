#include "core/gems/search/bot.h"

#include "core/base/random.h"
#include "core/gems/engine/heuristic_cost.h"
#include "core/gems/engine/listeners.h"
#include "core/gems/search/strong_bot.h"

#include <algorithm>
#include <limits>

namespace serpentine::gems {
namespace {

using namespace engine;
/// The review flags a move that the strong bot rates at least this many points below its own.
constexpr int notableLoss = 150;
/// The random bot's choices must not disturb the stream that deals.
constexpr std::uint64_t choiceStream = 1;

struct RatedMove {
    Move move;
    int points = 0;
    int value = std::numeric_limits<int>::min();
};

/// The game's goal, less the gems that have been collected.
Goal wantedIn(const Game& game) {
    Goal wanted = game.goal();
    for (int colour = 0; colour < colourCount; ++colour)
        wanted.gems[colour] = game.stillToCollect(static_cast<Colour>(colour));
    return wanted;
}

template <int Side>
RatedMove rate(Engine<Side> engine, Move move, const Goal& wanted) {
    engine.stopRefilling();
    GemCounter<Side> counter;
    const int points = engine.play(Swap<Side>::of(move), counter).points;
    int value = points - heuristicCost(engine.position(), engine.open(), wanted);
    for (int colour = 0; colour < colourCount; ++colour)
        value += goalStepValue * std::min(counter.gems[colour], wanted.gems[colour]);
    return {move, points, value};
}

/// Ties go to the move lowest on the board, because it makes more pieces fall.
template <int Side>
RatedMove rateBest(const Engine<Side>& engine, const Goal& wanted) {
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

Move choiceOf(Bot bot, const Game& game, Random& choices) {
    if (bot != Bot::Random)
        return bot == Bot::Best ? rateBest(game).move : *strongMove(game);
    const std::vector<Move> moves = game.board().moves();
    return choices.pick(moves);
}

template <typename MayMove>
BotGame playWhile(Bot bot, Game& game, std::uint64_t seed, MayMove mayMove) {
    Random choices = Random::stream(seed, choiceStream);
    BotGame played;
    while (game.status() == Status::Playing && mayMove()) {
        played.moves.push_back(choiceOf(bot, game, choices));
        played.removed += game.play(played.moves.back()).removed;
    }
    played.won = game.status() == Status::GoalReached;
    played.score = game.score();
    return played;
}

/// Plays through a Game rather than an Engine, because the strong bot plans for the moves left.
AutoplayTotals autoplayStrongly(Rules rules, SpecialGems specials, std::int64_t moves,
                                std::uint64_t seed, std::vector<Move>* played) {
    const auto limit =
        static_cast<int>(std::min<std::int64_t>(moves, std::numeric_limits<int>::max()));
    // The limit is only for the bot: the game that is recorded has none, and so no finale.
    rules.finale = false;
    const BotGame game = playOn(
        Bot::Strong, Game(rules, {.specials = specials, .moveLimit = limit}, seed), limit, seed);
    if (played)
        played->insert(played->end(), game.moves.begin(), game.moves.end());
    return {std::ssize(game.moves), game.score, game.removed};
}

} // namespace

std::optional<Move> bestMove(const Game& game) {
    if (game.status() != Status::Playing)
        return std::nullopt;
    return rateBest(game).move;
}

std::optional<Oversight> oversightIn(int steps, const Game& before, Move played) {
    const Move better = strongMove(before, steps).value_or(played);
    if (better == played || better == Move{played.to, played.from})
        return std::nullopt;
    const std::vector<Prospect> both = prospectsOf(before, {better, played}, steps / 2);
    const int loss = both.front().value - both.back().value;
    if (loss < notableLoss)
        return std::nullopt;
    const auto surePoints = [&before](Move move) {
        return std::int64_t{before.multiplier()} * before.board().visit([move](const auto& engine) {
            return rate(engine, move, {}).points;
        });
    };
    return Oversight{{better, surePoints(better), surePoints(played)}, loss};
}

BotGame playOn(Bot bot, Game game, int mostMoves, std::uint64_t seed,
               const std::function<bool()>& cancelled) {
    return playWhile(bot, game, seed,
                     [&] { return game.movesMade() < mostMoves && !(cancelled && cancelled()); });
}

BotGame gameBy(Bot bot, const Rules& rules, const Design& design, std::uint64_t seed,
               const std::function<bool()>& cancelled) {
    Game game(rules, design, seed);
    return playWhile(bot, game, seed, [&] {
        const bool inTime =
            design.timeLimit > 0
                ? game.movesMade() * botSecondsPerMove < design.timeLimit + game.secondsWon()
                : design.moveLimit > 0 || game.movesMade() < botMovesWithoutLimit;
        return inTime && !(cancelled && cancelled());
    });
}

AutoplayTotals autoplay(Bot bot, const Rules& rules, SpecialGems specials, std::int64_t moves,
                        std::uint64_t seed, std::vector<Move>* played) {
    if (bot == Bot::Strong)
        return autoplayStrongly(rules, specials, moves, seed, played);
    SmallEngine engine(rules, {.specials = specials}, seed);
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
