#include "app/net/plans.h"

#include "core/net/wire.h"
#include "core/session/games.h"
#include "resources/files/shipped_boards.h"

namespace serpentine {

MatchPlan firstPlanFor(std::string_view game) {
    const MatchPlan versus = withBoard({}, openShippedBoards("versus").first().board);
    return game == versus.game ? versus : MatchPlan{std::string(game)};
}

MatchPlan withBoard(MatchPlan plan, const AnyBoard& board) {
    plan.game = formatOf(board).game;
    plan.boards.clear();
    std::ranges::transform(sizesOf(board), std::back_inserter(plan.boards), textOf);
    return plan;
}

std::optional<AnyBoard> boardOf(const MatchPlan& plan) {
    for (const FileFormat& format : fileFormats())
        if (format.game == plan.game && !format.foreign && !plan.boards.empty())
            if (auto parsed = format.parseBoard(plan.boards.back()))
                return std::move(parsed->board);
    return std::nullopt;
}

bool isPlayable(const MatchPlan& plan) {
    const auto game = gameNamed(plan.game);
    return game && net::decode(net::encode(plan)) && game->roomIn(plan);
}

} // namespace serpentine
