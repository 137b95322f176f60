#include "core/gems/search/solver.h"

#include "core/gems/engine/move_graph.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace serpentine::gems {
namespace {

using namespace engine;

constexpr int noMoveLimit = std::numeric_limits<int>::max();

enum class Aim : std::uint8_t { Shortest, Any };

class Budget {
public:
    explicit Budget(const SolverLimits& limits) : limits_(limits) {}

    std::int64_t spent() const { return spent_; }

    /// Returns false if `nodes` exceeds the remaining budget, or if the search was cancelled.
    bool spend(std::int64_t nodes) {
        constexpr int nodesPerCheck = 1024;
        if (spent_ >= nextCheck_) {
            if (limits_.cancelled && limits_.cancelled())
                return false;
            nextCheck_ = spent_ + nodesPerCheck;
        }
        const std::int64_t granted = std::clamp<std::int64_t>(limits_.nodes - spent_, 0, nodes);
        spent_ += granted;
        return granted == nodes;
    }

private:
    const SolverLimits& limits_;
    std::int64_t spent_ = 0;
    std::int64_t nextCheck_ = 0;
};

/// A breadth-first search that keeps only the `width` most promising positions at each depth. If
/// it never has to drop one it is exhaustive, and what it finds or fails to find is proved.
template <int Side>
class Sweep {
public:
    Sweep(MoveGraph<Side>& graph, Budget& budget) : graph_(graph), budget_(budget) {}

    void run(std::size_t width, int mostMoves) {
        graph_.forgetVisits();
        std::vector<Id> layer{MoveGraph<Side>::root};
        for (int depth = 1; depth <= mostMoves && !layer.empty(); ++depth) {
            if (layer.size() > width) {
                layer = lightest(layer, width);
                exhaustive_ = false;
            }
            std::vector<Id> next;
            for (const Id parent : layer)
                if (!expand(parent, depth == mostMoves, next))
                    return;
            layer = std::move(next);
        }
    }

    const std::vector<Move>& solution() const { return solution_; }
    bool ranOut() const { return ranOut_; }
    bool wasExhaustive() const { return exhaustive_ && !ranOut_; }

private:
    using Id = MoveGraph<Side>::Id;

    /// The `count` best positions. A counting sort orders ties alike on every standard library.
    std::vector<Id> lightest(const std::vector<Id>& layer, std::size_t count) const {
        // A burden lies between -2 and 4 for each cell.
        const auto rankOf = [this](Id id) { return graph_.heuristicCost(id) + 2 * Side * Side; };
        std::array<std::uint32_t, 6 * Side * Side + 1> places{};
        for (const Id id : layer)
            ++places[rankOf(id)];
        std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
        std::vector<Id> kept(count);
        for (const Id id : layer)
            if (const std::size_t place = places[rankOf(id)]++; place < count)
                kept[place] = id;
        return kept;
    }

    /// False once the sweep is over.
    bool expand(Id parent, bool lastMove, std::vector<Id>& next) {
        const std::span<const Id> children = graph_.movesFrom(parent, lastMove);
        ranOut_ = graph_.isFull() || !budget_.spend(std::ssize(children));
        if (ranOut_)
            return false;
        if (!children.empty() && children.back() == MoveGraph<Side>::cleared) {
            solution_ = graph_.solutionThrough(parent);
            return false;
        }
        if (lastMove)
            return true;
        int count = 0;
        for (const Id child : children) {
            fresh_[count] = child;
            count += graph_.visit(child, parent) ? 1 : 0;
        }
        next.insert(next.end(), fresh_.begin(), fresh_.begin() + count);
        return true;
    }

    MoveGraph<Side>& graph_;
    Budget& budget_;
    std::array<Id, std::size_t{2} * Side * Side> fresh_{};
    std::vector<Move> solution_;
    bool exhaustive_ = true;
    bool ranOut_ = false;
};

/// Runs ever wider beam searches, each looking for a shorter solution than the last. The narrow
/// ones are cheap, and provide some solution in case a limit stops the wide ones.
template <int Side>
Solution search(const Engine<Side>& start, int mostMoves, Aim aim, const SolverLimits& limits) {
    constexpr std::size_t firstWidth = 128;
    constexpr std::size_t widening = 12;

    if (start.refills())
        return {};
    if (start.position().isCleared())
        return {.verdict = Verdict::Solved, .shortest = true};

    MoveGraph<Side> graph(start, limits.memoryBytes);
    Budget budget(limits);
    Solution best;
    for (std::size_t width = firstWidth;; width *= widening) {
        Sweep sweep(graph, budget);
        sweep.run(width, mostMoves);
        best.nodes = budget.spent();
        if (!sweep.solution().empty()) {
            best.verdict = Verdict::Solved;
            best.moves = sweep.solution();
            mostMoves = static_cast<int>(best.moves.size()) - 1;
        }
        const bool solved = best.verdict == Verdict::Solved;
        if (sweep.wasExhaustive()) {
            best.verdict = solved ? Verdict::Solved : Verdict::Impossible;
            best.shortest = solved;
        }
        if (sweep.wasExhaustive() || sweep.ranOut() || (solved && aim == Aim::Any))
            return best;
    }
}

Solution search(const Board& board, std::optional<int> movesLeft, Aim aim,
                const SolverLimits& limits) {
    return board.visit([&](const auto& engine) {
        return search(engine, movesLeft.value_or(noMoveLimit), aim, limits);
    });
}

} // namespace

Solution solve(const Board& board, const SolverLimits& limits) {
    return search(board, std::nullopt, Aim::Shortest, limits);
}

Solution solve(const Game& game, const SolverLimits& limits) {
    return search(game.board(), game.movesLeft(), Aim::Shortest, limits);
}

Solution solve(const Design& design, const SolverLimits& limits) {
    return solve(Game(oldestRulesFor(design), design, 0), limits);
}

std::vector<FirstMove> firstMoves(const Game& game, const SolverLimits& limits) {
    if (game.status() != Status::Playing)
        return {};
    const std::vector<Move> moves = game.board().moves();
    std::vector<FirstMove> judged;
    SolverLimits share = limits;
    std::int64_t nodesLeft = limits.nodes;
    for (const Move move : moves) {
        Game next = game;
        next.play(move);
        share.nodes = nodesLeft / (std::ssize(moves) - std::ssize(judged));
        const Solution solution = search(next.board(), next.movesLeft(), Aim::Any, share);
        nodesLeft -= solution.nodes;
        judged.push_back({move, solution.verdict});
    }
    return judged;
}

std::vector<FirstMove> firstMoves(const Design& design, const SolverLimits& limits) {
    return firstMoves(Game(oldestRulesFor(design), design, 0), limits);
}

} // namespace serpentine::gems
