#include "core/gems/search/repair.h"

#include "core/gems/engine/leftovers.h"
#include "core/gems/engine/listeners.h"
#include "core/gems/search/colour_probe.h"
#include "core/gems/search/solver.h"

#include <algorithm>
#include <limits>
#include <unordered_set>
#include <utility>

namespace serpentine::gems {
namespace {

/// Budgets in solver nodes: for settling every single change, for the beam search, for its
/// improving on a repair already found, and for settling pairs.
constexpr std::int64_t singlesBudget = 20'000'000;
constexpr std::int64_t repairBudget = 24'000'000;
constexpr std::int64_t betteringBudget = 14'000'000;
constexpr std::int64_t pairsBudget = 10'000'000;
constexpr std::int64_t firstLookBudget = 2'000'000;

/// Deals the random cells now, because recolouring a gem would change what is dealt beside it.
Design dealtOut(Design design) {
    const engine::LargeEngine deal(oldestRulesFor(design), design, 0);
    for (const Cell cell : design.cells.cells())
        if (design.cells[cell].kind == Kind::Dealt)
            design.cells[cell] = deal.at(cell);
    return design;
}

std::vector<Cell> gemCells(const Design& design) {
    std::vector<Cell> cells;
    for (const Cell cell : design.cells.cells())
        if (design.cells[cell].isGem())
            cells.push_back(cell);
    return cells;
}

/// The beam width. A small puzzle has few solutions, so the beam must be wide. A large one has
/// many, and each costs more to find.
std::size_t beamFor(std::size_t gems) {
    return gems <= 30 ? 48 : 8;
}

/// Gives every single change to the solver, since a beam can miss the one way to win. Then a beam
/// search goes on by the number of gems changed, from only the most promising colourings; each pass
/// is wider than the last, and looks for fewer changes than it found. Pairs go to the solver last.
class Repairer {
public:
    Repairer(const Design& puzzle, const std::function<bool()>& cancelled)
        : cells_(gemCells(puzzle)),
          probe_(puzzle, cells_,
                 {0, puzzle.moveLimit > 0 ? puzzle.moveLimit : largestMoveLimit,
                  beamFor(cells_.size())}),
          cancelled_(cancelled) {
        for (const Cell cell : cells_)
            drawn_.push_back(puzzle.cells[cell].colour);
        // Colours that the puzzle lacks are all alike, so a pair of changes needs only two.
        int spares = 2;
        for (int index = 0; index < colourCount; ++index)
            if (const auto colour = static_cast<Colour>(index);
                std::ranges::count(drawn_, colour) > 0 || (index < puzzle.colours && spares-- > 0))
                palette_.push_back(colour);
    }

    std::optional<Repair> run() {
        const std::vector<Colouring> drawn{{drawn_}};
        const std::vector<Change> singles = settle(drawn, singlesBudget);
        if (mayGetDownTo(2))
            searchBeams();
        if (mayGetDownTo(2))
            settle(applied(singles, drawn), pairsBudget);
        return cancelled_ && cancelled_() ? std::nullopt : best_;
    }

private:
    static constexpr int makesALine = std::numeric_limits<int>::max();

    /// A colouring, stored as one change to a parent colouring of the previous level.
    struct Change {
        int shortfall;
        std::uint64_t key; ///< A hash of the colouring, which also breaks ties at random.
        std::size_t parent;
        std::size_t place;
        Colour colour;

        friend auto operator<=>(const Change&, const Change&) = default;
    };
    struct Colouring {
        std::vector<Colour> colours;
        std::uint64_t key = 0;
    };

    std::int64_t spent() const { return probe_.spent() + overhead_; }
    bool mayGoOn() const { return spent() < deadline_ && !(cancelled_ && cancelled_()); }
    bool mayGetDownTo(std::size_t changes) const { return !best_ || best_->cells.size() > changes; }

    static std::vector<Colouring> applied(std::span<const Change> changes,
                                          const std::vector<Colouring>& parents) {
        std::vector<Colouring> colourings;
        for (const Change& change : changes) {
            colourings.push_back({parents[change.parent].colours, change.key});
            colourings.back().colours[change.place] = change.colour;
        }
        return colourings;
    }

    /// Gives every single change of each of `parents` to the solver, the most promising first,
    /// until one is solved. Returns the changes in that order.
    std::vector<Change> settle(const std::vector<Colouring>& parents, std::int64_t budget) {
        constexpr std::int64_t firstShare = 20'000;
        constexpr std::int64_t growth = 8;
        deadline_ = spent() + budget;
        std::vector<Change> tried;
        std::unordered_set<std::uint64_t> seen;
        // Ranking them may take half of the budget.
        for (std::size_t parent = 0;
             parent < parents.size() && mayGoOn() && deadline_ - spent() > budget / 2; ++parent)
            if (tryChanges(parents[parent], parent, seen, tried))
                return {};
        std::ranges::sort(tried);

        std::vector<Change> open = tried;
        std::erase_if(open, [](const Change& change) { return change.shortfall == makesALine; });
        // Each round gives more to those still open, so that one long proof holds up no other.
        for (std::int64_t share = firstShare; !open.empty() && mayGoOn(); share *= growth)
            for (const Change& change : std::exchange(open, {})) {
                const std::vector<Colour> colours = applied({&change, 1}, parents).front().colours;
                const Verdict verdict = mayGoOn() ? verdictOn(colours, share) : Verdict::Unknown;
                if (verdict == Verdict::Solved) {
                    keep(colours);
                    return {};
                }
                if (verdict == Verdict::Unknown)
                    open.push_back(change);
            }
        return tried;
    }

    Verdict verdictOn(const std::vector<Colour>& colours, std::int64_t nodes) {
        constexpr int nodesToStart = 100;
        const Solution solution =
            solve(probe_.coloured(colours),
                  {.nodes = std::min(nodes, deadline_ - spent()), .cancelled = cancelled_});
        overhead_ += nodesToStart + solution.nodes;
        return solution.verdict;
    }

    void searchBeams() {
        constexpr std::size_t widening = 4;
        const std::int64_t start = spent();
        deadline_ = start + repairBudget;
        std::size_t mostChanges = cells_.size();
        for (std::size_t width = 2; !pass(width, mostChanges) && mayGoOn() && mayGetDownTo(2);
             width *= widening)
            if (best_) {
                mostChanges = best_->cells.size() - 1;
                deadline_ = start + betteringBudget;
            }
    }

    /// Returns true if the pass was exhaustive, so that a wider one would find no more.
    bool pass(std::size_t width, std::size_t mostChanges) {
        bool exhaustive = true;
        std::vector<Colouring> level{{drawn_}};
        for (std::size_t changes = 1; changes <= mostChanges && !level.empty(); ++changes) {
            std::vector<Change> tried;
            std::unordered_set<std::uint64_t> seen;
            for (std::size_t parent = 0; parent < level.size(); ++parent)
                if (!mayGoOn() || tryChanges(level[parent], parent, seen, tried))
                    return exhaustive;
            const std::size_t kept = std::min(width, tried.size());
            exhaustive = exhaustive && (kept == tried.size() || changes == mostChanges);
            std::ranges::partial_sort(tried, tried.begin() + static_cast<std::ptrdiff_t>(kept));
            level = applied(std::span(tried).first(kept), level);
        }
        return exhaustive;
    }

    /// Tries every single recolouring of `from`. Returns true if one makes the puzzle solvable.
    bool tryChanges(Colouring from, std::size_t parent, std::unordered_set<std::uint64_t>& seen,
                    std::vector<Change>& tried) {
        constexpr int nodesPerColouring = 3;
        for (std::size_t place = 0; place < cells_.size(); ++place) {
            if (from.colours[place] != drawn_[place])
                continue;
            for (const Colour colour : palette_) {
                const std::uint64_t key =
                    from.key +
                    Random::mixed(place * colourCount + static_cast<std::size_t>(colour) + 1);
                if (colour == drawn_[place] || !seen.insert(key).second)
                    continue;
                overhead_ += nodesPerColouring;
                from.colours[place] = colour;
                const auto reading = probe_.read(from.colours);
                if (reading && reading->moves > 0) {
                    keep(from.colours);
                    return true;
                }
                // Keep a change that makes a line, ranked last: the next change may break that
                // line.
                tried.push_back(
                    {reading ? reading->shortfall : makesALine, key, parent, place, colour});
            }
            from.colours[place] = drawn_[place];
        }
        return false;
    }

    void keep(const std::vector<Colour>& colours) {
        best_ = {probe_.coloured(colours)};
        for (std::size_t place = 0; place < cells_.size(); ++place)
            if (colours[place] != drawn_[place])
                best_->cells.push_back(cells_[place]);
    }

    std::vector<Cell> cells_;
    ColourProbe probe_;
    const std::function<bool()>& cancelled_;
    std::vector<Colour> drawn_;
    std::vector<Colour> palette_;
    std::optional<Repair> best_;
    std::int64_t overhead_ = 0;
    std::int64_t deadline_ = 0; ///< Of the present stage, as a value of `spent`.
};

} // namespace

std::optional<Repair> repairedPuzzle(const Design& puzzle, const std::function<bool()>& cancelled) {
    if (!puzzle.isPuzzle())
        return std::nullopt;
    const Design dealt = dealtOut(puzzle);
    if (solve(dealt, {.nodes = firstLookBudget, .cancelled = cancelled}).verdict == Verdict::Solved)
        return Repair{dealt};
    return Repairer(dealt, cancelled).run();
}

std::vector<ScarceColour> scarceColours(const Design& puzzle) {
    const engine::LargeEngine deal(oldestRulesFor(puzzle), puzzle, 0);
    if (!engine::Leftovers(deal.position(), puzzle.specials).areStranded())
        return {};
    std::vector<ScarceColour> scarce;
    for (int index = 0; index < colourCount; ++index) {
        const auto colour = static_cast<Colour>(index);
        if (const int gems = deal.position().gemsOf(colour).count(); gems == 1 || gems == 2)
            scarce.push_back({colour, gems});
    }
    return scarce;
}

} // namespace serpentine::gems
