#pragma once

#include "app/screens/together/together.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QLabel;

namespace serpentine {

class Button;

/// What will be played. The leader can change it, and everyone else reads it.
class PlanForm : public QWidget {
    Q_OBJECT

public:
    PlanForm(Together& together, const Catalogue& catalogue);

    /// Call when the lobby has changed. It must have a game.
    void refresh(int bots);

Q_SIGNALS:
    void boardsRequested();
    /// The board came from someone else, and is to go into My Boards.
    void keepRequested(const serpentine::AnyBoard& board);

private:
    class BoardCard;

    void makeBoxes(const GameInfo& game);

    Together& together_;
    const Catalogue& catalogue_;
    QMap<QString, Button*> games_;
    BoardCard* board_;
    Button* keep_;
    QGridLayout* options_;
    QList<QComboBox*> boxes_;
    QLabel* summary_;
    const GameInfo* game_ = nullptr;
    std::optional<std::vector<std::string>> shownBoards_;
};

} // namespace serpentine
