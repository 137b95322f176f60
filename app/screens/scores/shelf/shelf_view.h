#pragma once

#include "app/screens/scores/history_sources.h"

#include <QWidget>

class QLabel;

namespace serpentine {

class EndPictures;
class GameList;
class MedalRail;
class PictureBox;
struct Shelf;

/// The current player's shelf: who they are, their medals and their latest games.
class ShelfView : public QWidget {
    Q_OBJECT

public:
    ShelfView(const HistorySources& sources, EndPictures& pictures);

    void setShelf(const Shelf& shelf);

Q_SIGNALS:
    void gameChosen(const serpentine::GameRecord& game);
    void tableChosen(const serpentine::ScoreTable& table);

private:
    QLayout* createHeader();

    HistorySources sources_;
    PictureBox* face_;
    QLabel* name_;
    QLabel* totals_;
    QLabel* sentence_;
    PictureBox* flame_;
    QLabel* streak_;
    MedalRail* medals_;
    GameList* latest_;
};

} // namespace serpentine
