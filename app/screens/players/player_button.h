#pragma once

#include "app/screens/players/player_dialog.h"

#include <QPushButton>

namespace serpentine {

/// Shows whose turn it is, and opens on the other players and on all that can be done with them.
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
