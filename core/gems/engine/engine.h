#pragma once

#include "core/base/state_hash.h"
#include "core/gems/engine/dealer.h"
#include "core/gems/engine/gravity.h"
#include "core/gems/engine/lines.h"
#include "core/gems/engine/obstacles.h"
#include "core/gems/engine/rarely.h"
#include "core/gems/engine/removal.h"
#include "core/gems/engine/swaps.h"
#include "core/gems/rules/design.h"
#include "core/gems/rules/rules.h"

#include <algorithm>
#include <cassert>

namespace serpentine::gems::engine {

/// The events that the engine sends to a listener, in their order within a step. These empty
/// defaults compile to nothing; a listener derives from this and redefines the ones that it wants.
template <int Side>
struct NoEvents {
    void exchanged() {}
    void lined(const Lines<Side>&) {}
    void combined(int /*index*/, Piece /*source*/, Combo, CellSet<Side> /*hit*/) {}
    void blast(int /*index*/, Piece /*source*/, CellSet<Side> /*hit*/) {}
    void changed(const Position<Side>&, CellSet<Side> /*pieces*/) {}
    void removing(const Position<Side>&, CellSet<Side> /*pieces*/) {}
    void created(const Position<Side>&, CellSet<Side> /*specials*/) {}
    void fell(const Position<Side>&, CellSet<Side> /*occupiedBefore*/) {}
    void dealt(const Position<Side>&, CellSet<Side> /*gems*/) {}
    void stepEnded(int /*number*/, int /*points*/) {}
};

/// The totals of one move, with all its cascades.
struct Totals {
    int points = 0;
    int removed = 0;
    int longestCascade = 0;
};

/// The game logic of Gems for boards of up to Side x Side: the only place where a move is played.
template <int Side>
class Engine {
public:
    using Set = CellSet<Side>;
    static constexpr int side = Side;

    /// Deals the design's open cells. Call `settle` before anything else.
    Engine(const Rules& rules, const Design& design, std::uint64_t seed)
        : position_(design.cells),
          gravity_(cellsWhere(design, [](Kind kind) { return kind != Kind::Hole; })),
          dealer_(design.colours, design.seed.value_or(seed)), size_(design.cells.size()),
          points_(rules.points), firstQuietStep_(rules.firstQuietStep), specials_(design.specials),
          refills_(design.refill), combos_(rules.combos) {
        const Set undealt = cellsWhere(design, [](Kind kind) { return kind == Kind::Dealt; });
        if (undealt.any())
            dealer_.dealPlayable(position_, undealt, open());
    }

    friend bool operator==(const Engine&, const Engine&) = default;

    Size size() const { return size_; }
    SpecialGems specialGems() const { return specials_; }
    bool hasCombos() const { return combos_; }
    bool refills() const { return refills_; }
    const Position<Side>& position() const { return position_; }
    /// Writable, so that a search can restore an earlier position of the same game.
    Position<Side>& position() { return position_; }

    Piece at(Cell cell) const {
        const int index = Set::indexOf(cell);
        return open().has(index) ? position_.withLayersAt(index) : Piece{Kind::Hole};
    }

    /// The cells of the board: inside its size, and not holes.
    Set open() const { return gravity_.open(); }
    Swaps<Side> swaps() const { return {position_, open(), combos_}; }

    /// The pieces that have an empty cell somewhere below them, with no fixed piece between.
    Set unsupported() const { return gravity_.unsupported(position_); }

    Dealer<Side>& dealer() { return dealer_; }
    void stopRefilling() { refills_ = false; }
    /// While the board is ablaze, the gems in the middle of each line blast like bomb gems.
    void setAblaze(bool ablaze) { ablaze_ = ablaze; }
    bool isAblaze() const { return ablaze_; }
    bool reshuffle() { return dealer_.reshuffle(position_, open()); }

    /// Lets a starting board fall and resolve.
    template <typename Events = NoEvents<Side>>
    void settle(Events&& events = {}) {
        Cascade cascade;
        cascade.justMoved = fall(events);
        cascade.justMoved |= refill(0, events);
        if (cascade.justMoved.any())
            events.stepEnded(0, 0);
        resolveLines(cascade, events);
    }

    /// The swap must be one of `swaps()`.
    template <typename Events = NoEvents<Side>>
    Totals play(Swap<Side> swap, Events&& events = {}) {
        Cascade cascade{.justMoved = Set::only(swap.first) | Set::only(swap.second)};
        const Set moss = position_.of(Kind::Moss);
        begin(swap, cascade, events);
        resolveLines(cascade, events);
        if (const Set expired = position_.countDown(); expired.any())
            restart([&](auto& removal) { removal.take(expired); }, cascade, events);
        if (moss.any() && moss == position_.of(Kind::Moss))
            growMoss(events);
        return cascade.totals;
    }

    /// Swaps any two pieces that can move. It is no move, so timers and moss wait.
    template <typename Events>
    Totals swapFreely(Swap<Side> swap, Events&& events) {
        Cascade cascade{.justMoved = Set::only(swap.first) | Set::only(swap.second)};
        swaps().has(swap) ? begin(swap, cascade, events) : exchange(swap, events);
        resolveLines(cascade, events);
        return cascade.totals;
    }

    /// Runs a cascade without a move. `cause` fills in the Removal of the first step.
    template <typename Cause, typename Events>
    Totals unleash(Cause cause, Events&& events) {
        Cascade cascade;
        restart(cause, cascade, events);
        return cascade.totals;
    }

    void hashInto(StateHash& hash) const { hash.add(dealer_, refills_, ablaze_); }

private:
    struct Cascade {
        Set justMoved;
        int step = 0;
        Totals totals;
    };

    template <typename Test>
    static Set cellsWhere(const Design& design, Test test) {
        Set cells;
        for (const Cell cell : design.cells.cells())
            cells.flipIf(Set::indexOf(cell), test(design.cells[cell].kind));
        return cells;
    }

    bool isCombo(Set pair) const { return (pair - position_.specialGems()).none(); }

    template <typename Events>
    void begin(Swap<Side> swap, Cascade& cascade, Events& events) {
        if ((position_.prisms() & cascade.justMoved).any())
            swapPrism(swap, cascade, events);
        else if (combos_ && isCombo(cascade.justMoved))
            strike([&](auto& removal) { removal.combine(cascade.justMoved); }, cascade, events);
        else
            exchange(swap, events);
    }

    template <typename Events>
    void exchange(Swap<Side> swap, Events& events) {
        position_.exchange(swap.first, swap.second);
        events.exchanged();
    }

    template <typename Events>
    void swapPrism(Swap<Side> swap, Cascade& cascade, Events& events) {
        if (!position_.prisms().has(swap.first))
            std::swap(swap.first, swap.second);
        strike([swap](auto& removal) { removal.swapPrism(swap.first, swap.second); }, cascade,
               events);
    }

    /// Runs one step in which `cause`, rather than a line, decides what is removed.
    template <typename Cause, typename Events>
    void strike(Cause cause, Cascade& cascade, Events& events) {
        rarely<Side>([&] {
            Removal removal(position_, specials_, events);
            cause(removal);
            step(removal.removed(), removal.matched(), {}, cascade, events);
        });
    }

    template <typename Cause, typename Events>
    void restart(Cause cause, Cascade& cascade, Events& events) {
        cascade.step = 0;
        rarely<Side>([&] {
            strike(cause, cascade, events);
            resolveLines(cascade, events);
        });
    }

    template <typename Events>
    void growMoss(Events& events) {
        if (const Set taken = spreadMoss(position_); taken.any()) {
            events.changed(position_, taken);
            events.stepEnded(0, 0);
        }
    }

    template <typename Events>
    void resolveLines(Cascade& cascade, Events& events) {
        const bool later = position_.hasLaterPieces();
        for (;;) {
            const Lines lines(position_);
            if (!lines.any() && (!later || arrivedRelics(position_, open()).none()))
                return;
            const Specials<Side> specials = lines.specials(specials_, cascade.justMoved);
            if (later)
                position_.uncover(Layer::Chain, specials.all());
            Removal removal(position_, specials_, events);
            events.lined(lines);
            removal.takeLines(lines.cells());
            if (ablaze_) [[unlikely]]
                removal.detonate(lines.middles() - position_.specialGems());
            const Set lost = specials_ == SpecialGems::Bombs ? removal.blasted() : Set{};
            step(removal.removed(), removal.matched(), specials.without(lost), cascade, events);
        }
    }

    template <typename Events>
    void step(Set removed, Set matched, const Specials<Side>& specials, Cascade& cascade,
              Events& events) {
        int points = 0;
        if (position_.hasLaterPieces()) [[unlikely]] {
            const Wear<Side> wear = wearDown(position_, removed, matched, open(), points_);
            events.changed(position_, wear.changed);
            removed = wear.removed;
            points = wear.points;
        }
        const int count = removed.count();
        points += points_.piece * count * ++cascade.step;
        events.removing(position_, removed);
        position_.remove(removed - specials.bombs - specials.crosses);
        if (specials.all().any()) {
            position_.promote(specials.bombs, specials.crosses, specials.prisms);
            points += points_.bomb * specials.bombs.count() +
                      points_.cross * specials.crosses.count() +
                      points_.prism * specials.prisms.count();
            events.created(position_, specials.all());
        }
        cascade.justMoved = fall(events);
        cascade.justMoved |= refill(cascade.step, events);
        assert(position_.isConsistent() && (position_.occupied() - open()).none());
        events.stepEnded(cascade.step, points);

        cascade.totals.points += points;
        cascade.totals.removed += count;
        cascade.totals.longestCascade = std::max(cascade.totals.longestCascade, cascade.step);
    }

    /// Returns the cells where pieces landed.
    template <typename Events>
    Set fall(Events& events) {
        const Set occupiedBefore = position_.occupied();
        const Set landed = gravity_.settle(position_);
        events.fell(position_, occupiedBefore);
        return landed;
    }

    /// Returns the cells that were filled.
    template <typename Events>
    Set refill(int stepNumber, Events& events) {
        const bool quiet = stepNumber >= firstQuietStep_;
        if (!refills_ || (quiet && Lines(position_).any()))
            return {};
        const Set cells = open() - position_.occupied();
        if (quiet)
            dealer_.dealWithoutLines(position_, cells);
        else
            dealer_.dealAny(position_, cells);
        events.dealt(position_, cells);
        return cells;
    }

    Position<Side> position_;
    Gravity<Side> gravity_;
    Dealer<Side> dealer_;
    Size size_;
    Rules::Points points_;
    int firstQuietStep_;
    SpecialGems specials_;
    bool refills_;
    bool combos_;
    bool ablaze_ = false;
};

/// On boards of up to 8x8 each bit plane fits in one word, which plays several times faster.
using SmallEngine = Engine<8>;
using LargeEngine = Engine<largestSide>;

} // namespace serpentine::gems::engine
