#include "core/base/balance.h"

#include "core/base/table.h"

#include <algorithm>

namespace serpentine {
namespace {

struct Demands {
    int ordinaryWins; ///< The percentage of each bot's wins that the limit must allow.
    int strongWins;
    /// The lowest limit, as a percentage of the strong bot's median. Where games hardly differ,
    /// only this leaves room for a player's mistakes. The three-star mark gets a third of that
    /// room.
    int slack;
    int strongThirdStars;
};

constexpr auto demands =
    std::to_array<Demands>({{90, 100, 175, 85}, {55, 90, 140, 60}, {25, 75, 115, 35}});

/// Each level allows more than the next harder one, so that a limit tells its level.
int limitFor(Difficulty difficulty, const Efforts& ordinary, const Efforts& strong) {
    const Efforts& best = strong.wins() > 0 ? strong : ordinary;
    int limit = 0;
    for (auto level = std::ssize(demands) - 1; level >= static_cast<int>(difficulty); --level) {
        const Demands& asked = demands[level];
        limit = std::max({limit + 1, ordinary.enoughFor(asked.ordinaryWins),
                          best.enoughFor(asked.strongWins),
                          (asked.slack * best.enoughFor(50) + 99) / 100});
    }
    return std::min(limit, StarMarks::largest);
}

} // namespace

Efforts::Efforts(const std::vector<std::optional<int>>& games)
    : games_(static_cast<int>(games.size())) {
    for (const std::optional<int> need : games)
        if (need)
            needs_.push_back(*need);
    std::ranges::sort(needs_);
}

int Efforts::winsWithin(int limit) const {
    return static_cast<int>(std::ranges::upper_bound(needs_, limit) - needs_.begin());
}

int Efforts::enoughFor(int percent) const {
    const auto count = static_cast<std::size_t>((percent * wins() + 99) / 100);
    return count == 0 ? 0 : needs_[count - 1];
}

Allowance allowanceFor(Difficulty difficulty, const Efforts& ordinary, const Efforts& strong) {
    const Demands& asked = table::rowOf(demands, difficulty);
    const Efforts& best = strong.wins() > 0 ? strong : ordinary;
    const int limit = limitFor(difficulty, ordinary, strong);
    const int worthThree = std::max(best.enoughFor(asked.strongThirdStars),
                                    (200 + asked.slack) * best.enoughFor(50) / 300);
    // Stay two below the limit, so that a two-star win and a one-star win are both possible.
    const int three = std::max(1, std::min(worthThree, limit - 2));
    return {limit, {.two = (three + limit) / 2, .three = three}};
}

Difficulty difficultyOfLimit(int limit, const Efforts& ordinary, const Efforts& strong) {
    using enum Difficulty;
    // The strong bot's longest wins are left out here, since a few games decide them.
    const int usual = (strong.wins() > 0 ? strong : ordinary).enoughFor(50);
    const auto reaches = [&](Difficulty level, Difficulty harder, int ordinaryWins, int slack) {
        const int lowest = std::max(ordinary.enoughFor(ordinaryWins), (slack * usual + 99) / 100);
        return limit >= limitFor(level, ordinary, strong) ||
               (limit >= lowest && limit > limitFor(harder, ordinary, strong));
    };
    if (reaches(Easy, Medium, 80, 150))
        return Easy;
    return reaches(Medium, Hard, 45, 125) ? Medium : Hard;
}

Difficulty difficultyOfRisk(const Efforts& fallible) {
    constexpr int easyPercent = 70;
    constexpr int mediumPercent = 35;
    if (100 * fallible.wins() >= easyPercent * fallible.games())
        return Difficulty::Easy;
    return 100 * fallible.wins() >= mediumPercent * fallible.games() ? Difficulty::Medium
                                                                     : Difficulty::Hard;
}

} // namespace serpentine
