#pragma once

#include "core/snake/bots/duellist.h"
#include "core/snake/bots/fog_view.h"
#include "core/snake/bots/foresight.h"
#include "core/snake/bots/scout.h"
#include "core/snake/rules/strength.h"

namespace serpentine::snake {

/// Steers a snake on any arena. It can join a game at any point: all that it keeps between ticks
/// is when it last ate, and what it has seen in fog.
///
/// Easy heads for the nearest item, and now and then forgets to turn. Medium keeps clear of other
/// heads and of small pockets. Hard keeps a way to its own tail and fights for territory. Expert is
/// Hard, plus a Duellist search while it has an opponent.
class Bot {
public:
    /// Without a `rival` it has no habit.
    Bot(Strength strength, std::uint64_t seed, std::optional<Rival> rival = {})
        : strength_(strength), seed_(seed), habit_(rival) {}

    /// The heading for the snake's next step.
    Direction choose(const World& world, int snake);
    /// Like `choose`, but fog hides nothing.
    Direction chooseSeeingAll(const World& world, int snake);

private:
    enum class Safety : std::uint8_t { Fatal, Doomed, HeadOn, Trapped, Cramped, Safe };

    /// Compared member by member; the greatest wins.
    struct Merit {
        Safety safety = Safety::Fatal;
        int promise = 0;

        friend auto operator<=>(Merit, Merit) = default;
    };

    /// The steps that do not crash at once, the best first.
    std::vector<Direction> rankSteps(const World& world, int snake, const Leanings& leanings,
                                     Random& random);
    std::optional<Merit> judgeStep(const World& world, int snake, Direction heading);
    std::optional<Merit> judgeWithPartner(const World& world, int snake, Direction heading);
    Merit judge(const World& world, int snake, Spot first);
    Merit judgeMedium(const World& world, int snake, Spot first);
    Merit judgeHard(const World& world, int snake, Spot first);

    Strength strength_;
    std::uint64_t seed_;
    std::optional<Habit> habit_;
    FogView fogView_;
    Scout scout_;
    Foresight foresight_;
    Duellist duellist_;
};

} // namespace serpentine::snake
