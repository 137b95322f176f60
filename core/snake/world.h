#pragma once

#include "core/base/random.h"
#include "core/snake/event.h"
#include "core/snake/rules.h"
#include "core/snake/spot_set.h"
#include "core/snake/terrain.h"

#include <chrono>
#include <deque>
#include <memory>
#include <span>

namespace serpentine::snake {

/// Under the first rules.
inline constexpr int goldenPoints = firstRules.mealOf(Item::Golden).points;
inline constexpr int shrinkCells = firstRules.mealOf(Item::Shrink).shrinkage;
inline constexpr int slowDownTicks = firstRules.mealOf(Item::SlowDown).slowTicks;

struct Segment {
    Cell cell;
    Direction heading = Direction::Right; ///< In which the head entered this cell.

    friend bool operator==(Segment, Segment) = default;
};

struct Snake {
    std::deque<Segment> body;             ///< Head first. A dead snake keeps it, for show only.
    Direction heading = Direction::Right; ///< Of the next step; for a dead snake, of the fatal one.
    std::optional<Segment> vacated;       ///< What the tail left on the last tick.
    int growth = 0;                       ///< Cells still to uncoil.
    int score = 0;
    int fruit = 0;
    bool alive = true;

    friend bool operator==(const Snake&, const Snake&) = default;

    Cell head() const { return body.front().cell; }
    int length() const { return static_cast<int>(body.size()); }
    /// False for the way back into the neck.
    bool canHead(Direction direction) const {
        return length() == 1 || direction != opposite(body.front().heading);
    }
};

struct PlacedItem {
    Item item = Item::Fruit;
    Cell cell;
    int lifetime = 0; ///< In ticks; 0 for one that stays, as fruit does.
    int ticksLeft = 0;

    friend bool operator==(const PlacedItem&, const PlacedItem&) = default;
};

struct TileChange {
    Cell cell;
    Tile tile = Tile::Floor;
};

/// The rules of Snake: one round on one arena. A tick costs the same at any length.
class World {
public:
    static constexpr int nobody = -1;

    /// The arena must be playable, with a start for each snake.
    World(const Arena& arena, int snakeCount, std::uint64_t seed);
    /// Under other rules than the arena's own.
    World(const Rules& rules, const Arena& arena, int snakeCount, std::uint64_t seed);

    /// Sets the heading of the next step. A turn back into the neck is ignored.
    void turn(int snake, Direction direction);
    /// Moves every snake at once.
    void tick();

    /// Puts an item on a cell that is within reach and has no snake and no item. False otherwise.
    bool addItem(const PlacedItem& item);
    /// Replaces the terrain, at a cost in proportion to its area. A cell under a living head stays
    /// as it is, and a body slides off any wall. Items that no snake can reach any more expire.
    void changeTiles(std::span<const TileChange> changes);

    const Rules& rules() const { return rules_; }
    /// As they are now.
    const Grid<Tile>& tiles() const { return arena_->tiles; }
    /// Valid until the tiles change.
    const Terrain& terrain() const { return *terrain_; }
    const std::vector<Snake>& snakes() const { return snakes_; }
    const std::vector<PlacedItem>& items() const { return items_; }
    /// What happened in the last tick.
    const std::vector<Event>& events() const { return events_; }
    std::int64_t ticks() const { return ticks_; }
    int survivors() const;
    /// The fruit goal is met, or no free cell is left.
    bool isWon() const { return won_; }
    int slowTicksLeft() const { return slowTicksLeft_; }
    std::chrono::microseconds tickLength() const;

    /// The living snake that lies on a spot, or `nobody`.
    int occupant(Spot spot) const { return squares_[spot].snake; }
    std::optional<Item> itemAt(Spot spot) const { return squares_[spot].item; }
    /// The number of the first step from now that may enter a spot, if no snake eats meanwhile.
    /// It is 0 for a free spot and 1 for a tail that is about to leave.
    int vacantIn(Spot spot) const {
        const Square& square = squares_[spot];
        if (square.snake == nobody)
            return 0;
        const auto age = static_cast<int>(static_cast<std::uint32_t>(ticks_) - square.enteredAt);
        return snakes_[square.snake].length() + snakes_[square.snake].growth - age;
    }

private:
    struct Square {
        std::uint32_t enteredAt = 0; ///< The tick, modulo 2^32.
        std::int16_t snake = nobody;
        std::optional<Item> item;
    };

    /// One snake's part in a tick.
    struct Move {
        int snake = 0;
        Spot from = 0;
        Spot to = 0;
        bool grows = false;
        std::optional<Crash> crash;
    };

    void planMoves();
    Spot randomLanding(Direction heading);
    std::optional<Crash> crashOf(const Move& move) const;
    void kill(int snake, Crash crash);
    void dropTail(Snake& snake);
    void advanceHead(const Move& move);
    void occupy(Spot spot, int snake);
    void refresh(Spot spot);

    void eat(int snake, Spot spot);
    void place(const PlacedItem& item);
    void remove(Spot spot);
    void expire(PlacedItem item);
    Cell randomFertileCell();
    void growFruit();
    void ageItems();
    void runBonus();

    Rules rules_;
    // Shared, so that a copy of the world for looking ahead is cheap.
    std::shared_ptr<const Arena> arena_;
    std::shared_ptr<const Terrain> terrain_;
    std::vector<Item> bonuses_;

    Random random_;
    std::vector<Snake> snakes_;
    std::vector<PlacedItem> items_;
    std::vector<Square> squares_;
    SpotSet free_;    ///< Reachable, with no snake and no item.
    SpotSet fertile_; ///< The free spots that bear fruit.
    std::vector<Move> moves_;
    std::vector<Event> events_;
    std::int64_t ticks_ = 0;
    int fruitOnBoard_ = 0;
    int timedItems_ = 0;
    int fruitEaten_ = 0;
    int ticksToBonus_ = 0;
    int slowTicksLeft_ = 0;
    bool won_ = false;
};

} // namespace serpentine::snake
