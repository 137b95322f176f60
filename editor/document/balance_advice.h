#pragma once

#include "core/base/balance.h"
#include "editor/document/board_kit.h"

#include <QCoreApplication>

#include <array>

namespace serpentine {

/// The parts of the Balance advice that both games share.
class BalanceAdvice {
    Q_DECLARE_TR_FUNCTIONS(BalanceAdvice)

public:
    static constexpr std::array difficulties{Difficulty::Easy, Difficulty::Medium,
                                             Difficulty::Hard};

    struct BotRow {
        QString name;
        Efforts efforts;
    };

    static QString nameOf(Difficulty difficulty);
    /// Why no limit makes the goal reachable, with any fix. `tried` is the board that bots play.
    static std::optional<Advice> obstacleIn(const BoardKit& kit, const AnyBoard& board,
                                            const AnyBoard& tried);
    /// `needed` heads the column of moves or steps.
    static QList<QStringList> tableOf(const QString& needed, std::span<const BotRow> bots);
    static QString legend();
    static QString winRates(int limit, const BotRow& ordinary, const BotRow& strong);
};

} // namespace serpentine
