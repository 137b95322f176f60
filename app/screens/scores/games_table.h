#pragma once

#include "app/screens/scores/games_model.h"
#include "resources/speech/spoken_rows.h"

#include <QTableView>

namespace serpentine {

/// The table of games: its columns, sorting and selection.
class GamesTable : public SpokenRows<QTableView> {
    Q_OBJECT

public:
    enum class Form { Sortable, Ranking, Plain };

    explicit GamesTable(GamesModel& games, QWidget* parent = nullptr);

    void setForm(Form form);
    GameOrder order() const;
    /// Sorts by that column, or turns the order round if it already does.
    void sortBy(int column);

    /// The game under the cursor, if it is selected.
    std::optional<GameRecord> currentGame() const;
    QList<QUuid> selectedIds() const;
    void select(const QUuid& id);

    void keyboardSearch(const QString& search) override;

Q_SIGNALS:
    void orderChanged();
    void chosen();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;

private:
    void showOrder();
    void fitColumns();

    GamesModel& games_;
    Form form_ = Form::Sortable;
    int sortColumn_ = GamesModel::Date;
    bool descending_ = true;
};

} // namespace serpentine
