#pragma once

#include "core/base/balance.h"
#include "editor/document/board_kit.h"

#include <QCoreApplication>

#include <array>

namespace serpentine {

/// What Balance says in the same way for every game.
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
    /// Why no limit can help, with the cure if there is one. `tried` is the board without limits.
    static std::optional<Advice> obstacleIn(const BoardKit& kit, const AnyBoard& board,
                                            const AnyBoard& tried);
    /// `needed` heads the column of moves or steps.
    static QList<QStringList> tableOf(const QString& needed, std::span<const BotRow> bots);
    static QString legend();
    static QString winRates(int limit, const BotRow& ordinary, const BotRow& strong);
};

} // namespace serpentine
