#pragma once

#include "app/data/history/listing.h"

#include <QAbstractTableModel>
#include <QCache>

namespace serpentine {

class StoreKeeper;

/// Games as rows: either a short list, or a stretch of a listing that is read in blocks as it comes
/// into view. A subclass gives the rows their columns and words.
class GamesModel : public QAbstractTableModel {
public:
    GamesModel(StoreKeeper& keeper, QObject* parent);

    void show(QList<GameRecord> games);
    void show(const Listing& listing, qint64 first, int rows);

    /// Nothing if there is no such row or it cannot be read.
    std::optional<GameRecord> game(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;

private:
    using Block = QList<GameRecord>;

    Block read(int block) const;

    StoreKeeper& keeper_;
    QList<GameRecord> games_;
    std::optional<Listing> listing_;
    qint64 first_ = 0;
    int rows_ = 0;
    mutable QCache<int, Block> blocks_;
};

} // namespace serpentine
