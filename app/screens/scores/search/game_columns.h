#pragma once

#include "app/screens/scores/games_model.h"

#include <QCoreApplication>

namespace serpentine {

/// Games as the rows of a table.
class GameColumns : public GamesModel {
    Q_DECLARE_TR_FUNCTIONS(serpentine::GameColumns)

public:
    enum Column { Date, Player, Game, Result, Score, Duration, ColumnCount };

    using GamesModel::GamesModel;

    static std::optional<SortKey> sortKey(int column);

    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    static QString text(const GameRecord& game, int column);
};

} // namespace serpentine
