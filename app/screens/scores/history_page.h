#pragma once

#include "app/data/history/listing.h"
#include "app/data/store_error.h"
#include "app/game/catalogue/table_names.h"

#include <QWidget>

#include <optional>

class QBoxLayout;
class QLabel;
class QMenu;
class QProgressBar;
class QPushButton;
class QSpinBox;
class QTabBar;

namespace serpentine {

class FilterBar;
class HistoryCommands;
class HistoryViews;
class Roster;
class StoreKeeper;
class Store;

/// The history screen. It reads the store only while it is visible.
class HistoryPage : public QWidget {
    Q_OBJECT

public:
    /// The keeper and the roster must outlive the page.
    HistoryPage(StoreKeeper& keeper, Roster& roster, TableNames names, QWidget* parent = nullptr);

    /// Turns to a table's top ten, with one game marked.
    void showTable(const ScoreTable& table, const QUuid& marked = {});

Q_SIGNALS:
    void watchRequested(QString recording);
    void beatRequested(QString recording);
    void exportReplayRequested(QString recording);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// What the filters can offer, and the table that was played last.
    struct Contents {
        QList<TableSummary> tables;
        QStringList players;
        std::optional<ScoreTable> latest;
    };

    static StoreResult<Contents> readContents(const Store& store);

    QBoxLayout* createHeader();
    QMenu* createManageMenu();
    void createTableActions();
    QBoxLayout* createFooter();

    void startOver();
    /// Reads the store again, after the history may have changed.
    void reload();
    void refresh();
    void offerPages(qint64 games);
    void updateControls();
    void showWork(bool busy);
    QString summary(qint64 games) const;

    QString currentRecording() const;
    void watch();
    /// The table of the selected game, or else the one that the filters name.
    std::optional<ScoreTable> currentTable() const;
    void resetCurrentTable();

    StoreKeeper& keeper_;
    TableNames names_;
    HistoryCommands* commands_;
    QTabBar* tabs_;
    FilterBar* filters_;
    HistoryViews* views_;
    QMenu* sortMenu_ = nullptr;
    QAction* export_ = nullptr;
    QAction* resetTable_ = nullptr;
    QAction* undo_ = nullptr;
    QPushButton* manage_ = nullptr;
    QLabel* status_ = nullptr;
    QProgressBar* progress_ = nullptr;
    QPushButton* undoButton_ = nullptr;
    QSpinBox* page_ = nullptr;
    QPushButton* delete_ = nullptr;
    QPushButton* saveReplay_ = nullptr;
    QPushButton* beat_ = nullptr;
    QPushButton* watch_ = nullptr;
    /// What the top ten and the chart show when the filters leave it open.
    std::optional<ScoreTable> preferred_;
    ScoreTable markedTable_;
    QUuid marked_;
    std::optional<Contents> contents_;
    bool stale_ = true;
};

} // namespace serpentine
