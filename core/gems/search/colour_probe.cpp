#include "core/gems/search/colour_probe.h"

#include "core/gems/engine/leftovers.h"
#include "core/gems/rules/board.h"

#include <algorithm>
#include <variant>

namespace serpentine::gems {
namespace {

using namespace engine;
using Reading = ColourProbe::Reading;

/// The penalty, in leftover pieces, for each move by which a solution is too short.
constexpr int missingMoveWeight = 2;

Design withDealtAs(Design design, Kind kind) {
    for (Piece& piece : design.cells)
        if (piece.kind == Kind::Dealt)
            piece.kind = kind;
    return design;
}

template <int Side>
class Beam {
public:
    using Set = CellSet<Side>;

    Beam(const Design& puzzle, ColourProbe::Aim aim)
        : parent_(oldestRulesFor(puzzle), withDealtAs(puzzle, Kind::Gem), 0),
          child_(oldestRulesFor(puzzle), withDealtAs(puzzle, Kind::Rock), 0),
          drawn_(parent_.position()), ownLines_(Lines(child_.position()).cells()), aim_(aim) {
        child_.settle();
        piecesAtStart_ = child_.position().occupied().count();
        child_ = parent_;
    }

    std::optional<Reading> read(std::span<const Cell> cells, std::span<const Colour> colours) {
        ++spent_;
        for (std::size_t place = 0; place < cells.size(); ++place)
            drawn_.recolour(Set::indexOf(cells[place]), colours[place]);
        if ((Lines(drawn_).cells() - ownLines_).any())
            return std::nullopt;
        child_.position() = drawn_;
        child_.settle();
        if (const int pieces = child_.position().occupied().count();
            pieces < std::max(1, piecesAtStart_))
            return std::nullopt;
        return search();
    }

    std::int64_t spent() const { return spent_; }

private:
    struct Kept {
        int burden;
        Position<Side> position;
    };

    Reading search() {
        next_.clear();
        int shortfall = keepChild() + missingMoves(0);
        for (int depth = 1; depth <= aim_.mostMoves && !next_.empty(); ++depth) {
            layer_.swap(next_);
            next_.clear();
            bool cleared = false;
            for (const Kept& kept : layer_) {
                parent_.position() = kept.position;
                parent_.swaps().forEach([&](Swap<Side> swap) {
                    ++spent_;
                    child_.position() = kept.position;
                    child_.play(swap);
                    cleared = cleared || child_.position().isCleared();
                    shortfall = std::min(shortfall, keepChild() + missingMoves(depth));
                });
                if (cleared)
                    return {missingMoves(depth), depth};
            }
        }
        return {shortfall};
    }

    int missingMoves(int depth) const {
        return missingMoveWeight * std::max(0, aim_.fewestMoves - depth);
    }

    /// Adds `child_` to the next layer if it is among the best. Returns its cost; lower is better.
    int keepChild() {
        const Position<Side>& position = child_.position();
        const int burden = (position.occupied() | position.of(Layer::Ice)).count() +
                           Leftovers(position, child_.specialGems()).pieces.count();
        const auto isTwin = [&](const Kept& kept) {
            return kept.burden == burden && kept.position == position;
        };
        if (std::ranges::any_of(next_, isTwin))
            return burden;
        if (next_.size() < aim_.width)
            next_.push_back({burden, position});
        else if (const auto worst = std::ranges::max_element(next_, {}, &Kept::burden);
                 burden < worst->burden)
            *worst = {burden, position};
        return burden;
    }

    Engine<Side> parent_;
    Engine<Side> child_;
    Position<Side> drawn_;
    Set ownLines_;
    ColourProbe::Aim aim_;
    int piecesAtStart_ = 0;
    std::vector<Kept> layer_;
    std::vector<Kept> next_;
    std::int64_t spent_ = 0;
};

} // namespace

struct ColourProbe::Search {
    std::variant<Beam<SmallEngine::side>, Beam<LargeEngine::side>> beam;
};

ColourProbe::ColourProbe(const Design& puzzle, std::vector<Cell> cells, Aim aim)
    : puzzle_(puzzle), cells_(std::move(cells)),
      search_(Board(oldestRulesFor(puzzle), puzzle).visit([&]<int Side>(const Engine<Side>&) {
          return std::make_unique<Search>(Search{Beam<Side>(puzzle, aim)});
      })) {}

ColourProbe::~ColourProbe() = default;

std::optional<Reading> ColourProbe::read(std::span<const Colour> colours) {
    return std::visit([&](auto& beam) { return beam.read(cells_, colours); }, search_->beam);
}

Design ColourProbe::coloured(std::span<const Colour> colours) const {
    Design design = withDealtAs(puzzle_, Kind::Gem);
    for (std::size_t place = 0; place < cells_.size(); ++place)
        design.cells[cells_[place]].colour = colours[place];
    return design;
}

std::int64_t ColourProbe::spent() const {
    constexpr int costOnLargeBoard = 4;
    return std::visit([](const auto& beam) { return beam.spent(); }, search_->beam) *
           (search_->beam.index() == 0 ? 1 : costOnLargeBoard);
}

} // namespace serpentine::gems
