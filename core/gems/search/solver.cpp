#include "core/gems/search/solver.h"

#include "core/gems/search/sweeper.h"

#include <limits>

namespace serpentine::gems {
namespace {

enum class Aim : std::uint8_t { Shortest, Any };

/// Runs ever wider beam searches, each looking for a shorter solution than the last. The narrow
/// ones are cheap, and provide some solution in case a limit stops the wide ones.
Solution search(const Board& board, std::optional<int> movesLeft, Aim aim,
                const SolverLimits& limits) {
    constexpr std::size_t firstWidth = 128;
    constexpr std::size_t widening = 12;

    if (board.refills())
        return {};
    if (board.visit([](const auto& engine) { return engine.position().isCleared(); }))
        return {.verdict = Verdict::Solved, .shortest = true};

    Sweeper sweeper(board, limits);
    int mostMoves = movesLeft.value_or(std::numeric_limits<int>::max());
    Solution best;
    for (std::size_t width = firstWidth;; width *= widening) {
        const Sweep sweep = sweeper.sweep(width, mostMoves);
        best.nodes = sweeper.nodes();
        if (!sweep.solution.empty()) {
            best.verdict = Verdict::Solved;
            best.moves = sweep.solution;
            mostMoves = static_cast<int>(best.moves.size()) - 1;
        }
        const bool solved = best.verdict == Verdict::Solved;
        if (sweep.exhaustive) {
            best.verdict = solved ? Verdict::Solved : Verdict::Impossible;
            best.shortest = solved;
        }
        if (sweep.exhaustive || sweep.ranOut || (solved && aim == Aim::Any))
            return best;
    }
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
