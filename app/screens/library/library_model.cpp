#include "app/screens/library/library_model.h"

#include "app/data/players/roster.h"
#include "core/session/ranking.h"
#include "resources/files/board_file.h"
#include "resources/files/name_order.h"
#include "resources/files/words/prose.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace serpentine {
namespace {

using ItemKind = LibraryItem::Kind;

/// Without letter case or accents.
QString searchable(const QString& text) {
    static const QRegularExpression accents("\\p{Mn}");
    return text.normalized(QString::NormalizationForm_KD).remove(accents).toCaseFolded();
}

bool matches(const LibraryItem& item, const QStringList& words) {
    const QString text =
        searchable(item.title + u' ' + item.author + u' ' + item.path.section(u'/', -1));
    return std::ranges::all_of(words, [&text](const QString& word) { return text.contains(word); });
}

} // namespace

LibraryModel::LibraryModel(const Library& library, const Roster& roster, Browsing& browsing,
                           QObject* parent)
    : QAbstractListModel(parent), library_(library), roster_(roster), browsing_(browsing) {
    connect(&library, &Library::changed, this, &LibraryModel::update);
}

void LibraryModel::update() {
    QList<LibraryItem> rows = boardsOfPack();
    if (!pack_)
        rows = itemsOfFolder();
    if (std::ranges::equal(rows, rows_, {}, &LibraryItem::key, &LibraryItem::key)) {
        rows_ = std::move(rows);
        if (!rows_.isEmpty())
            Q_EMIT dataChanged(index(0), index(rowCount() - 1));
    } else {
        beginResetModel();
        rows_ = std::move(rows);
        endResetModel();
    }
    Q_EMIT updated();
}

QList<LibraryItem> LibraryModel::boardsOfPack() {
    const auto opened = browsing_.pack.isEmpty() ? OpenedFile{} : openBoardOrPack(browsing_.pack);
    const Pack* pack = opened ? std::get_if<Pack>(&opened->content) : nullptr;
    if (!pack) {
        browsing_.pack.clear();
        pack_.reset();
        return {};
    }
    if (pack_ == *pack && !rows_.isEmpty() && rows_.first().path == browsing_.pack)
        return rows_;
    pack_ = *pack;
    QList<LibraryItem> boards;
    for (int place = 0; const AnyBoard& board : pack->boards)
        boards << describedBy({.path = browsing_.pack, .place = place++}, board);
    return boards;
}

QList<LibraryItem> LibraryModel::itemsOfFolder() {
    if (!QFileInfo(browsing_.folder).isDir())
        browsing_.folder = library_.root();
    const QStringList words =
        searchable(browsing_.search).simplified().split(u' ', Qt::SkipEmptyParts);
    const QString inside = browsing_.folder + u'/';
    QList<LibraryItem> items = library_.items().value_or(QList<LibraryItem>());
    items.removeIf([&](const LibraryItem& item) {
        if (words.isEmpty())
            return item.folder != browsing_.folder;
        return (item.folder != browsing_.folder && !item.folder.startsWith(inside)) ||
               !matches(item, words);
    });
    putInOrder(items);
    return items;
}

void LibraryModel::putInOrder(QList<LibraryItem>& items) const {
    switch (browsing_.order) {
    case Browsing::Order::Newest: break;
    case Browsing::Order::Title:
        std::ranges::stable_sort(items, namedBefore, &LibraryItem::title);
        break;
    case Browsing::Order::Author:
        std::ranges::stable_sort(items, namedBefore, &LibraryItem::author);
        std::ranges::stable_partition(items, std::not_fn(&QString::isEmpty), &LibraryItem::author);
        break;
    case Browsing::Order::Stars:
        std::ranges::stable_sort(items, std::greater(),
                                 std::bind_front(&LibraryModel::starsOf, this));
        break;
    case Browsing::Order::Score:
        std::ranges::stable_sort(items, std::greater(), [this](const LibraryItem& item) {
            return bests_.value(item.fingerprint).score;
        });
        break;
    }
    const auto files = std::ranges::stable_partition(
        items, [](const LibraryItem& item) { return item.kind == ItemKind::Folder; });
    std::ranges::sort(items.begin(), files.begin(), namedBefore, &LibraryItem::title);
}

void LibraryModel::setBestGames(const QList<GameRecord>& games) {
    for (const GameRecord& game : games) {
        const auto ranking = game.table.ranking();
        if (!ranking || ranking->term(ranked_by::board).empty())
            continue;
        Best& best = bests_[QString::fromStdString(ranking->term(ranked_by::board))];
        if (!game.assisted)
            best.score = std::max(best.score, game.score);
        // Release 1 kept the stars of own boards only with their scores.
        best.stars = std::max(best.stars, static_cast<int>(std::min<qint64>(
                                              game.figures.value("stars"), Player::mostStars)));
    }
    update();
}

int LibraryModel::starsOf(const LibraryItem& item) const {
    int stars = 0;
    for (const QString& board : item.starredBoards)
        stars += std::max(roster_.stars(Player::ownBoard(board)), bests_.value(board).stars);
    return stars;
}

BoardTile LibraryModel::tileAt(int row) const {
    const LibraryItem& item = rows_[row];
    BoardTile tile{
        .title = item.title, .board = item.cover, .caption = item.author, .trouble = item.trouble};
    if (item.place >= 0)
        tile.title.prepend(QLocale().toString(item.place + 1) + ". ");
    if (!item.trouble.isEmpty()) {
        tile.look = BoardTile::Look::Trouble;
    } else if (item.kind == ItemKind::Folder) {
        tile.look = BoardTile::Look::Folder;
    } else if (item.kind == ItemKind::Pack) {
        tile.look = BoardTile::Look::Pack;
        tile.figure = tr("%n board(s)", nullptr, item.boards);
        if (!item.starredBoards.isEmpty())
            tile.figure += QStringLiteral(" · ★ %L1/%L2")
                               .arg(starsOf(item))
                               .arg(Player::mostStars * item.starredBoards.size());
    } else {
        if (!item.starredBoards.isEmpty())
            tile.stars = starsOf(item);
        if (const qint64 best = bests_.value(item.fingerprint).score; best >= 0)
            //: %L1 is a score.
            tile.figure = tr("Best %L1").arg(best);
    }
    return tile;
}

int LibraryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant LibraryModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    if (role == Qt::DisplayRole)
        return rows_[index.row()].title;
    if (role != Qt::AccessibleTextRole)
        return {};
    const BoardTile tile = tileAt(index.row());
    const ItemKind kind = rows_[index.row()].kind;
    const QStringList parts{tile.title,
                            kind == ItemKind::Folder ? tr("folder")
                            //: A set of boards in one file.
                            : kind == ItemKind::Pack ? tr("pack")
                                                     : QString(),
                            *tile.caption,
                            tile.stars ? tr("%n star(s)", nullptr, *tile.stars) : QString(),
                            tile.figure,
                            tile.trouble};
    return Prose::list(parts);
}

Qt::ItemFlags LibraryModel::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled;
}

} // namespace serpentine
