#pragma once

#include "app/screens/scores/history_sources.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QSpinBox;
class QStackedWidget;

namespace serpentine {

class EndPictures;
class GameList;
class GamesTable;
class SearchBar;

/// Every game that a search finds: as rows with pictures, or in a table that can be sorted.
class GamesView : public QWidget {
    Q_OBJECT

public:
    /// A view keeps a few bytes for each row, so a longer list is shown in pages.
    static constexpr int rowsPerPage = 10'000;

    GamesView(const HistorySources& sources, EndPictures& pictures);

    /// It throws a StoreError.
    void read(const Store& store);
    const GameFilter& filter() const { return listing_.filter; }

Q_SIGNALS:
    /// The player has asked for other games, or for another order: call `read`.
    void changed();
    void gameChosen(const serpentine::GameRecord& game);
    void deletionRequested(const QList<QUuid>& ids);

private:
    QWidget* createNothingFound();
    QLayout* createFooter();
    void startOver();
    void offerPages();
    void offerDeletion();

    SearchBar* search_;
    QStackedWidget* stack_;
    GameList* list_;
    GamesTable* table_;
    QWidget* nothingFound_ = nullptr;
    QLabel* count_;
    QSpinBox* page_;
    QPushButton* sort_;
    QPushButton* delete_;
    QPushButton* switch_;
    bool showsTable_ = false;
    Listing listing_;
    bool isCounted_ = false;
};

} // namespace serpentine
