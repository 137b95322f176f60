#pragma once

#include "app/data/store_error.h"
#include "app/screens/scores/games_table.h"

#include <QStackedWidget>

class QLabel;
class QPushButton;

namespace serpentine {

class OverviewView;
class ScoreChart;
class Store;

/// The middle of the history screen: a table, the chart, the overview, or why there is none.
class HistoryViews : public QStackedWidget {
    Q_OBJECT

public:
    enum class View { AllGames, TopTen, PersonalBests, Chart, Overview };

    /// A table view keeps a few bytes for each row, so a longer list is shown in pages.
    static constexpr int rowsPerPage = 10'000;

    HistoryViews(StoreKeeper& keeper, const TableNames& names, QWidget* parent = nullptr);

    /// Shows the games that pass the filter, and returns how many there are. `page`, from 0, and
    /// `marked` matter to the list of all games and to the top ten.
    qint64 showGames(View view, const GameFilter& filter, int page, const QUuid& marked);
    void showError(const StoreError& error);

    GamesTable& table() const { return *table_; }

Q_SIGNALS:
    void clearFiltersRequested();

private:
    StoreResult<Listing> list(const Store& store, const GameFilter& filter);
    StoreResult<qint64> load(View view, const GameFilter& filter, int page, const QUuid& marked);
    StoreResult<qint64> loadOverview(const GameFilter& filter);
    void showMessage(const QString& heading, const QString& detail, bool offerToClear);

    StoreKeeper& keeper_;
    GamesModel* model_;
    GamesTable* table_;
    ScoreChart* chart_;
    OverviewView* overview_;
    TableNames names_;
    QFrame* message_;
    QLabel* heading_;
    QLabel* detail_;
    QPushButton* clearFilters_;
    Listing counted_;
    qint64 totalWhenCounted_ = 0;
};

} // namespace serpentine
