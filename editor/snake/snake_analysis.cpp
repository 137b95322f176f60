#include "core/snake/bot_game.h"
#include "editor/document/bot_runs.h"
#include "editor/snake/snake_kit.h"

#include <algorithm>

namespace serpentine {
namespace {

constexpr int botGames = 120;

/// A bot searches the arena at each step, so a larger arena gets fewer of them.
int stepsFor(Size size) {
    return std::clamp(20'000'000 / size.area(), 600, 6000);
}

} // namespace

void SnakeKit::analyse(const AnyBoard& board, const AnalysisContext& context) const {
    const auto& arena = std::get<snake::Arena>(board);
    if (arena.starts.empty())
        return;
    // A bot that can be trapped, as a person can, shows where the traps are.
    const snake::BotGameOptions options{.strength = snake::Strength::Medium,
                                        .mostSteps = stepsFor(arena.tiles.size()),
                                        .cancelled = context.cancelled};
    const auto games = playSeeds(botGames, context, [&](std::uint64_t seed) {
        snake::Arena fromNextStart = arena;
        std::swap(fromNextStart.starts.front(), fromNextStart.starts[seed % arena.starts.size()]);
        return snake::botGame(fromNextStart, seed, options);
    });
    if (games.empty())
        return;

    Report report = botReport(games, arena.fruitGoal > 0);
    Grid<int> deaths(arena.tiles.size());
    int crashes = 0;
    int unfinished = 0;
    for (const snake::BotGame& game : games) {
        for (const Cell cell : game.deaths)
            ++deaths[cell];
        crashes += game.deaths.empty() ? 0 : 1;
        unfinished += game.deaths.empty() && !game.won ? 1 : 0;
    }
    if (crashes > 0)
        report.deaths = std::move(deaths);
    if (unfinished > 0) {
        report.tone = Report::Tone::Neutral;
        report.detail += u' ' + tr("It was still alive when %n game(s) had to be cut short.",
                                   nullptr, unfinished);
    }
    context.publish(std::move(report));
}

} // namespace serpentine
