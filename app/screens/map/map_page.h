#pragma once

#include "app/game/catalogue/board_entry.h"

#include <QWidget>

class QLabel;

namespace serpentine {

class Button;
class Celebration;
class GameLoop;
class Plate;
class MapView;
class SoundPlayer;

/// Shows a mode's boards along a road, with one button that plays the chosen one.
class MapPage : public QWidget {
    Q_OBJECT

public:
    struct Context {
        const GameInfo& game;
        GameLoop& loop;
        SoundPlayer& sound;
        bool reducedMotion = false;
        std::optional<int> unfinished; ///< The board whose saved game is waiting.
        bool hasNewRewards = false;
    };

    /// The mascot waits at `next`.
    MapPage(const Context& context, const QList<Chapter>& chapters,
            const QList<BoardEntry>& entries, int next);

    /// Moves the mascot on from a board that has just been won, after a celebration if that first
    /// win ends a chapter. With `playsOn`, the board that it comes to is then picked.
    void arriveFrom(int won, bool playsOn, bool isFirstWin);

Q_SIGNALS:
    void picked(int index);
    void backRequested();
    void rewardsRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int firstStopOf(int chapter) const;
    int starsIn(int chapter) const;
    void select(int stop);
    void showChapter();
    void arrange();
    void pick(int stop);
    void celebrate(int chapter);
    void hopOn(int from);

    Context context_;
    QList<Chapter> chapters_;
    MapView* view_;
    Button* back_;
    QLabel* ribbon_;
    Plate* stars_;
    Plate* title_;
    Button* play_;
    Button* rewards_;
    Celebration* celebration_ = nullptr;
    int selected_ = 0; ///< The one stop that Tab leads to.
    int offered_ = 0;  ///< What the green button plays: the last open stop that was selected.
    int hops_ = 0;     ///< Those that have been heard.
    bool playsOn_ = false;
};

} // namespace serpentine
