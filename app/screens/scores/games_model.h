#pragma once

#include "app/data/history/listing.h"
#include "app/game/catalogue/table_names.h"

#include <QAbstractTableModel>
#include <QCache>

namespace serpentine {

class StoreKeeper;

/// Games as the rows of a table: either a short list, or a stretch of a listing that is read in
/// blocks as it comes into view.
class GamesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Rank, Date, Player, Game, Score, Duration, Details, ColumnCount };

    GamesModel(StoreKeeper& keeper, TableNames names, QObject* parent = nullptr);

    void show(QList<GameRecord> games);
    void show(const Listing& listing, qint64 first, int rows);
    /// The game that is shown in bold from the next show() on.
    void setMarked(const QUuid& id) { marked_ = id; }

    /// Nothing if there is no such row or it cannot be read.
    std::optional<GameRecord> game(int row) const;
    static std::optional<SortKey> sortKey(int column);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    using Block = QList<GameRecord>;

    Block read(int block) const;
    QString text(const GameRecord& game, const QModelIndex& index) const;

    StoreKeeper& keeper_;
    TableNames names_;
    QList<GameRecord> games_;
    std::optional<Listing> listing_;
    qint64 first_ = 0;
    int rows_ = 0;
    mutable QCache<int, Block> blocks_;
    QUuid marked_;
};

} // namespace serpentine
