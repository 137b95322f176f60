#pragma once

#include "core/base/state_hash.h"
#include "core/snake/rules/item_spawner.h"

#include <chrono>

namespace serpentine::snake {

/// The game logic of Snake: one round on one arena. A tick costs the same at any snake length.
class World {
public:
    static constexpr int nobody = Playfield::nobody;

    /// The arena must be playable, with a start for each snake. Its rivals follow the snakes that
    /// are asked for, and a reflection comes last.
    World(const Rules& rules, const Arena& arena, int snakeCount, std::uint64_t seed);

    /// Sets the heading of the next step. A turn back into the neck is ignored.
    void turn(int snake, Direction direction);
    /// Moves every snake at once.
    void tick();

    /// From now on every snake comes back after it has died, as an arena's rivals do.
    void letAllComeBack();
    /// Stops spawns and resets the random state, so that a bot's copy cannot foresee them.
    void hideFutureSpawns();
    /// This round as it would be on another field with the same snakes. Nothing spawns there.
    World imaginedOn(Playfield field) const { return {std::move(field), fruitEaten_}; }

    const Playfield& field() const { return field_; }
    const Rules& rules() const { return field_.rules(); }
    const Terrain& terrain() const { return field_.terrain(); }
    const std::vector<Snake>& snakes() const { return field_.snakes(); }
    const std::vector<PlacedItem>& items() const { return field_.items(); }
    /// What happened in the last tick.
    const std::vector<Event>& events() const { return field_.events(); }
    std::int64_t ticks() const { return field_.ticks(); }
    /// The number of living snakes, not counting a reflection.
    int survivors() const;
    /// The goal is met, or no free cell is left.
    bool isWon() const { return won_; }
    /// The arena's steps ran out before it was won.
    bool isOutOfSteps() const;
    /// The exits count, because the fruit goal is met.
    bool isExitOpen() const;
    /// No twist applies: the world has only steered snakes and plain items.
    bool isPlain() const { return twists_.empty(); }
    /// It has variants, patrols or doors.
    bool hasMovingHazards() const;
    int slowTicksLeft() const { return slowTicksLeft_; }
    std::chrono::microseconds tickLength() const;

    /// Where a snake's next step would lead: as Terrain::step, but also through warp fruit.
    Spot step(int snake, Direction heading) const;
    /// The living snake that lies on a spot, or `nobody`.
    int occupant(Spot spot) const { return field_.occupant(spot); }
    std::optional<Item> itemAt(Spot spot) const { return field_.itemAt(spot); }
    /// The number of the first step from now that may enter a spot, if no snake eats meanwhile.
    /// It is 0 for a free spot, 1 for a tail that is about to leave, and a guess for a patrol.
    int vacantIn(Spot spot) const { return field_.vacantIn(spot); }
    /// Nothing that is there now stands in the way of a step that leads to `to`.
    bool isClearNext(Spot to) const {
        return to == Terrain::anywhere || (to >= 0 && vacantIn(to) <= 1);
    }

    void hashInto(StateHash& hash) const {
        hash.add(field_, spawner_, fruitEaten_, slowTicksLeft_, won_);
    }

private:
    /// One snake's part in a tick.
    struct Move {
        int snake = 0;
        Spot from = 0;
        Spot to = 0;
        bool eats = false;
        bool grows = false;
        std::optional<Crash> crash;
        std::optional<int> struck; ///< The other snake in a crash.
    };

    World(Playfield field, int fruitEaten);

    void planMoves();
    Spot randomLanding(Direction heading);
    void judgeMoves();
    void holdBack(const Twist& cushion);
    std::optional<Crash> crashOf(const Move& move) const;
    const Move* headOnWith(const Move& move) const;
    std::optional<int> struckBy(const Move& move) const;
    const Move* moveOf(std::optional<int> snake) const;
    void makeMoves();
    void advanceHead(const Move& move);
    void eat(int snake, Spot spot);
    bool hasMetFruitGoal() const;
    bool hasMetAim() const;
    bool isFull() const;

    Playfield field_;
    std::vector<const Twist*> twists_;
    ItemSpawner spawner_;
    std::vector<Move> moves_;
    int fruitEaten_ = 0;
    int slowTicksLeft_ = 0;
    bool won_ = false;
};

} // namespace serpentine::snake
