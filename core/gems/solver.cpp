#include "core/gems/solver.h"

#include "core/gems/engine/leftovers.h"
#include "core/gems/engine/position_table.h"

#include <algorithm>
#include <limits>

namespace serpentine::gems {
namespace {

using namespace engine;

constexpr int noMoveLimit = std::numeric_limits<int>::max();

enum class Aim : std::uint8_t { Shortest, Any };

class Budget {
public:
    explicit Budget(const SolverLimits& limits) : limits_(limits) {}

    std::int64_t spent() const { return spent_; }
    std::size_t memoryBytes() const { return limits_.memoryBytes; }

    bool spendNode() {
        constexpr int nodesPerCheck = 1024;
        if (spent_ >= limits_.nodes ||
            (spent_ % nodesPerCheck == 0 && limits_.cancelled && limits_.cancelled()))
            return false;
        ++spent_;
        return true;
    }

private:
    const SolverLimits& limits_;
    std::int64_t spent_ = 0;
};

/// A breadth-first search that keeps only the `width` most promising positions at each depth. If
/// it never has to drop one it is exhaustive, and what it finds or fails to find is proved.
template <int Side>
class Sweep {
public:
    Sweep(const Engine<Side>& start, Budget& budget)
        : engine_(start), child_(start), table_(start.position()), budget_(budget),
          // Two layers, one of which may be doubling, hold a Candidate three times at the most.
          capacity_(std::min<std::size_t>(budget.memoryBytes() /
                                              (table_.bytesPerPosition() + 3 * sizeof(Candidate)),
                                          std::numeric_limits<int>::max())) {}

    void run(std::size_t width, int mostMoves) {
        std::vector<Candidate> layer{{0, Table::root}};
        for (int depth = 1; depth <= mostMoves && !layer.empty(); ++depth) {
            if (layer.size() > width) {
                // Candidates never tie, so every standard library keeps the same ones.
                std::ranges::sort(layer);
                layer.resize(width);
                exhaustive_ = false;
            }
            std::vector<Candidate> next;
            for (const Candidate parent : layer) {
                expand(parent.id, depth < mostMoves, next);
                if (isFinished())
                    return;
            }
            layer = std::move(next);
        }
    }

    const std::vector<Move>& solution() const { return solution_; }
    bool ranOut() const { return ranOut_; }
    bool wasExhaustive() const { return exhaustive_ && !ranOut_; }

private:
    using Table = PositionTable<Side>;

    struct Candidate {
        int burden;
        Table::Id id;

        friend auto operator<=>(Candidate, Candidate) = default;
    };

    bool isFinished() const { return ranOut_ || !solution_.empty(); }

    void expand(Table::Id parent, bool keepChildren, std::vector<Candidate>& next) {
        table_.restore(parent, engine_.position());
        engine_.swaps().forEach([&](Swap<Side> swap) {
            if (isFinished())
                return;
            ranOut_ = table_.size() >= capacity_ || !budget_.spendNode();
            if (ranOut_)
                return;
            child_.position() = engine_.position();
            child_.play(swap);
            if (child_.position().isCleared()) {
                solution_ = table_.pathTo(parent);
                solution_.push_back(swap.move());
            } else if (keepChildren) {
                keep(child_.position(), parent, swap, next);
            }
        });
    }

    void keep(Position<Side>& position, Table::Id parent, Swap<Side> swap,
              std::vector<Candidate>& next) {
        const Leftovers leftovers(position, engine_.rules());
        if (leftovers.areStranded() || !table_.add(position, parent, swap))
            return;
        // Few pieces are good, pieces that need a blast are bad, and what can blast them is good.
        const auto specials = position.explosives();
        next.push_back(
            {position.occupied().count() + 3 * (leftovers.pieces.count() - specials.count()),
             static_cast<Table::Id>(table_.size() - 1)});
    }

    Engine<Side> engine_;
    Engine<Side> child_;
    Table table_;
    Budget& budget_;
    std::size_t capacity_;
    std::vector<Move> solution_;
    bool exhaustive_ = true;
    bool ranOut_ = false;
};

/// Ever wider sweeps, each looking for something shorter than the last. The narrow ones cost
/// little, and leave some solution in hand if a limit stops the wide ones.
template <int Side>
Solution search(const Engine<Side>& start, int mostMoves, Aim aim, const SolverLimits& limits) {
    constexpr std::size_t firstWidth = 128;
    constexpr std::size_t widening = 12;

    if (start.refills())
        return {};
    if (start.position().isCleared())
        return {.verdict = Verdict::Solved, .shortest = true};

    Budget budget(limits);
    Solution best;
    for (std::size_t width = firstWidth;; width *= widening) {
        Sweep sweep(start, budget);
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
    return solve(Game(design, 0), limits);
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
    return firstMoves(Game(design, 0), limits);
}

} // namespace serpentine::gems
