#pragma once

#include "app/pads/game_pads.h"
#include "app/shell/shell_context.h"

class QLabel;
class QMenuBar;

namespace serpentine {

/// Sends what is pressed on a game pad to the game or to the screen, and keeps the prompts in step
/// with whichever device was used last.
class PadControl : public QObject {
    Q_OBJECT

public:
    /// A legend of the buttons stands in the corner of the menu bar while a pad is in use.
    PadControl(const ShellContext& shell, QMenuBar& menuBar);

    GamePads& pads() { return pads_; }

Q_SIGNALS:
    void reported(const QString& news);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Several people may be playing, each on another device, and prompts must not flicker.
    bool mayBeShared() const;
    void promptWith(const PadLabels& labels);
    void obey(PadPress press);
    void drop(int seat);
    void showLegend();

    ShellContext shell_;
    QMenuBar& menuBar_;
    GamePads pads_;
    QLabel* legend_;
};

} // namespace serpentine
