#pragma once

#include "core/snake/scout.h"
#include "core/snake/strength.h"

namespace serpentine::snake {

/// Steers a snake on any arena. It keeps nothing between ticks, so it can join a game at any point.
///
/// Easy heads for the nearest item, and now and then forgets to turn. Medium keeps clear of other
/// heads and of small pockets. Hard keeps a way to its own tail and fights for territory.
class Bot {
public:
    Bot(Strength strength, std::uint64_t seed) : strength_(strength), seed_(seed) {}

    /// The heading for the snake's next step.
    Direction choose(const World& world, int snake);

private:
    enum class Safety : std::uint8_t { Fatal, Doomed, HeadOn, Trapped, Cramped, Safe };

    /// Compared member by member; the greatest wins.
    struct Merit {
        Safety safety = Safety::Fatal;
        int promise = 0;

        friend auto operator<=>(Merit, Merit) = default;
    };

    Merit judge(const World& world, int snake, Spot first);
    Merit judgeMedium(const World& world, int snake, Spot first);
    Merit judgeHard(const World& world, int snake, Spot first);

    Strength strength_;
    std::uint64_t seed_;
    Scout scout_;
};

} // namespace serpentine::snake
