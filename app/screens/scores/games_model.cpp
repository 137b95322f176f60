#include "app/screens/scores/games_model.h"

#include "app/data/store_keeper.h"
#include "app/screens/scores/game_text.h"

#include <QFont>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace serpentine {
namespace {

constexpr int blockRows = 200;
constexpr int blocksKept = 8;

QVariant alignment(int column) {
    const bool number =
        column == GamesModel::Rank || column == GamesModel::Score || column == GamesModel::Duration;
    return ((number ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
}

} // namespace

GamesModel::GamesModel(StoreKeeper& keeper, TableNames names, QObject* parent)
    : QAbstractTableModel(parent), keeper_(keeper), names_(std::move(names)), blocks_(blocksKept) {}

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

std::optional<SortKey> GamesModel::sortKey(int column) {
    switch (column) {
    case Date: return SortKey::Date;
    case Player: return SortKey::Player;
    case Game: return SortKey::Table;
    case Score: return SortKey::Score;
    case Duration: return SortKey::Duration;
    default: return std::nullopt;
    }
}

int GamesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : rows_;
}

int GamesModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant GamesModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole)
        return alignment(index.column());
    const std::optional<GameRecord> shown = game(index.row());
    if (!shown)
        return {};
    if (role == Qt::DisplayRole)
        return text(*shown, index);
    const bool mayBeCut =
        index.column() == Player || index.column() == Game || index.column() == Details;
    if (role == Qt::ToolTipRole && mayBeCut && !text(*shown, index).isEmpty())
        return u"<nobr>%1</nobr>"_s.arg(text(*shown, index).toHtmlEscaped());
    if (role == Qt::FontRole && (shown->id == marked_ || index.column() == Score)) {
        QFont font;
        font.setBold(shown->id == marked_ || !shown->assisted);
        font.setItalic(shown->assisted);
        return font;
    }
    return {};
}

QString GamesModel::text(const GameRecord& game, const QModelIndex& index) const {
    switch (index.column()) {
    case Rank:
        return (game.id == marked_ ? u"▸ "_s : QString()) + QLocale().toString(index.row() + 1);
    case Date: return QLocale().toString(game.playedAt, QLocale::ShortFormat);
    case Player: return GameText::player(game.player);
    case Game: return GameText::title(names_, game.table, game.boardTitle);
    case Score: return (game.assisted ? u"* "_s : QString()) + QLocale().toString(game.score);
    case Duration: return GameText::duration(game.durationMs);
    default: return GameText::details(game);
    }
}

QVariant GamesModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole)
        return alignment(section);
    if (orientation == Qt::Vertical || role != Qt::DisplayRole)
        return QAbstractTableModel::headerData(section, orientation, role);
    switch (section) {
    case Rank: return tr("Place");
    case Date: return tr("Date");
    case Player: return tr("Player");
    case Game: return tr("Game");
    case Score: return tr("Score");
    case Duration: return tr("Time");
    default: return tr("Details");
    }
}

} // namespace serpentine
