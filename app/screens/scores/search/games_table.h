#pragma once

#include "app/screens/scores/search/game_columns.h"
#include "resources/speech/spoken_rows.h"

#include <QTableView>

class QMenu;

namespace serpentine {

/// The table of games: its columns, sorting and selection.
class GamesTable : public SpokenRows<QTableView> {
    Q_OBJECT

public:
    explicit GamesTable(StoreKeeper& keeper);

    GamesModel& games() const { return *games_; }
    GameOrder order() const;
    /// Sorts by that column, or turns the order round if it already does.
    void sortBy(int column);
    /// Adds an action for each column that can be sorted by.
    void addSortActions(QMenu& menu);
    QList<QUuid> selectedIds() const;

    void keyboardSearch(const QString& search) override;

Q_SIGNALS:
    void orderChanged();
    void chosen(const serpentine::GameRecord& game);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;

private:
    void choose();
    void showOrder();
    void fitColumns();

    GameColumns* games_;
    int sortColumn_ = GameColumns::Date;
    bool descending_ = true;
};

} // namespace serpentine
