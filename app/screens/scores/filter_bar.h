#pragma once

#include "app/data/history/listing.h"
#include "app/game/catalogue/table_names.h"

#include <QWidget>

class QCheckBox;
class QComboBox;

namespace serpentine {

/// The boxes that narrow the history by game, mode, table, player, period and fairness.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    explicit FilterBar(TableNames names, QWidget* parent = nullptr);

    /// Offers what the history holds. Given `preferred`, the boxes settle on a single table: that
    /// one, even if it is empty, unless the player has chosen otherwise.
    void offer(QList<TableSummary> tables, const QStringList& players,
               const std::optional<ScoreTable>& preferred);
    /// Forgets the player's choices, from the next offer() on.
    void clear();

    /// Shows or hides the period and Assisted filters, which some views ignore.
    void setUses(bool period, bool fairness);
    void includeAssisted();

    GameFilter filter() const;
    /// The table that the boxes name, if they name one.
    std::optional<ScoreTable> table() const;

Q_SIGNALS:
    void changed();

private:
    QComboBox* addBox(const QString& name);
    void onChoice(QComboBox* box);

    TableNames names_;
    /// Only the player's own choices, so a view that forces one table does not narrow the others.
    GameFilter wanted_;
    QComboBox* game_;
    QComboBox* mode_;
    QComboBox* variant_;
    QComboBox* player_;
    QComboBox* period_;
    QCheckBox* assisted_;
};

} // namespace serpentine
