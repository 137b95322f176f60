#include "resources/files/share_warnings.h"

#include "core/gems/checks/problems.h"
#include "core/gems/search/solver.h"
#include "core/snake/checks/problems.h"
#include "resources/files/board_file.h"

#include <QCoreApplication>

namespace serpentine {
namespace {

struct ShareWarnings {
    Q_DECLARE_TR_FUNCTIONS(ShareWarnings)
};

bool isHopeless(const gems::Design& design, const gems::SolverLimits& limits) {
    // What holds for one deal of random gems proves nothing about the next.
    return gems::isPlainlyImpossible(design) ||
           (design.isPuzzle() && !design.dealsByChance() &&
            gems::solve(design, limits).verdict == gems::Verdict::Impossible);
}

bool isHopeless(const snake::Arena& arena, const gems::SolverLimits& /*limits*/) {
    return std::ranges::any_of(snake::findProblems(arena), [](const snake::Problem& problem) {
        return problem.blocksPlay() || problem.code == snake::Problem::Code::GoalTooHigh;
    });
}

} // namespace

QStringList warningsBeforeSharing(const BoardOrPack& content,
                                  const std::function<bool()>& cancelled) {
    const std::span<const AnyBoard> boards = boardsIn(content);
    // The editor may be solving one of the boards at the same time.
    constexpr std::size_t searchBytes = std::size_t{128} << 20;
    gems::SolverLimits limits{.memoryBytes = searchBytes, .cancelled = cancelled};
    limits.nodes /= std::max<std::int64_t>(std::ssize(boards), 1);
    QStringList warnings;
    for (int place = 1; place <= std::ssize(boards) && !(cancelled && cancelled()); ++place) {
        const AnyBoard& board = boards[place - 1];
        if (!std::visit([&limits](const auto& any) { return isHopeless(any, limits); }, board))
            continue;
        if (!std::holds_alternative<Pack>(content))
            warnings << ShareWarnings::tr("Nobody can win this board.");
        else if (boardTitle(board).isEmpty())
            warnings << ShareWarnings::tr("Nobody can win board %L1.").arg(place);
        else
            warnings << ShareWarnings::tr("Nobody can win board %L1, “%2”.")
                            .arg(place)
                            .arg(boardTitle(board));
    }
    return warnings;
}

} // namespace serpentine
