#pragma once

#include "app/screens/scores/history_page.h"

class QComboBox;

namespace serpentine {

class GameList;
class PodiumView;
class ScoreChart;
class StandingList;

/// The top scores of one mode, a table at a time: the podium, the chart and the best games. A mode
/// of matches has each pair's standing and the latest matches instead.
class RankingPage : public HistoryPage {
    Q_OBJECT

public:
    RankingPage(const HistorySources& sources, ScoreTable table);

    static QString titleFor(const ScoreTable& table);

protected:
    bool read(const Store& store) override;
    bool leadsToTopScores() const override { return false; }

private:
    QLayout* createHeader();
    QWidget* createBody();
    void offerTables(const Store& store);
    void readTable(const Store& store, qint64 games);
    void readMatches(const Store& store, qint64 games);
    void showLatest(const Store& store, qint64 games, const QString& title);
    /// The games that the page is about.
    GameFilter filter() const;
    QString nameOfGames() const;

    ScoreTable table_;
    bool isMatch_;
    QList<TableSummary> tables_;
    QComboBox* choice_;
    QLabel* caption_;
    QPushButton* reset_;
    PodiumView* podium_;
    ScoreChart* chart_;
    StandingList* standings_;
    QLabel* listTitle_;
    GameList* games_;
};

} // namespace serpentine
