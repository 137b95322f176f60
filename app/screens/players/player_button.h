#pragma once

#include "app/screens/players/player_dialog.h"

#include <QPushButton>

namespace serpentine {

/// Shows the current player's name, with a menu for switching and managing players.
class PlayerButton : public QPushButton {
    Q_OBJECT

public:
    PlayerButton(Roster& roster, StoreKeeper& scores);

Q_SIGNALS:
    void reported(const QString& news);

private:
    void showName();
    void fillMenu();
    QAction* addTask(const char* name, const QString& text, PlayerDialog::Task task);

    Roster& roster_;
    StoreKeeper& scores_;
};

} // namespace serpentine
