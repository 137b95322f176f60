#include "core/session/snake/daily_targets.h"

#include "core/session/snake/bot_games.h"
#include "core/snake/rules/stock_arenas.h"

#include <algorithm>

namespace serpentine::snake {
namespace {

/// Before there were medals, par was one game of the careless bot, which saw through fog.
int parOfOneGame(const Rules& rules, const Arena& arena, std::uint64_t day,
                 const std::function<bool()>& cancelled) {
    return botGame(rules, arena, day,
                   {.strength = Strength::Easy, .seesThroughFog = true, .cancelled = cancelled})
        .score;
}

} // namespace

int dailyPar(const Rules& rules, std::uint64_t day, const std::function<bool()>& cancelled) {
    constexpr int games = 21;
    /// A bot takes the shortest way to every fruit, which no person does.
    constexpr int percentOfABot = 55;
    const Arena arena = dailyArena(rules, day);
    if (!hasMedals(rules))
        return parOfOneGame(rules, arena, day, cancelled);
    Random random(day);
    std::array<int, games> scores{};
    for (int& score : scores)
        score = botGame(rules, arena, random.next(),
                        {.strength = Strength::Medium, .cancelled = cancelled})
                    .score;
    std::ranges::sort(scores);
    return std::clamp(scores[games / 2] * percentOfABot / 100, leastSilver - 1, mostSilver - 1);
}

} // namespace serpentine::snake
