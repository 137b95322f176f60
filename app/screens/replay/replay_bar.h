#pragma once

#include "app/game/view/game_page.h"
#include "app/screens/replay/replay_caption.h"
#include "app/screens/replay/replay_player.h"

#include <QWidget>

class QMenu;

namespace serpentine {

class Button;
class SeekBar;

/// The caption and the controls under a replay. The bar must not outlive its ReplayPlayer.
class ReplayBar : public GameFooter {
    Q_OBJECT

public:
    ReplayBar(ReplayPlayer& player, QWidget* parent);

    void setFacts(const ReplayCaption::Facts& facts);

    void refresh() override;
    QString note() const override;
    void press(PadButton button) override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Button* wired(Button* button, const std::function<void()>& run);
    void addKeys(const QList<QKeySequence>& keys, const std::function<void()>& run);
    void offerSpeeds();
    void changeSpeed(int steps);
    void setSpeed(qreal speed);
    void showSpeed();
    void showClock();

    ReplayPlayer& player_;
    ReplayCaption* caption_;
    SeekBar* seekBar_;
    QLabel* clock_;
    Button* play_;
    Button* moment_;
    Button* review_;
    Button* speed_;
    QString spokenNote_;
};

} // namespace serpentine
