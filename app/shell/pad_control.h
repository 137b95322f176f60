#pragma once

#include "app/game/view/game_page.h"
#include "app/input/game_pads.h"
#include "app/screens/navigator.h"

class QLabel;

namespace serpentine {

class FoldingMenuBar;
class InputGuard;
class NoticeBar;

/// Sends what is pressed on a game pad to the game or to the screen, and keeps the prompts in step
/// with whichever device was used last.
class PadControl : public QObject {
    Q_OBJECT

public:
    /// A legend of the buttons stands in a corner of the window while a pad is in use.
    PadControl(Settings& settings, Navigator& navigator, GamePage& page, InputGuard& guard,
               FoldingMenuBar& menuBar, NoticeBar& notices);

    GamePads& pads() { return pads_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Whether several people may be playing on different devices, so prompts must not switch.
    bool mayBeShared() const;
    void promptWith(const PadLabels& labels);
    void obey(PadPress press);
    void drop(int seat);
    void explainSpelling();
    void showLegend();

    Settings& settings_;
    Navigator& navigator_;
    GamePage& page_;
    InputGuard& guard_;
    FoldingMenuBar& menuBar_;
    NoticeBar& notices_;
    GamePads pads_;
    QLabel* legend_;
};

} // namespace serpentine
