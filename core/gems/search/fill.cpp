#include "core/gems/search/fill.h"

#include "core/gems/checks/lasting.h"
#include "core/gems/search/colourer.h"
#include "core/gems/search/puzzle_rating.h"
#include "core/gems/search/solver.h"

#include <algorithm>
#include <bitset>
#include <cstdlib>

namespace serpentine::gems {
namespace {

/// Budgets in solver nodes: for the whole search, for getting from some puzzle to the level that is
/// wanted, for finding a better puzzle than the first, and for one proof.
constexpr std::int64_t fillBudget = 30'000'000;
constexpr std::int64_t gradingBudget = 15'000'000;
constexpr std::int64_t choosingBudget = 1'500'000;
constexpr std::int64_t proofBudget = 1'000'000;
constexpr int mostCandidates = 6;
constexpr std::size_t fillBeam = 6;

ColourProbe::Aim aimOf(const Design& puzzle, const FillWish& wish) {
    if (wish.moves > 0)
        return {wish.moves, wish.moves, fillBeam};
    // With no length given, a harder puzzle is a longer one, as far as its pieces allow.
    const auto pieces = static_cast<int>(std::ranges::count_if(puzzle.cells, &Piece::isPresent));
    const int most = puzzle.moveLimit > 0 ? puzzle.moveLimit : largestMoveLimit;
    const int fewest = 3 + static_cast<int>(wish.difficulty.value_or(Difficulty::Medium));
    return {std::clamp(std::min(fewest, pieces / 4), 1, most), most, fillBeam};
}

/// Makes a few puzzles and picks the best. It restarts with more colours if a puzzle was too short
/// or too easy, and with fewer if it was too hard or there was none.
class Filler {
public:
    Filler(const Design& puzzle, const FillWish& wish, const std::function<bool()>& cancelled)
        : puzzle_(puzzle), wish_(wish), aim_(aimOf(puzzle, wish)),
          colourer_(puzzle, aim_,
                    Random::stream(wish.seed, static_cast<std::uint64_t>(wish.moves))),
          cancelled_(cancelled),
          colours_(std::min(fewestColours + aim_.fewestMoves / 3, puzzle.colours)) {}

    std::optional<Filling> run() {
        std::optional<Filling> best;
        int bestAppeal = 0;
        std::int64_t budget = fillBudget;
        for (int found = 0; found < mostCandidates && mayGoOn(budget);) {
            const std::optional<Filling> candidate = attempt();
            if (colourer_.cellCount() == 0)
                return candidate;
            if (!candidate)
                continue;
            const int miss = std::abs(excessOf(candidate->difficulty));
            const bool fits = miss == 0 && !isDrab(candidate->puzzle);
            found += fits ? 1 : 0;
            budget = found > 0 ? choosingBudget : gradingBudget;
            if (const int appeal = fits ? appealOf(*candidate) : -miss;
                !best || appeal > bestAppeal) {
                best = candidate;
                bestAppeal = appeal;
            }
        }
        return cancelled_ && cancelled_() ? std::nullopt : best;
    }

private:
    bool mayGoOn(std::int64_t budget = fillBudget) const {
        return colourer_.spent() + judging_ < budget && !(cancelled_ && cancelled_());
    }

    /// By how many levels this is harder than the wish.
    int excessOf(Difficulty difficulty) const {
        return static_cast<int>(difficulty) -
               static_cast<int>(wish_.difficulty.value_or(difficulty));
    }

    /// The shortest way to an easy puzzle is to use two colours, which nobody wants.
    bool isDrab(const Design& design) const {
        std::bitset<colourCount> used;
        for (const Piece piece : design.cells)
            if (piece.isGem())
                used.set(static_cast<std::size_t>(piece.colour));
        return wish_.difficulty &&
               static_cast<int>(used.count()) < std::min(fewestColours, colourer_.cellCount() / 4);
    }

    std::optional<Filling> attempt() {
        using enum Colourer::Outcome;
        const auto outcome = colourer_.anneal(colours_, [this] { return mayGoOn(); });
        if (outcome == Met && wish_.difficulty)
            steer();
        std::optional<Filling> filling = outcome == Met ? proved(colourer_.design()) : std::nullopt;
        if (filling && excessOf(filling->difficulty) == 0)
            return filling;
        const bool tooSimple = filling ? excessOf(filling->difficulty) < 0 : outcome != Unsolved;
        // Two colours leave few colourings without a line, so the search must not stay there.
        colours_ = std::clamp(colours_ + (tooSimple || colours_ == 2 ? 1 : -1), 2, puzzle_.colours);
        return filling;
    }

    /// Changes a gem or two at a time, keeping each change that leads towards the wanted level.
    void steer() {
        constexpr int stepsPerCell = 100;
        constexpr int gamesPerGlance = 100;
        constexpr int piecesPerWin = 6;
        const auto easeOf = [this](const Design& design) {
            const RandomPlay glance = played(design, gamesPerGlance);
            return piecesPerWin * glance.wins - glance.piecesLeft;
        };
        const auto excess = [this] {
            return excessOf(difficultyOf(played(colourer_.design(), ratingGames)));
        };
        int ease = easeOf(colourer_.design());
        int direction = excess();
        const auto isBetter = [&](const Design& design) {
            if (isDrab(design))
                return false;
            const int next = easeOf(design);
            const bool better = (next - ease) * direction > 0;
            ease = better ? next : ease;
            return better;
        };
        for (int steps = stepsPerCell * colourer_.cellCount();
             steps > 0 && direction != 0 && mayGoOn(); --steps)
            if (colourer_.tweak(isBetter))
                direction = excess();
    }

    RandomPlay played(const Design& design, int games) {
        const RandomPlay play = playAtRandom(design, games);
        judging_ += play.moves;
        return play;
    }

    std::optional<Filling> proved(Design design) {
        if (wish_.moves > 0)
            design.moveLimit = wish_.moves; // The solver can then skip longer solutions.
        const Solution proof = solve(design, {.nodes = proofBudget, .cancelled = cancelled_});
        judging_ += proof.nodes;
        design.moveLimit = puzzle_.moveLimit;
        const auto moves = static_cast<int>(proof.moves.size());
        if (moves < aim_.fewestMoves || (wish_.moves > 0 && !proof.shortest))
            return std::nullopt;
        const Difficulty difficulty = difficultyOf(playAtRandom(design));
        return Filling{std::move(design), moves, proof.shortest, difficulty};
    }

    /// A good puzzle is colourful, and has first moves that tempt but lose.
    int appealOf(Filling filling) {
        filling.puzzle.moveLimit = filling.moves;
        const std::vector<FirstMove> first =
            firstMoves(filling.puzzle, {.nodes = proofBudget / 10, .cancelled = cancelled_});
        judging_ += proofBudget / 20;
        const auto traps =
            static_cast<int>(std::ranges::count(first, Verdict::Impossible, &FirstMove::verdict));
        return std::min(traps, 6) + 2 * std::min(colourer_.paletteSize(), 4);
    }

    const Design& puzzle_;
    FillWish wish_;
    ColourProbe::Aim aim_;
    Colourer colourer_;
    const std::function<bool()>& cancelled_;
    int colours_;
    std::int64_t judging_ = 0;
};

} // namespace

std::optional<Design> asPuzzle(Design design) {
    if (design.goal.type != Goal::Type::None && design.goal.type != Goal::Type::Clear)
        return std::nullopt;
    design.refill = false;
    design.goal = {Goal::Type::Clear};
    return design;
}

int mostMovesIn(const Design& puzzle) {
    int gems = 0;
    for (const Piece piece : puzzle.cells) {
        const bool plain = (piece.kind == Kind::Gem || piece.kind == Kind::Dealt) && !piece.chained;
        if (piece.isPresent() && !plain)
            return mostFillMoves;
        gems += plain ? 1 : 0;
    }
    // Moves average at least three gems: a prism may take only two, but making it took four.
    return std::min(gems / 3, mostFillMoves);
}

std::optional<Filling> filledPuzzle(const Design& puzzle, const FillWish& wish,
                                    const std::function<bool()>& cancelled) {
    if (!puzzle.isPuzzle() || wish.moves < 0 || std::max(wish.moves, 1) > mostMovesIn(puzzle) ||
        (puzzle.moveLimit > 0 && puzzle.moveLimit < wish.moves))
        return std::nullopt;
    if (const Lasting lasting = lastingIn(puzzle); (lasting.pieces | lasting.ice).any())
        return std::nullopt;
    return Filler(puzzle, wish, cancelled).run();
}

} // namespace serpentine::gems
