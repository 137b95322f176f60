#pragma once

#include "app/game/catalogue/table_names.h"
#include "app/screens/scores/overview.h"

#include <QWidget>

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace serpentine {

/// Three totals above a tree of modes. A mode expands to show the records of its tables.
class OverviewView : public QWidget {
    Q_OBJECT

public:
    enum Column { Mode, Games, Time, Record, Holder, Trend, ColumnCount };

    explicit OverviewView(TableNames names, QWidget* parent = nullptr);

    void setOverview(Overview overview);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLabel* addTile(QLayout& row, const QString& caption);
    void showRecord(QTreeWidgetItem& row, const Overview::Record& record) const;
    void listRecords(QTreeWidgetItem* modeRow);

    TableNames names_;
    Overview overview_;
    QLabel* time_ = nullptr;
    QLabel* games_ = nullptr;
    QLabel* holders_ = nullptr;
    QTreeWidget* tree_;
};

} // namespace serpentine
