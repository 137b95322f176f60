#pragma once

#include "app/game/view/game_page.h"
#include "app/screens/replay/replay_player.h"

#include <QWidget>

class QPushButton;

namespace serpentine {

class SeekBar;

/// The controls under a replay. The bar must not outlive its ReplayPlayer.
class ReplayBar : public GameFooter {
    Q_OBJECT

public:
    ReplayBar(ReplayPlayer& player, QWidget* parent);

    void refresh() override;
    QString note() const override;

private:
    QPushButton* addButton(const QString& id, const QString& text, const QString& name,
                           const std::function<void()>& run);

    ReplayPlayer& player_;
    SeekBar* seekBar_;
    QPushButton* play_;
    QPushButton* review_;
};

} // namespace serpentine
