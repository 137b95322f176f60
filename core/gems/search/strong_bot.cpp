#include "core/gems/search/strong_bot.h"

#include "core/gems/engine/heuristic_cost.h"

#include <algorithm>
#include <bit>

namespace serpentine::gems {
namespace {

using namespace engine;

/// The moves in one trial (a rollout). Collect goals use short trials because they pay off sooner
/// than a score, and large boards because they have too many moves for enough long trials.
constexpr int longTrial = 5;
constexpr int shortTrial = 3;

// In points.
constexpr int lowRowValue = 4;
constexpr std::array specialValues{std::pair(Kind::Bomb, 40), std::pair(Kind::Cross, 100),
                                   std::pair(Kind::Prism, 450)};
constexpr int winValue = 1500;
constexpr int stuckValue = -1500;

/// Counts the steps tried, and the gems that the goal still wants.
template <int Side>
struct ShownStats : NoEvents<Side> {
    std::array<int, colourCount> wanted{};
    int stillWanted = 0;
    int steps = 0;

    void removing(const Position<Side>& position, CellSet<Side> pieces) {
        ++steps;
        for (int colour = 0; stillWanted > 0 && colour < colourCount; ++colour) {
            if (wanted[colour] == 0)
                continue;
            const int gems = (pieces & position.gemsOf(static_cast<Colour>(colour))).count();
            stillWanted -= std::min(gems, wanted[colour]);
            wanted[colour] -= std::min(gems, wanted[colour]);
        }
    }
};

/// Runs rollouts with randomly sampled new gems. Every move after the first is the one that looks
/// best without any new gems, as a player would have to choose it.
template <int Side>
class Trials {
public:
    Trials(const Game& game, const Engine<Side>& engine)
        : goal_(game.goal()), collects_(goal_.type == Goal::Type::Collect),
          endsWhenStuck_(game.endsWhenStuck() && engine.refills()),
          movesLeft_(game.movesLeft().value_or(largestMoveLimit)),
          depth_(std::min(movesLeft_, collects_ || isLarge ? shortTrial : longTrial)),
          stepCost_((isLarge ? 6 : 1) * (collects_ || engine.position().hasLaterPieces() ? 2 : 1)),
          start_{engine} {
        for (int colour = 0; colour < colourCount; ++colour)
            start_.tally.stillWanted += start_.tally.wanted[colour] =
                game.stillToCollect(static_cast<Colour>(colour));
    }

    /// The steps tried so far, weighted by what they cost.
    int effort() const { return steps_ * stepCost_; }

    int playOut(Move move, std::uint64_t sample) {
        Line line = start_;
        line.engine.dealer().reseed(Random::mixed(sample + 1));
        play(line, Swap<Side>::of(move));
        while (line.moves < depth_ && !isWon(line)) {
            const auto [swap, worth] = surestReply(line);
            if (!swap)
                return worthOf(line) + (endsWhenStuck_ ? stuckValue : 0);
            if (line.moves + 1 == depth_)
                return worth;
            play(line, *swap);
        }
        return worthOf(line);
    }

private:
    static constexpr bool isLarge = Side > SmallEngine::side;

    struct Line {
        Engine<Side> engine;
        ShownStats<Side> tally;
        int points = 0;
        int moves = 0;
    };

    void play(Line& line, Swap<Side> swap) {
        line.tally.steps = 0;
        line.points += line.engine.play(swap, line.tally).points;
        ++line.moves;
        steps_ += line.tally.steps;
    }

    std::pair<std::optional<Swap<Side>>, int> surestReply(const Line& line) {
        std::optional<Swap<Side>> best;
        int most = 0;
        line.engine.swaps().forEach([&](Swap<Side> swap) {
            Line next = line;
            next.engine.stopRefilling();
            play(next, swap);
            // Prefer moves low on the board, which make more pieces fall.
            const int worth = worthOf(next) + lowRowValue * (swap.second / Side);
            if (!best || worth > most) {
                best = swap;
                most = worth;
            }
        });
        return {best, most};
    }

    bool isWon(const Line& line) const {
        return collects_ && line.tally.stillWanted == 0 &&
               std::ranges::none_of(allTargets, [&](Target target) {
                   return goal_.asksFor(target) && line.engine.position().of(target).any();
               });
    }

    int worthOf(const Line& line) const {
        if (isWon(line))
            return winValue + goalStepValue * (depth_ - line.moves);
        const Position<Side>& position = line.engine.position();
        return (collects_ ? line.points / 10 : line.points) -
               goalStepValue * line.tally.stillWanted -
               heuristicCost(position, line.engine.open(), goal_) +
               (line.moves + 1 < movesLeft_ ? worthOfSpecials(position) : 0);
    }

    /// The estimated value of the specials that are still on the board when a trial ends.
    static int worthOfSpecials(const Position<Side>& position) {
        int worth = 0;
        for (const auto& [kind, each] : specialValues)
            for ([[maybe_unused]] const int index : position.of(kind))
                worth += each;
        return worth;
    }

    const Goal& goal_;
    bool collects_;
    bool endsWhenStuck_;
    int movesLeft_;
    int depth_;
    int stepCost_;
    Line start_;
    int steps_ = 0;
};

struct Candidate {
    Move move;
    std::int64_t total = 0;
};

/// Gives each candidate the same further samples, at least one, until `effort` is reached.
template <int Side>
void sample(Trials<Side>& trials, std::span<Candidate> candidates, int effort, int& samples) {
    // Where a move has no reply, trials cost almost nothing and tell nothing new.
    const int mostSamples = samples + 400;
    do {
        for (Candidate& candidate : candidates)
            candidate.total += trials.playOut(candidate.move, static_cast<std::uint64_t>(samples));
    } while (++samples < mostSamples && trials.effort() < effort);
}

std::vector<Candidate> candidatesFor(const std::vector<Move>& moves) {
    std::vector<Candidate> candidates;
    candidates.reserve(moves.size());
    for (const Move move : moves)
        candidates.push_back({move});
    return candidates;
}

} // namespace

// Successive halving: the worse half drops out after each round, so the close calls get most
// trials.
std::optional<Move> strongMove(const Game& game, int steps) {
    if (game.status() != Status::Playing)
        return std::nullopt;
    std::vector<Candidate> candidates = candidatesFor(game.board().moves());
    game.board().visit([&](const auto& engine) {
        Trials trials(game, engine);
        for (int samples = 0; candidates.size() > 1;) {
            const int rounds = static_cast<int>(std::bit_width(candidates.size() - 1));
            sample(trials, candidates, trials.effort() + (steps - trials.effort()) / rounds,
                   samples);
            std::ranges::stable_sort(candidates, std::greater(), &Candidate::total);
            candidates.resize(trials.effort() < steps ? (candidates.size() + 1) / 2 : 1);
        }
    });
    return candidates.front().move;
}

std::vector<Prospect> prospectsOf(const Game& game, const std::vector<Move>& moves, int steps) {
    std::vector<Candidate> candidates = candidatesFor(moves);
    int samples = 0;
    game.board().visit([&](const auto& engine) {
        Trials trials(game, engine);
        sample(trials, candidates, steps, samples);
    });
    std::vector<Prospect> prospects;
    prospects.reserve(moves.size());
    for (const Candidate& candidate : candidates)
        prospects.push_back({candidate.move, static_cast<int>(candidate.total / samples)});
    return prospects;
}

} // namespace serpentine::gems
