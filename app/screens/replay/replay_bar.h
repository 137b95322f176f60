#pragma once

#include "app/game/view/game_page.h"
#include "app/screens/replay/replay_player.h"

#include <QWidget>

class QLabel;

namespace serpentine {

class Button;
class SeekBar;

/// The controls under a replay. The bar must not outlive its ReplayPlayer.
class ReplayBar : public GameFooter {
    Q_OBJECT

public:
    ReplayBar(ReplayPlayer& player, QWidget* parent);

    void refresh() override;
    QString note() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Button* addButton(Button* button, const std::function<void()>& run);
    void changeSpeed(int steps);
    void showSpeed();

    ReplayPlayer& player_;
    SeekBar* seekBar_;
    QLabel* speed_;
    Button* play_;
    Button* review_;
};

} // namespace serpentine
