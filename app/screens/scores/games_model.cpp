#include "app/screens/scores/games_model.h"

#include "app/data/store_keeper.h"

namespace serpentine {
namespace {

constexpr int blockRows = 200;
constexpr int blocksKept = 8;

} // namespace

GamesModel::GamesModel(StoreKeeper& keeper, QObject* parent)
    : QAbstractTableModel(parent), keeper_(keeper), blocks_(blocksKept) {}

void GamesModel::show(QList<GameRecord> games) {
    beginResetModel();
    listing_.reset();
    games_ = std::move(games);
    rows_ = static_cast<int>(games_.size());
    endResetModel();
}

void GamesModel::show(const Listing& listing, qint64 first, int rows) {
    beginResetModel();
    listing_ = listing;
    first_ = first;
    rows_ = rows;
    blocks_.clear();
    endResetModel();
}

std::optional<GameRecord> GamesModel::game(int row) const {
    if (row < 0 || row >= rows_)
        return std::nullopt;
    if (!listing_)
        return games_[row];
    const int number = row / blockRows;
    if (!blocks_.contains(number))
        blocks_.insert(number, new Block(read(number)));
    const Block& block = *blocks_[number];
    return row % blockRows < block.size() ? std::optional(block[row % blockRows]) : std::nullopt;
}

// Reading on from a cached neighbouring block is fast. Only a jump needs the slower offset.
GamesModel::Block GamesModel::read(int block) const {
    const auto games = keeper_.use([&](Store& store) {
        if (const Block* before = blocks_[block - 1]; before && !before->isEmpty())
            return store.games().pageAfter(*listing_, before->last().id, blockRows);
        if (const Block* after = blocks_[block + 1]; after && !after->isEmpty())
            return store.games().pageBefore(*listing_, after->first().id, blockRows);
        return store.games().page(*listing_, first_ + qint64{block} * blockRows, blockRows);
    });
    return games ? *games : Block();
}

int GamesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : rows_;
}

} // namespace serpentine
