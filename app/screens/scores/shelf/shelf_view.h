#pragma once

#include "app/screens/scores/history_sources.h"
#include "app/screens/scores/shelf/shelf.h"

#include <QWidget>

class QLabel;

namespace serpentine {

class EndPictures;
class GameList;
class MedalRail;
class PictureBox;

/// The current player's shelf: who they are, their medals and their latest games.
class ShelfView : public QWidget {
    Q_OBJECT

public:
    ShelfView(const HistorySources& sources, EndPictures& pictures);

    /// It throws a StoreError. The medals and the streak follow a moment later.
    void read(const Store& store);

Q_SIGNALS:
    void gameChosen(const serpentine::GameRecord& game);
    void tableChosen(const serpentine::ScoreTable& table);

private:
    QLayout* createHeader();
    void askForHonours();
    void showHonours();

    HistorySources sources_;
    PictureBox* face_;
    QLabel* name_;
    QLabel* totals_;
    QLabel* sentence_;
    PictureBox* flame_;
    QLabel* streak_;
    MedalRail* medals_;
    GameList* latest_;
    QString owner_;
    Shelf shelf_;
    std::optional<Honours> honours_; ///< Nothing until the owner's have been read.
    bool asking_ = false;
    bool askAgain_ = false;
};

} // namespace serpentine
