#pragma once

#include "app/play/replay_player.h"

#include <QWidget>

class QPushButton;

namespace serpentine {

class SeekBar;

/// The controls under a replay. It must not outlive its player.
class ReplayBar : public QWidget {
    Q_OBJECT

public:
    ReplayBar(ReplayPlayer& player, QWidget* parent);

    void refresh();
    /// What there is to say about the replay at this point.
    QString note() const;

private:
    QPushButton* addButton(const QString& id, const QString& text, const QString& name,
                           const std::function<void()>& run);

    ReplayPlayer& player_;
    SeekBar* seekBar_;
    QPushButton* play_;
    QPushButton* review_;
};

} // namespace serpentine
