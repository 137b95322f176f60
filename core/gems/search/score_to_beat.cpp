#include "core/gems/search/score_to_beat.h"

#include "core/base/random.h"
#include "core/gems/search/bot.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <span>

namespace serpentine::gems {

std::int64_t scoreToBeat(const Rules& rules, const Design& daily, std::uint64_t day) {
    if (!rules.variedDaily)
        return gameBy(Bot::Best, rules, daily, day).score;

    constexpr std::size_t games = 32;
    constexpr std::int64_t roundTo = 100;
    // With the opening drawn in, a seed decides only the gems that come later.
    Design opening = daily;
    opening.cells = Board(rules, daily, day).pieces();
    Random seeds(day);
    std::array<std::int64_t, games> scores{};
    for (std::int64_t& score : scores)
        score = gameBy(Bot::Best, rules, opening, seeds.next()).score;
    std::ranges::sort(scores);
    // The scores around the 33rd percentile: their mean varies less than any one of them.
    const auto around = std::span(scores).subspan(6, 9);
    const std::int64_t mean = std::reduce(around.begin(), around.end()) / std::ssize(around);
    return (mean + roundTo / 2) / roundTo * roundTo;
}

} // namespace serpentine::gems
