#pragma once

#include "app/input/keyboard_layout.h"
#include "app/play/backdrop.h"
#include "app/progress/star_search.h"
#include "app/shell/editor_host.h"
#include "app/shell/launch_options.h"
#include "app/shell/opener.h"
#include "app/shell/pad_control.h"
#include "app/shell/page_stack.h"
#include "app/shell/play_controller.h"
#include "app/shell/replay_controller.h"
#include "app/shell/soundtrack.h"
#include "app/shell/window_fit.h"

#include <QMainWindow>
#include <QScreen>
#include <QTimer>

namespace serpentine {

class Menus;
class NoticeBar;

/// Joins the screens to each other and to the desktop. It knows no game by name.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Profile& profile, const Catalogue& catalogue);
    ~MainWindow() override;

    void launch(const Launch& launch);
    /// Comes to the front, and does what a later launch asks as soon as no dialog is open.
    void relaunch(const Launch& launch);
    void playMode(const QString& game, const QString& mode, std::optional<std::uint64_t> seed = {});
    void showSettings();
    void notify(const QString& message);

    const ShellContext& shell() const { return shell_; }
    PlayController& play() { return play_; }
    ReplayController& replay() { return replay_; }
    EditorHost& editor() { return editor_; }
    PageStack& pages() { return pages_; }
    GamePads& pads() { return padControl_.pads(); }
    Opener& opener() { return opener_; }

Q_SIGNALS:
    void systemThemeChanged();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void connectScreens();
    void connectStorage();
    void restoreSize();
    void carryOut(const Launch& launch);
    void carryOutWaiting();

    bool gamesAreSavedOrGivenUp();
    void enter(Screen screen);
    void retranslate();
    void showTitle();
    void offerBackup(const QString& message, const QString& backup);

    BadgeCabinet badges_;
    StarSearch starSearch_;
    ScreenFlow flow_;
    GameLoop loop_{[this] { return screen()->refreshRate(); }};
    KeyboardLayout layout_;
    InputGuard guard_{loop_};
    WindowFit fit_;
    Backdrop* stack_;
    ShellContext shell_;
    PlayController play_;
    ReplayController replay_;
    EditorHost editor_;
    PageStack pages_;
    Opener opener_{shell_, play_, replay_, editor_, pages_};
    PadControl padControl_{shell_, *menuBar()};
    std::unique_ptr<Menus> menus_;
    std::optional<Soundtrack> soundtrack_; ///< Made last, to hear of each change after the screens.
    NoticeBar* notices_;
    QList<Launch> waitingLaunches_;
    QTimer launchTimer_{this};
    bool painted_ = false;
};

} // namespace serpentine
