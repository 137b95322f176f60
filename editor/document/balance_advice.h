#pragma once

#include "editor/document/board_kit.h"
#include "editor/document/bot_runs.h"

#include <QCoreApplication>

#include <array>

namespace serpentine {

/// The parts of the Balance advice that both games share.
class BalanceAdvice {
    Q_DECLARE_TR_FUNCTIONS(BalanceAdvice)

public:
    static constexpr std::array difficulties{Difficulty::Easy, Difficulty::Medium,
                                             Difficulty::Hard};

    /// Why no limit makes the goal reachable, with any fix. `tried` is the board that bots play.
    static std::optional<Advice> obstacleIn(const BoardKit& kit, const AnyBoard& board,
                                            const AnyBoard& tried);
    static QList<QStringList> tableOf(const BotTrial& trial);
    /// A limit and star marks for each level that a limit can give. `setting` says how the bots
    /// played, and `allowed` makes the board that has an allowance.
    static Advice limitsFor(const BotTrial& trial, const QString& setting,
                            const std::function<AnyBoard(Allowance)>& allowed);
    /// Medium if it is among the suggestions, or else the first.
    static int preferredIn(const Advice& advice);
};

} // namespace serpentine
