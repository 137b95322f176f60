#pragma once

#include "app/screens/players/player_dialog.h"
#include "resources/art/picture.h"

#include <QPushButton>

namespace serpentine {

/// The current player's face and name, with a menu for switching and managing players. Its
/// lettering follows its height.
class PlayerButton : public QPushButton {
    Q_OBJECT

public:
    PlayerButton(Roster& roster, StoreKeeper& scores);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void reported(const QString& news);
    void rewardsRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    bool hitButton(const QPoint& point) const override { return rect().contains(point); }

private:
    void showPlayer();
    void fillMenu();
    QAction* addTask(const char* name, const QString& text, PlayerDialog::Task task);

    Roster& roster_;
    StoreKeeper& scores_;
    Picture face_;
};

} // namespace serpentine
