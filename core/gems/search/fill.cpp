#include "core/gems/search/fill.h"

#include "core/gems/search/colour_probe.h"
#include "core/gems/search/solver.h"

#include <algorithm>

namespace serpentine::gems {
namespace {

/// Budgets in solver nodes: for the whole search, for finding a better puzzle than the first, and
/// for one proof.
constexpr std::int64_t fillBudget = 30'000'000;
constexpr std::int64_t choosingBudget = 1'500'000;
constexpr std::int64_t proofBudget = 1'000'000;
constexpr int mostCandidates = 6;
constexpr std::size_t fillBeam = 6;
constexpr int stepsPerCell = 150;

std::vector<Cell> dealtCells(const Design& design) {
    std::vector<Cell> cells;
    for (const Cell cell : design.cells.cells())
        if (design.cells[cell].kind == Kind::Dealt)
            cells.push_back(cell);
    return cells;
}

/// Simulated annealing at a fixed temperature. It restarts with more colours if the puzzle was too
/// short, and with fewer if it found none.
class Filler {
public:
    Filler(const Design& puzzle, int moves, std::uint64_t seed,
           const std::function<bool()>& cancelled)
        : puzzle_(puzzle), colours_(dealtCells(puzzle).size()),
          probe_(puzzle, dealtCells(puzzle), {moves, moves, fillBeam}), moves_(moves),
          random_(Random::stream(seed, static_cast<std::uint64_t>(moves))), cancelled_(cancelled),
          paletteSize_(std::min(fewestColours + moves / 3, puzzle.colours)) {}

    std::optional<Design> run() {
        std::optional<Design> best;
        int bestAppeal = -1;
        for (int found = 0;
             found < mostCandidates && mayGoOn(best ? choosingBudget : fillBudget);) {
            const std::optional<Design> candidate = attempt();
            if (colours_.empty())
                return candidate;
            if (!candidate)
                continue;
            ++found;
            if (const int appeal = appealOf(*candidate); appeal > bestAppeal) {
                best = candidate;
                bestAppeal = appeal;
            }
        }
        return cancelled_ && cancelled_() ? std::nullopt : best;
    }

private:
    bool mayGoOn(std::int64_t budget) const {
        return probe_.spent() + proving_ < budget && !(cancelled_ && cancelled_());
    }

    std::optional<Design> attempt() {
        choosePalette();
        const bool reached = colours_.empty() || anneal();
        Design design = probe_.coloured(colours_);
        design.moveLimit = moves_; // The solver can then skip longer solutions.
        const Solution proof =
            reached ? solve(design, {.nodes = proofBudget, .cancelled = cancelled_}) : Solution{};
        proving_ += proof.nodes;
        design.moveLimit = puzzle_.moveLimit;
        if (proof.shortest && std::ssize(proof.moves) == moves_)
            return design;
        // Two colours leave few colourings without a line, so the search must not stay there.
        const int change = reached || tooShort_ || paletteSize_ == 2 ? 1 : -1;
        paletteSize_ = std::clamp(paletteSize_ + change, 2, puzzle_.colours);
        return std::nullopt;
    }

    /// Takes the colours already drawn, which need more gems to match, then adds random others.
    void choosePalette() {
        std::vector<Colour> others;
        palette_.clear();
        for (int index = 0; index < colourCount; ++index) {
            const auto colour = static_cast<Colour>(index);
            const auto has = [colour](Piece piece) {
                return piece.isGem() && piece.colour == colour;
            };
            if (std::ranges::any_of(puzzle_.cells, has))
                palette_.push_back(colour);
            else if (index < puzzle_.colours)
                others.push_back(colour);
        }
        random_.shuffle(others);
        for (const Colour colour : others)
            if (std::ssize(palette_) < paletteSize_)
                palette_.push_back(colour);
    }

    /// Each gem takes the first colour that makes no line with those before it.
    void scatter() {
        const std::vector<Cell> cells = dealtCells(puzzle_);
        Grid<Piece> grid = puzzle_.cells;
        const auto makesLine = [&grid](Cell cell, Colour colour) {
            const auto run = [&](Cell step) {
                int length = 0;
                for (Cell at = cell + step;
                     grid.contains(at) && grid[at].isGem() && grid[at].colour == colour;
                     at = at + step)
                    ++length;
                return length;
            };
            return run({-1, 0}) + run({1, 0}) >= 2 || run({0, -1}) + run({0, 1}) >= 2;
        };
        for (std::size_t place = 0; place < cells.size(); ++place) {
            random_.shuffle(palette_);
            const auto quiet =
                std::ranges::find_if_not(palette_, std::bind_front(makesLine, cells[place]));
            colours_[place] = quiet == palette_.end() ? palette_.front() : *quiet;
            grid[cells[place]] = {Kind::Gem, colours_[place]};
        }
    }

    bool anneal() {
        scatter();
        auto now = probe_.read(colours_);
        int shortReadings = 0;
        const int steps = stepsPerCell * static_cast<int>(colours_.size());
        for (int step = 0; step < steps && mayGoOn(fillBudget); ++step) {
            if (now && now->shortfall == 0)
                return true;
            Colour& first = random_.pick(colours_);
            Colour& second = random_.pick(colours_);
            const std::pair before(first, second);
            if (random_.below(2) == 0)
                std::swap(first, second);
            else
                first = random_.pick(palette_);
            if (first == before.first)
                continue;
            const auto next = probe_.read(colours_);
            if (!now || (next && accepts(next->shortfall - now->shortfall)))
                now = next;
            else
                std::tie(second, first) = std::pair(before.second, before.first);
            shortReadings += now && now->moves > 0 ? 1 : 0;
        }
        tooShort_ = shortReadings > steps / 4;
        return false;
    }

    /// Whether annealing accepts a change. Integers only, so every compiler makes the same puzzle.
    bool accepts(int worsening) {
        for (; worsening > 0; --worsening)
            if (random_.below(100) >= 45)
                return false;
        return true;
    }

    /// A good puzzle is colourful, and has first moves that tempt but lose.
    int appealOf(Design design) {
        design.moveLimit = moves_;
        const std::vector<FirstMove> first =
            firstMoves(design, {.nodes = proofBudget / 10, .cancelled = cancelled_});
        proving_ += proofBudget / 20;
        const auto traps = std::ranges::count(first, Verdict::Impossible, &FirstMove::verdict);
        return static_cast<int>(std::min<std::ptrdiff_t>(traps, 6) +
                                2 * std::min<std::ptrdiff_t>(std::ssize(palette_), 4));
    }

    const Design& puzzle_;
    std::vector<Colour> colours_;
    ColourProbe probe_;
    int moves_;
    Random random_;
    const std::function<bool()>& cancelled_;
    int paletteSize_;
    std::vector<Colour> palette_;
    bool tooShort_ = false;
    std::int64_t proving_ = 0;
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

std::optional<Design> filledPuzzle(const Design& puzzle, int moves, std::uint64_t seed,
                                   const std::function<bool()>& cancelled) {
    if (!puzzle.isPuzzle() || moves < 1 || moves > mostMovesIn(puzzle) ||
        (puzzle.moveLimit > 0 && puzzle.moveLimit < moves))
        return std::nullopt;
    return Filler(puzzle, moves, seed, cancelled).run();
}

} // namespace serpentine::gems
