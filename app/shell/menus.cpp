#include "app/shell/menus.h"

#include "app/input/keyboard.h"
#include "app/screens/replay/replay_player.h"
#include "app/shell/folding_menu_bar.h"
#include "app/shell/screens.h"
#include "app/shell/seed_dialog.h"
#include "app/ui/notice_bar.h"
#include "core/session/playback.h"
#include "resources/dialogs/file_dialogs.h"
#include "resources/dialogs/message_box.h"
#include "resources/files/file_types.h"
#include "resources/theme/system_keys.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMainWindow>
#include <QMenuBar>

namespace serpentine {

Menus::Menus(QMainWindow& window, FoldingMenuBar& bar, Screens& screens, const Catalogue& catalogue,
             Settings& settings, NoticeBar& notices)
    : window_(window), bar_(bar), screens_(screens), navigator_(screens.navigator()),
      catalogue_(catalogue), settings_(settings), notices_(notices) {
    addFileMenu();
    addGameMenu();
    addGoMenu();
    addOptionsMenu();
    addHelpMenu();
    connect(&screens, &Screens::actionRequested, this, &Menus::perform);
    connect(&screens, &Screens::shown, this, &Menus::follow);
    follow(navigator_.current());
}

Menus::~Menus() {
    bar_.clear();
    qDeleteAll(menus_);
}

void Menus::follow(Screen screen) {
    const bool inGame = isGame(screen);
    const bool editing = screen == Screen::Editor;
    bar_.setPinned(editing);
    for (QAction* action : std::as_const(needGame_))
        action->setEnabled(inGame);
    speakPanel_->setEnabled(inGame || isRemoteMatch(screen));
    const bool open = inGame && !screens_.play().game()->keepsBoardSecret();
    editPosition_->setEnabled(open);
    export_->setEnabled(open || screen == Screen::Replay);
    pause_->setEnabled(screen == Screen::Playing || screen == Screen::Paused);
    pause_->setText(screen == Screen::Paused ? tr("&Continue") : tr("&Pause"));
    back_->setEnabled(screen != Screen::Home);
    // The editor has its own use for Esc.
    escape_->setEnabled(!editing);

    for (QAction* action : std::exchange(editorsActions_, {})) {
        fileMenu_->removeAction(action);
        bar_.removeAction(action);
    }
    export_->setVisible(!editing);
    paste_->setVisible(!editing);
    gameMenu_->menuAction()->setVisible(!editing);
    if (!editing)
        return;
    editorsActions_ = screens_.editor().page().fileActions();
    fileMenu_->insertActions(editorFileSlot_, editorsActions_);
    for (QMenu* menu : screens_.editor().page().menus())
        editorsActions_ << bar_.insertMenu(gameMenu_->menuAction(), menu);
}

void Menus::perform(const QString& name) {
    if (auto* action = bar_.findChild<QAction*>(name))
        return action->trigger();
    navigator_.returnToGame();
    bar_.unfold(navigator_.holdsGame() ? gameMenu_->menuAction() : nullptr);
}

QMenu* Menus::addMenu(const QString& title) {
    QMenu* menu = bar_.addMenu(title);
    connect(menu, &QMenu::aboutToShow, &navigator_, &Navigator::pause);
    menus_ << menu;
    return menu;
}

QAction* Menus::add(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                    const std::function<void()>& run) {
    QAction* action = menu->addAction(text, keys, this, run);
    action->setObjectName(name);
    action->setAutoRepeat(false);
    window_.addAction(action); // Its keys then work while the bar is hidden.
    return action;
}

void Menus::addFileMenu() {
    fileMenu_ = addMenu(tr("&File"));
    add(fileMenu_, "open", tr("&Open…"), QKeySequence::Open, [this] { chooseFile(); });
    paste_ = add(fileMenu_, "paste", tr("&Paste"), QKeySequence::Paste,
                 [this] { screens_.opener().paste(); });
    export_ =
        add(fileMenu_, "exportReplay", tr("Save R&eplay…"), {}, [this] { exportShownGame(); });
    editorFileSlot_ = fileMenu_->addSeparator();
    add(fileMenu_, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] {
        window_.close();
    })->setMenuRole(QAction::QuitRole);
}

void Menus::addGameMenu() {
    GameStarter& starter = screens_.play().starter();
    const auto seed = [this] { return screens_.play().game()->session().setup().seed; };
    QMenu* menu = gameMenu_ = addMenu(tr("&Game"));
    needGame_ << add(menu, "newGame", tr("&New Game"), QKeySequence::New,
                     [&starter] { starter.playAgain(); })
              << add(menu, "sameSeed", tr("Same Game &Again"), Qt::CTRL | Qt::Key_R,
                     [&starter, seed] { starter.playAgain(seed()); });
    pause_ = add(menu, "pause", {}, {}, [this] {
        navigator_.current() == Screen::Paused ? navigator_.resume() : navigator_.pause();
    });
    pause_->setShortcuts(pauseShortcuts());
    speakPanel_ = add(menu, "speakPanel", tr("Read the Score A&loud"), Qt::Key_F4,
                      [this] { screens_.gamePage().speakPanel(); });
    menu->addSeparator();
    needGame_ << add(menu, "copySeed", tr("Copy Game N&umber"), QKeySequence::Copy, [this, seed] {
        QGuiApplication::clipboard()->setText(QString::number(seed()));
        notices_.post(tr("Game number %1 is copied.").arg(seed()));
    });
    add(menu, "playSeed", tr("Play a &Game Number…"), {}, [this] { playSeed(); });
    menu->addSeparator();
    editPosition_ =
        add(menu, "editPosition", tr("&Edit This Board"), {}, [this] { editPosition(); });
}

void Menus::addGoMenu() {
    const auto visit = [this](const Route& route) {
        return [this, route] { navigator_.go(route); };
    };
    QMenu* menu = addMenu(tr("G&o"));
    back_ = add(menu, "back", tr("&Back"), Qt::ALT | Qt::Key_Left, [this] { navigator_.back(); });
    escape_ = std::make_unique<QShortcut>(Qt::Key_Escape, &window_, [this] { escape(); });
    escape_->setAutoRepeat(false);
    add(menu, "home", tr("&Home"), Qt::ALT | Qt::Key_Home, visit(route::Home()));
    menu->addSeparator();
    add(menu, "scores", tr("&Scores"), system_keys::control | Qt::Key_H,
        [this] { navigator_.go(route::Scores()); });
    add(menu, "editor", tr("&Editor"), Qt::CTRL | Qt::Key_E, visit(route::Editor()));
    add(menu, "myBoards", tr("M&y Boards"), {}, visit(route::MyBoards()));
    add(menu, "together", tr("Play &Together"), {}, [this] {
        navigator_.holds(Screen::Lobby) ? navigator_.go(route::Lobby())
                                        : navigator_.go(route::Together());
    });
    add(menu, "calendar", tr("Dai&ly"), {}, visit(route::Calendar()));
    add(menu, "rewards", tr("&Rewards"), {}, visit(route::Rewards()));
    add(menu, "badges", tr("Ba&dges"), {}, visit(route::Badges()));
}

void Menus::addOptionsMenu() {
    QMenu* menu = addMenu(tr("O&ptions"));
    QAction* fullScreen =
        add(menu, "fullScreen", tr("&Full Screen"), system_keys::fullScreen,
            [this] { window_.setWindowState(window_.windowState() ^ Qt::WindowFullScreen); });
    QAction* mute = add(menu, "mute", tr("&Mute"), system_keys::control | Qt::Key_M,
                        [this] { settings_.setMuted(!settings_.muted()); });
    fullScreen->setCheckable(true);
    mute->setCheckable(true);
    connect(menu, &QMenu::aboutToShow, this, [this, fullScreen, mute] {
        fullScreen->setChecked(window_.isFullScreen());
        mute->setChecked(settings_.muted());
    });
    menu->addSeparator();
    add(menu, "settings", tr("&Settings…"), Qt::CTRL | Qt::Key_Comma, [this] {
        Q_EMIT screens_.settingsRequested();
    })->setMenuRole(QAction::PreferencesRole);
}

void Menus::addHelpMenu() {
    QMenu* menu = addMenu(tr("&Help"));
    add(menu, "help", tr("&How to Play"), Qt::Key_F1, [this] { showHelp(); });
    add(menu, "about", tr("&About Serpentine"), {}, [this] {
        showAbout();
    })->setMenuRole(QAction::AboutRole);
}

void Menus::chooseFile() {
    const QString boards = settings_.roster().folders().boards();
    askWhatToOpen(
        window_,
        {tr("Open"), QFileInfo::exists(boards) ? boards : QString(), openBoardOrReplayFilter()},
        std::bind_front(&Opener::openFile, &screens_.opener()));
}

void Menus::exportShownGame() {
    if (const auto* replay = std::get_if<route::Replay>(&navigator_.route()))
        exportReplay(*replay->recording, window_);
    else if (const auto& game = screens_.play().game(); !game->keepsBoardSecret())
        exportReplay(game->recording(), window_);
}

void Menus::editPosition() {
    const CurrentGame& game = *screens_.play().game();
    if (game.keepsBoardSecret())
        return;
    Stage& stage = game.stage();
    const auto edit = [this, &stage] {
        screens_.editor().edit(stage.reporter().position(), EditorPage::Source::Fleeting);
    };
    if (game.isTestPlay() || !stage.controls().editingHelps())
        return edit();
    const auto take = [&stage, edit] {
        stage.controls().noteEditing();
        edit();
    };
    screens_.play().offerHelp(
        {tr("Open the editor?"),
         tr("The editor can solve this board, so opening it counts as a hint."),
         {.text = tr("Editor"), .run = take, .symbol = Symbol::Pencil}});
}

/// Opens the help for the editor, for playing together, or for the game in progress, if any.
void Menus::showHelp() {
    const auto& games = catalogue_.games();
    qsizetype section = 0;
    if (navigator_.current() == Screen::Editor)
        section = games.size();
    else if (navigator_.holds(Screen::Together))
        section = games.size() + 2;
    else if (const auto& game = screens_.play().game())
        section = games.indexOf(&catalogue_.gameOf(game->session().setup()));
    navigator_.go(route::Help{static_cast<int>(section)});
}

void Menus::playSeed() {
    auto* dialog = new SeedDialog(catalogue_, navigator_.holdsGame(), &window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        if (const QStringList mode = dialog->mode(); !mode.isEmpty())
            screens_.play().starter().startMode(mode[0], mode[1], dialog->seed());
        else if (navigator_.holdsGame())
            screens_.play().starter().playAgain(dialog->seed());
    });
    dialog->open();
}

void Menus::escape() {
    const auto& game = screens_.play().game();
    const bool stays = game && !game->isTestPlay();
    if (ReplayPlayer* replay = screens_.replay().player();
        navigator_.current() == Screen::Replay && replay->isSeeking())
        replay->cancelSeek();
    else if (stays && navigator_.current() == Screen::Playing)
        navigator_.pause();
    else if (stays && navigator_.current() == Screen::Paused)
        navigator_.resume();
    else if (isRemoteMatch(navigator_.current()))
        screens_.match().escape();
    else
        navigator_.back();
}

void Menus::showAbout() {
    showMessage(&window_,
                {.title = tr("About Serpentine"),
                 .paragraphs = {"Serpentine " + QCoreApplication::applicationVersion(),
                                tr("Gems and Snake, with a board editor and a score history.")}})
        .setIconPixmap(window_.windowIcon().pixmap(window_.windowIcon().actualSize({64, 64})));
}

} // namespace serpentine
