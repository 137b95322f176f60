#include "app/shell/menus.h"

#include "app/play/keyboard.h"
#include "app/play/replay_player.h"
#include "app/shell/main_window.h"
#include "app/shell/seed_dialog.h"
#include "core/session/playback.h"
#include "resources/files/file_types.h"
#include "resources/theme/system_keys.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>

namespace serpentine {

Menus::Menus(MainWindow& window) : window_(window) {
    addFileMenu();
    addGameMenu();
    addGoMenu();
    addOptionsMenu();
    addHelpMenu();
}

Menus::~Menus() {
    window_.menuBar()->clear();
    qDeleteAll(menus_);
}

void Menus::follow(Screen screen) {
    const bool inGame = ScreenFlow::isGame(screen);
    const bool editing = screen == Screen::Editor;
    for (QAction* action : std::as_const(needGame_))
        action->setEnabled(inGame);
    const bool open = inGame && !window_.play().keepsBoardSecret();
    editPosition_->setEnabled(open);
    export_->setEnabled(open || screen == Screen::Replay);
    pause_->setEnabled(screen == Screen::Playing || screen == Screen::Paused);
    pause_->setText(screen == Screen::Paused ? tr("&Resume") : tr("&Pause"));
    back_->setEnabled(screen != Screen::Menu);
    // The editor has its own use for the key.
    escape_->setEnabled(!editing);

    for (QAction* action : std::exchange(editorsActions_, {})) {
        fileMenu_->removeAction(action);
        window_.menuBar()->removeAction(action);
    }
    export_->setVisible(!editing);
    paste_->setVisible(!editing);
    gameMenu_->menuAction()->setVisible(!editing);
    if (!editing)
        return;
    editorsActions_ = window_.editor().page().fileActions();
    fileMenu_->insertActions(editorFileSlot_, editorsActions_);
    for (QMenu* menu : window_.editor().page().menus())
        editorsActions_ << window_.menuBar()->insertMenu(gameMenu_->menuAction(), menu);
}

QMenu* Menus::addMenu(const QString& title) {
    QMenu* menu = window_.menuBar()->addMenu(title);
    connect(menu, &QMenu::aboutToShow, &window_.shell().flow, &ScreenFlow::pause);
    menus_ << menu;
    return menu;
}

QAction* Menus::add(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                    const std::function<void()>& run) {
    QAction* action = menu->addAction(text, keys, this, run);
    action->setObjectName(name);
    action->setAutoRepeat(false);
    return action;
}

void Menus::addFileMenu() {
    fileMenu_ = addMenu(tr("&File"));
    add(fileMenu_, "open", tr("&Open…"), QKeySequence::Open, [this] { chooseFile(); });
    paste_ = add(fileMenu_, "paste", tr("&Paste Board"), QKeySequence::Paste, [this] { paste(); });
    export_ = add(fileMenu_, "exportReplay", tr("&Export Replay…"), {}, [this] { exportReplay(); });
    editorFileSlot_ = fileMenu_->addSeparator();
    add(fileMenu_, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] {
        window_.close();
    })->setMenuRole(QAction::QuitRole);
}

void Menus::addGameMenu() {
    PlayController& play = window_.play();
    ScreenFlow& flow = window_.shell().flow;
    const auto seed = [&play] { return play.game()->session().setup().seed; };
    QMenu* menu = gameMenu_ = addMenu(tr("&Game"));
    needGame_ << add(menu, "newGame", tr("&New Game"), QKeySequence::New,
                     [&play] { play.playAgain(); })
              << add(menu, "sameSeed", tr("Same Seed &Again"), Qt::CTRL | Qt::Key_R,
                     [&play, seed] { play.playAgainWithSeed(seed()); });
    pause_ = add(menu, "pause", {}, {},
                 [&flow] { flow.current() == Screen::Paused ? flow.resume() : flow.pause(); });
    pause_->setShortcuts(pauseShortcuts());
    needGame_ << add(menu, "speakPanel", tr("Speak the Pane&l"), Qt::Key_F4,
                     [this] { window_.shell().page.speakPanel(); });
    menu->addSeparator();
    needGame_ << add(menu, "copySeed", tr("&Copy Seed"), QKeySequence::Copy, [this, seed] {
        QGuiApplication::clipboard()->setText(QString::number(seed()));
        window_.notify(tr("Seed %1 copied.").arg(seed()));
    });
    add(menu, "playSeed", tr("Play a &Seed…"), {}, [this] { playSeed(); });
    menu->addSeparator();
    editPosition_ = add(menu, "editPosition", tr("&Edit This Position"), {}, [this, &play] {
        if (!play.keepsBoardSecret())
            window_.editor().edit(play.lendPosition(), EditorPage::Source::Fleeting);
    });
}

void Menus::addGoMenu() {
    ScreenFlow& flow = window_.shell().flow;
    const auto visit = [&flow](Screen screen) { return [&flow, screen] { flow.visit(screen); }; };
    QMenu* menu = addMenu(tr("G&o"));
    back_ = add(menu, "back", tr("&Back"), Qt::ALT | Qt::Key_Left, [&flow] { flow.back(); });
    escape_ = std::make_unique<QShortcut>(Qt::Key_Escape, &window_, [this] { escape(); });
    escape_->setAutoRepeat(false);
    add(menu, "home", tr("Main &Menu"), Qt::ALT | Qt::Key_Home, visit(Screen::Menu));
    menu->addSeparator();
    add(menu, "scores", tr("&Scores"), system_keys::control | Qt::Key_H, visit(Screen::Scores));
    add(menu, "editor", tr("&Editor"), Qt::CTRL | Qt::Key_E, visit(Screen::Editor));
    add(menu, "myBoards", tr("M&y Boards"), {}, visit(Screen::MyBoards));
    add(menu, "calendar", tr("&Calendar of Dailies"), {}, visit(Screen::Calendar));
    add(menu, "badges", tr("Ba&dges"), {}, visit(Screen::Badges));
}

void Menus::addOptionsMenu() {
    Settings& settings = window_.shell().profile.settings;
    QMenu* menu = addMenu(tr("O&ptions"));
    QAction* fullScreen =
        add(menu, "fullScreen", tr("&Full Screen"), system_keys::fullScreen,
            [this] { window_.setWindowState(window_.windowState() ^ Qt::WindowFullScreen); });
    QAction* mute = add(menu, "mute", tr("&Mute"), system_keys::control | Qt::Key_M,
                        [&settings] { settings.setMuted(!settings.muted()); });
    fullScreen->setCheckable(true);
    mute->setCheckable(true);
    connect(menu, &QMenu::aboutToShow, this, [this, &settings, fullScreen, mute] {
        fullScreen->setChecked(window_.isFullScreen());
        mute->setChecked(settings.muted());
    });
    menu->addSeparator();
    add(menu, "settings", tr("&Settings…"), Qt::CTRL | Qt::Key_Comma, [this] {
        window_.showSettings();
    })->setMenuRole(QAction::PreferencesRole);
}

void Menus::addHelpMenu() {
    QMenu* menu = addMenu(tr("&Help"));
    add(menu, "help", tr("&How to Play"), Qt::Key_F1, [this] {
        LiveGame* game = window_.play().game();
        window_.pages().showHelp(game ? &window_.shell().catalogue.gameOf(game->session().setup())
                                      : nullptr);
    });
    add(menu, "about", tr("&About Serpentine"), {}, [this] {
        showAbout();
    })->setMenuRole(QAction::AboutRole);
}

void Menus::chooseFile() {
    const QString boards = window_.shell().profile.boardsFolder();
    const QString path = QFileDialog::getOpenFileName(
        &window_, tr("Open"), QFileInfo::exists(boards) ? boards : QString(),
        openBoardOrReplayFilter());
    if (!path.isEmpty())
        window_.opener().openFile(path);
}

void Menus::paste() {
    // A file manager copies a file as its address.
    const QMimeData* copied = QGuiApplication::clipboard()->mimeData();
    if (const QString path = copied ? copied->urls().value(0).toLocalFile() : QString();
        !path.isEmpty())
        window_.opener().openFile(path);
    else
        window_.opener().openText(QGuiApplication::clipboard()->text());
}

void Menus::exportReplay() {
    ReplayController& replay = window_.replay();
    const bool watching = window_.shell().flow.current() == Screen::Replay;
    if (watching)
        replay.exportReplay(replay.player()->playback().recording());
    else if (!window_.play().keepsBoardSecret())
        replay.exportReplay(window_.play().recording());
}

void Menus::playSeed() {
    SeedDialog dialog(window_.shell().catalogue, window_.play().game() != nullptr, &window_);
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (const QStringList mode = dialog.mode(); !mode.isEmpty())
        window_.playMode(mode[0], mode[1], dialog.seed());
    else if (window_.play().game())
        window_.play().playAgainWithSeed(dialog.seed());
}

void Menus::escape() {
    ScreenFlow& flow = window_.shell().flow;
    const bool stays = !window_.play().isTestPlay();
    if (ReplayPlayer* replay = window_.replay().player();
        flow.current() == Screen::Replay && replay->isSeeking())
        replay->cancelSeek();
    else if (stays && flow.current() == Screen::Playing)
        flow.pause();
    else if (stays && flow.current() == Screen::Paused)
        flow.resume();
    else
        flow.back();
}

void Menus::showAbout() {
    QMessageBox::about(&window_, tr("About Serpentine"),
                       "Serpentine " + QCoreApplication::applicationVersion() + "\n\n" +
                           tr("Gems and Snake, with a board editor and a score history."));
}

} // namespace serpentine
