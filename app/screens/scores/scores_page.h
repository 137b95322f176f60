#pragma once

#include "app/screens/scores/history_page.h"

class QMenu;
class QTabBar;

namespace serpentine {

class GamesView;
class ModeGrid;
class ShelfView;

/// The Scores screen: the player's shelf, the way to each mode's top scores, and all games.
class ScoresPage : public HistoryPage {
    Q_OBJECT

public:
    enum Tab { MyShelf, TopScores, AllGames };

    explicit ScoresPage(const HistorySources& sources);

protected:
    bool read(const Store& store) override;

private:
    QLayout* createHeader();
    QMenu* createMoreMenu();

    QTabBar* tabs_;
    QStackedWidget* views_;
    ShelfView* shelf_;
    ModeGrid* modes_;
    GamesView* games_;
    bool hasGames_ = false;
};

} // namespace serpentine
