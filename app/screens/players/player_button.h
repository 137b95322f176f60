#pragma once

#include "app/screens/players/player_dialog.h"

#include <QPushButton>

namespace serpentine {

/// The current player's medallion and name, with a menu for switching and managing players. Its
/// lettering follows its height.
class PlayerButton : public QPushButton {
    Q_OBJECT

public:
    PlayerButton(Roster& roster, StoreKeeper& scores);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void reported(const QString& news);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool hitButton(const QPoint& point) const override { return rect().contains(point); }

private:
    void showName();
    void fillMenu();
    QAction* addTask(const char* name, const QString& text, PlayerDialog::Task task);

    Roster& roster_;
    StoreKeeper& scores_;
};

} // namespace serpentine
