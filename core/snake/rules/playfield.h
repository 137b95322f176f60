#pragma once

#include "core/base/random.h"
#include "core/base/state_hash.h"
#include "core/snake/rules/event.h"
#include "core/snake/rules/pieces.h"
#include "core/snake/rules/rules.h"
#include "core/snake/rules/spot_set.h"

#include <cstdlib>
#include <limits>
#include <memory>

namespace serpentine::snake {

/// An obstacle on open ground, other than a snake's body. A cell can have several.
enum class Bar : std::uint8_t { Stone = 1, Door = 2, Patrol = 4, Toadstool = 8 };

/// Everything on an arena during a round, kept consistent. It has no game logic: World and its
/// twists decide what happens. Only a death takes longer to process for a longer snake.
class Playfield {
public:
    static constexpr int nobody = -1;
    static constexpr int forever = std::numeric_limits<int>::max() / 4;

    /// Makes an empty field. Reachability is measured from the arena's first `starts` starts.
    Playfield(const Rules& rules, const Arena& arena, int starts, std::uint64_t seed);

    const Rules& rules() const { return fixed_->rules; }
    const Arena& arena() const { return fixed_->arena; }
    const Terrain& terrain() const { return fixed_->terrain; }
    std::int64_t ticks() const { return ticks_; }
    const std::vector<Event>& events() const { return events_; }
    const std::vector<Snake>& snakes() const { return snakes_; }
    const std::vector<PlacedItem>& items() const { return items_; }
    const Machinery& machinery() const { return machinery_; }
    /// Reachable, with nothing on them.
    const SpotSet& free() const { return free_; }
    /// The free spots that bear fruit.
    const SpotSet& fertile() const { return fertile_; }

    Spot headOf(int snake) const { return terrain().spotOf(snakes_[snake].head()); }
    /// Whoever steers and scores for a snake: itself, unless it is a reflection.
    int ownerOf(int snake) const {
        return snakes_[snake].isReflection ? *snakes_[snake].partner : snake;
    }
    int occupant(Spot spot) const { return squares_[spot].snake; }
    std::optional<Item> itemAt(Spot spot) const { return squares_[spot].item; }
    /// The spot must hold an item.
    PlacedItem placedAt(Spot spot) const;
    bool has(Spot spot, Bar bar) const {
        return (squares_[spot].bars & static_cast<unsigned>(bar)) != 0;
    }
    bool isBarred(Spot spot) const { return squares_[spot].bars != 0; }
    /// How long a stone from a statue stands.
    int stoneTicks() const { return fixed_->stoneTicks; }

    /// See World::vacantIn.
    int vacantIn(Spot spot) const {
        const Square& square = squares_[spot];
        if (square.bars != 0)
            return barredFor(spot);
        if (square.snake == nobody)
            return 0;
        const Snake& snake = snakes_[square.snake];
        const Spine& spine = spines_[square.snake];
        const int fromTail = std::abs(static_cast<int>(square.rank - spine.tailRank));
        return fromTail + 1 + snake.growth + snake.resting +
               (fromTail < snake.petrified ? stoneTicks() : 0);
    }

    Random& random() { return random_; }
    /// Picks a random spot. The set must not be empty.
    Spot drawFrom(const SpotSet& spots) { return spots.at(random_.below(spots.count())); }
    Machinery& machinery() { return machinery_; }
    void report(const Event& event) { events_.push_back(event); }
    /// Forgets the events, and lets the stones whose time has come crumble.
    void beginTick();
    /// Sets the clock of a field that is made in the middle of a round.
    void skipTo(std::int64_t ticks) { ticks_ = ticks; }

    /// For changing anything but the snake's body, which has its own functions below.
    Snake& snake(int index) { return snakes_[index]; }
    int addSnake(Start start);
    /// Adds a snake just as it is, with all of its body.
    void laySnake(const Snake& snake);
    /// Starts a dead snake afresh, with the points that it had.
    void revive(int snake, Start start);
    void kill(int snake);
    void advance(int snake, Spot to);
    void dropTail(int snake);
    /// Swaps head and tail. The arena must have Variant::Twin.
    void reverse(int snake);

    void place(const PlacedItem& item);
    void remove(Spot spot);
    /// Changes or moves the item on a spot, with no event.
    void replace(Spot spot, const PlacedItem& item);

    void setBar(Spot spot, Bar bar, bool on);
    void layRubble(Spot spot);
    /// Lays a stone that crumbles after so many ticks. One that would outlast a statue's stays.
    void layStone(Spot spot, int ticks);

    void hashInto(StateHash& hash) const {
        hash.add(random_, ticks_, snakes_, items_, crumbling_, machinery_);
        for (const Square& square : squares_)
            hash.add(square.bars, square.stoneTicksLeft);
    }

private:
    /// Shared, so that a copy of the field for looking ahead is cheap.
    struct Fixed {
        Rules rules;
        Arena arena;
        Terrain terrain;
        int stoneTicks = 0;
    };

    struct Square {
        std::uint32_t rank = 0;          ///< A body segment's sequence number, modulo 2^32.
        std::int16_t stoneTicksLeft = 0; ///< For rubble, 0.
        std::int16_t snake = nobody;
        std::uint8_t bars = 0;
        std::optional<Item> item;
    };

    struct Spine {
        std::uint32_t tailRank = 0;
        int rankStep = 1; ///< The change in rank per segment, toward the head.
        /// The body from the tail, kept ready so that swapping the ends costs nothing.
        std::optional<std::deque<Segment>> reversed;

        std::uint32_t rankAt(int fromTail) const {
            return tailRank + static_cast<std::uint32_t>(rankStep * fromTail);
        }
    };

    int barredFor(Spot spot) const;
    void occupy(Spot spot, int snake);
    void setItem(Spot spot, std::optional<Item> item);
    void refresh(Spot spot);

    std::shared_ptr<const Fixed> fixed_;
    Random random_;
    std::int64_t ticks_ = 0;
    std::vector<Snake> snakes_;
    std::vector<Spine> spines_;
    std::vector<PlacedItem> items_;
    std::vector<Square> squares_;
    SpotSet free_;
    SpotSet fertile_;
    std::vector<Spot> crumbling_; ///< Oldest first.
    Machinery machinery_;
    std::vector<Event> events_;
};

} // namespace serpentine::snake
