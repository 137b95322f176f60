#pragma once

#include "app/data/history/game_record.h"
#include "app/screens/library/library.h"
#include "app/ui/tile_view.h"

#include <QAbstractListModel>

namespace serpentine {

class Roster;

/// The user's place in the library. It is kept when the page is destroyed.
struct Browsing {
    enum class Order : std::uint8_t { Newest, Title, Author, Stars, Score };

    QString folder; ///< Empty for the top.
    QString pack;   ///< If set, its boards show, in their own order.
    QString search; ///< A search includes subfolders.
    Order order = Order::Newest;
    QString current; ///< An item's key.
};

/// The items of one place in the library, searched and sorted, with the player's results.
class LibraryModel : public QAbstractListModel {
    Q_OBJECT

public:
    LibraryModel(const Library& library, const Roster& roster, Browsing& browsing, QObject* parent);

    /// Call it when `browsing` has changed.
    void update();
    void setBestGames(const QList<GameRecord>& games);

    const Browsing& browsing() const { return browsing_; }
    /// Returns the open pack, or null.
    const Pack* pack() const { return pack_ ? &*pack_ : nullptr; }
    const LibraryItem& at(int row) const { return rows_[row]; }
    BoardTile tileAt(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

Q_SIGNALS:
    void updated();

private:
    struct Best {
        qint64 score = -1;
        int stars = 0;
    };

    QList<LibraryItem> boardsOfPack();
    QList<LibraryItem> itemsOfFolder();
    void putInOrder(QList<LibraryItem>& items) const;
    int starsOf(const LibraryItem& item) const;

    const Library& library_;
    const Roster& roster_;
    Browsing& browsing_;
    QHash<QString, Best> bests_; ///< By fingerprint.
    std::optional<Pack> pack_;
    QList<LibraryItem> rows_;
};

} // namespace serpentine
