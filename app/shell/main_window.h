#pragma once

#include "app/game/loop/game_loop.h"
#include "app/game/loop/input_guard.h"
#include "app/input/touch_watch.h"
#include "app/platform/window_fit.h"
#include "app/settings/keyboard_layout.h"
#include "app/shell/appearance.h"
#include "app/shell/key_navigation.h"
#include "app/shell/pad_control.h"
#include "app/shell/screens.h"
#include "app/shell/soundtrack.h"

#include <QMainWindow>
#include <QScreen>

namespace serpentine {

class FoldingMenuBar;
class Menus;

/// Holds the screens, and answers to the desktop: launching, dropping, closing, losing the focus.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Profile& profile, Appearance& appearance, Catalogue& catalogue, Network& network);
    ~MainWindow() override;

    void launch(const Launch& launch);
    /// Comes to the front, and does what a later launch asks as soon as no dialog is open.
    void relaunch(const Launch& launch);

    Screens& screens() { return screens_; }
    GameLoop& loop() { return loop_; }
    const InputGuard& guard() const { return guard_; }
    GamePads& pads() { return padControl_.pads(); }

Q_SIGNALS:
    /// Emitted once, after the first paint. Startup work that can wait runs then.
    void firstShown();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void reportStorageTrouble();
    void restoreSize();
    Backdrop* makeBackdrop();
    void makeMenus();
    void showTitle();
    void showSettings();
    void openWaitingLaunch();
    void confirmQuit(const std::optional<QString>& risk);

    Profile& profile_;
    Appearance& appearance_;
    Catalogue& catalogue_;
    GameLoop loop_{[this] { return screen()->refreshRate(); }};
    KeyboardLayout layout_;
    /// Before the guard, since Qt asks the newest filter first.
    KeyNavigation keyNavigation_;
    InputGuard guard_{loop_};
    TouchWatch touchWatch_{[this] { profile_.settings.noteTouch(); }};
    WindowFit fit_;
    Backdrop* stack_;
    NoticeBar* notices_;
    FoldingMenuBar* menuBar_;
    Screens screens_;
    PadControl padControl_;
    Soundtrack soundtrack_;
    std::unique_ptr<Menus> menus_;
    QList<Launch> waitingLaunches_;
    QTimer launchTimer_{this};
    bool painted_ = false;
    bool quitConfirmed_ = false;
};

} // namespace serpentine
