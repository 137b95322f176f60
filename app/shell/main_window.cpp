#include "app/shell/main_window.h"

#include "app/play/replay_player.h"
#include "app/play/stage_view.h"
#include "app/settings/settings_dialog.h"
#include "app/shell/menus.h"
#include "app/shell/notice_bar.h"
#include "app/shell/upgrade_bar.h"
#include "resources/files/replay_file.h"
#include "resources/theme/question.h"

#include <QApplication>
#include <QDragEnterEvent>
#include <QFileOpenEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>

namespace serpentine {
namespace {

constexpr QSize smallestSize(800, 600);
constexpr QSize comfortableSize(1040, 720);
constexpr auto geometryKey = "window/geometry";

QString droppedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow(Profile& profile, const Catalogue& catalogue)
    : badges_(catalogue.games(), profile.scores, profile.roster),
      starSearch_(catalogue.games(), profile.scores), layout_(profile.settings),
      fit_(*this, smallestSize), stack_(new Backdrop(this)),
      shell_{profile,
             catalogue,
             badges_,
             flow_,
             loop_,
             guard_,
             *new PlayPage(profile.settings, loop_, *stack_)},
      play_(shell_), replay_(shell_), editor_(shell_, *stack_), pages_(shell_, *stack_),
      menus_(std::make_unique<Menus>(*this)), notices_(new NoticeBar(this)) {
    stack_->addWidget(&shell_.page);
    setCentralWidget(stack_);
    setStatusBar(new UpgradeBar(profile.scores));
    setAcceptDrops(true);
    restoreSize();
    connectScreens();
    connectStorage();
    soundtrack_.emplace(shell_);
    setAccessibleName(QGuiApplication::applicationDisplayName());
    launchTimer_.setObjectName("launchTimer");
    launchTimer_.setInterval(std::chrono::milliseconds(200));
    connect(&launchTimer_, &QTimer::timeout, this, &MainWindow::carryOutWaiting);
    qApp->installEventFilter(this);
}

MainWindow::~MainWindow() {
    // Child widgets outlive the members, and still lose the focus on their way out.
    shell_.page.view().blockSignals(true);
}

void MainWindow::connectScreens() {
    connect(&flow_, &ScreenFlow::entered, this, &MainWindow::enter);
    connect(&loop_, &GameLoop::advanced, &shell_.page, &PlayPage::refresh);
    connect(&loop_, &GameLoop::stalled, this, [this] {
        flow_.pause();
        guard_.hold();
        notify(tr("The computer fell behind, so the game has been paused."));
    });
    connect(&guard_, &InputGuard::holdingChanged, &shell_.page, &PlayPage::setCardWaiting);
    connect(&shell_.page.view(), &StageView::focusLost, &flow_, &ScreenFlow::pause);
    connect(&padControl_, &PadControl::reported, this, &MainWindow::notify);

    connect(&play_, &PlayController::announced, this, &MainWindow::notify);
    connect(&play_, &PlayController::watchRequested, &replay_, &ReplayController::watch);
    connect(&play_, &PlayController::tableRequested, &pages_, &PageStack::showTable);
    connect(&play_, &PlayController::pickerRequested, this,
            [this](const QString& game, const QString& mode) { playMode(game, mode); });
    connect(&replay_, &ReplayController::takeOverRequested, &play_, &PlayController::takeOver);
    connect(&replay_, &ReplayController::beatRequested, &play_, &PlayController::beat);
    connect(&editor_, &EditorHost::documentChanged, this, &MainWindow::showTitle);
    connect(&editor_, &EditorHost::testPlayRequested, this,
            [this](const AnyBoard& board, int bots) {
                play_.testPlay(shell_.catalogue.setupFor(board, shell_.profile.seeds.next(), bots));
            });

    connect(&pages_, &PageStack::modeChosen, this,
            [this](const QString& game, const QString& mode) { playMode(game, mode); });
    connect(&pages_, &PageStack::continueChosen, &play_, &PlayController::continueGame);
    connect(&pages_, &PageStack::setupChosen, &play_, &PlayController::start);
    connect(&pages_, &PageStack::fileChosen, &opener_, &Opener::openFile);
    connect(&pages_, &PageStack::packBoardChosen, &play_, &PlayController::startInPack);
    connect(&pages_, &PageStack::editBoardRequested, this,
            [this](const AnyBoard& board) { editor_.edit(board, EditorPage::Source::Lasting); });
    connect(&editor_, &EditorHost::packPasted, &opener_, &Opener::receive);
    connect(&pages_, &PageStack::reported, this, &MainWindow::notify);
    connect(&opener_, &Opener::announced, this, &MainWindow::notify);
    connect(&pages_, &PageStack::editFileRequested, &editor_, &EditorHost::editFile);
    connect(&pages_, &PageStack::settingsRequested, this, &MainWindow::showSettings);
    const auto withRecording = [this](auto& controller, auto use) {
        return [this, &controller, use](const QString& text) {
            if (const auto recording = recordingFromText(text))
                (controller.*use)(*recording);
            else
                shell_.complain(tr("The recording of this game cannot be read."),
                                recording.error());
        };
    };
    connect(&pages_, &PageStack::watchRequested, this,
            withRecording(replay_, &ReplayController::watch));
    connect(&pages_, &PageStack::beatRequested, this, withRecording(play_, &PlayController::beat));
    connect(&pages_, &PageStack::exportRequested, this,
            withRecording(replay_, &ReplayController::exportReplay));
}

void MainWindow::connectStorage() {
    Profile& profile = shell_.profile;
    connect(&profile.scores, &StoreKeeper::notice, notices_, &NoticeBar::post);
    // Queued, so that the question does not open in the middle of storing a score.
    connect(&profile.scores, &StoreKeeper::recovered, this, &MainWindow::offerBackup,
            Qt::QueuedConnection);
    connect(&profile.unfinished, &UnfinishedGames::saveFailed, this, [this](const QString& reason) {
        notify(tr("This game cannot be saved for later.") + ' ' + reason);
    });
    connect(&profile.settings.storage(), &IniFile::failed, this, [this](const QString& reason) {
        notify(tr("Your settings were not saved. %1").arg(reason));
    });
    connect(&starSearch_, &StarSearch::settled, this, [this] {
        shell_.profile.saves.flush();
        // A list of boards shows the stars that there were when it was made.
        if (flow_.current() == Screen::Picker) {
            pages_.drop(Screen::Picker);
            enter(Screen::Picker);
        }
    });
    profile.saves.resume();
}

void MainWindow::restoreSize() {
    const QSize room = screen()->availableSize() * 0.92;

    if (!restoreGeometry(shell_.profile.settings.storage().value(geometryKey).toByteArray()))
        resize((comfortableSize * std::max(1.0, 0.72 * room.height() / comfortableSize.height()))
                   .boundedTo(room));
}

void MainWindow::launch(const Launch& launch) {
    // A file may need a message, and that needs the window behind it.
    if (!launch.file.isEmpty()) {
        enter(Screen::Menu);
        show();
    } else if (launch.game.isEmpty()) {
        editor_.recover();
    }
    carryOut(launch);
    if (flow_.current() == Screen::Menu)
        enter(Screen::Menu);
    show();
}

void MainWindow::relaunch(const Launch& launch) {
    setWindowState(windowState() & ~Qt::WindowMinimized);
    raise();
    activateWindow();
    waitingLaunches_ << launch;
    launchTimer_.start();
}

void MainWindow::carryOutWaiting() {
    if (QApplication::activeModalWidget() || QApplication::activePopupWidget())
        return;
    const Launch launch = waitingLaunches_.takeFirst();
    if (waitingLaunches_.isEmpty())
        launchTimer_.stop();
    carryOut(launch);
}

void MainWindow::carryOut(const Launch& launch) {
    if (launch.edit && !launch.file.isEmpty()) {
        // Made first, so that work left by a crash is offered and does not take the file's place.
        editor_.page();
        flow_.visit(Screen::Editor);
        opener_.openFile(launch.file);
    } else if (launch.edit) {
        flow_.visit(Screen::Editor);
    } else if (!launch.file.isEmpty()) {
        opener_.playFile(launch.file, launch.seed);
    } else if (shell_.catalogue.find(launch.game)) {
        playMode(launch.game, launch.mode, launch.seed);
    }
}

void MainWindow::playMode(const QString& game, const QString& mode,
                          std::optional<std::uint64_t> seed) {
    const ModeInfo info = shell_.catalogue.mode(game, mode);
    if (info.hasPicker())
        pages_.showPicker(game, mode, seed);
    else
        play_.start(shell_.catalogue.find(game)->setupFor(
            mode, seed.value_or(shell_.profile.seeds.next(info.daily))));
}

void MainWindow::showSettings() {
    const auto gamePages = [this] {
        QList<SettingsDialog::Page> pages;
        for (const GamePlugin* game : shell_.catalogue.games())
            pages.append({game->title(), game->menuChoices() + game->otherChoices()});
        return pages;
    };
    auto* dialog = new SettingsDialog(shell_.profile.settings, gamePages, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &SettingsDialog::volumeChosen, this,
            [this] { shell_.profile.sound.play(Effect::Match); });
    connect(dialog, &SettingsDialog::musicVolumeChosen, &*soundtrack_, &Soundtrack::sample);
    dialog->open();
}

void MainWindow::notify(const QString& message) {
    notices_->post(message);
}

bool MainWindow::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowDeactivate || type == QEvent::WindowBlocked || type == QEvent::Hide) {
        flow_.pause();
        if (replay_.player())
            replay_.player()->setPlaying(false);
    } else if (type == QEvent::LanguageChange && isVisible()) {
        retranslate();
    } else if (type == QEvent::Paint && !std::exchange(painted_, true)) {
        QMetaObject::invokeMethod(&shell_.profile.scores, &StoreKeeper::lookAfterStore,
                                  Qt::QueuedConnection);
    } else if (type == QEvent::ThemeChange) {
        Q_EMIT systemThemeChanged();
    }
    return QMainWindow::event(event);
}

// macOS starts no second program for a file that is opened in the Finder.
bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::FileOpen)
        return QMainWindow::eventFilter(watched, event);
    relaunch({.file = static_cast<QFileOpenEvent*>(event)->file()});
    return true;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(gamesAreSavedOrGivenUp() && editor_.mayClose());
    shell_.profile.settings.storage().change({{geometryKey, saveGeometry()}});
}

bool MainWindow::gamesAreSavedOrGivenUp() {
    Profile& profile = shell_.profile;
    play_.save();
    profile.saves.flush();
    const auto reason = profile.saves.risk();
    return !reason ||
           ask(*this, {tr("A game could not be saved, and will be lost if you quit now."), *reason},
               {{tr("Cancel"), QMessageBox::RejectRole},
                {tr("Quit Anyway"), QMessageBox::DestructiveRole}}) == QMessageBox::DestructiveRole;
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event).isEmpty() || (event->mimeData()->hasText() && !event->source()))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    // Later, so that a message does not hold up the program that the file came from.
    QTimer::singleShot(0, this,
                       [this, path = droppedFile(*event), text = event->mimeData()->text()] {
                           path.isEmpty() ? opener_.openText(text) : opener_.openFile(path);
                       });
}

void MainWindow::enter(Screen screen) {
    guard_.screenChanged();
    // Whichever controller lets go of the page must do so before the other takes it.
    if (screen != Screen::Replay)
        replay_.follow(screen);
    play_.follow(screen);
    if (screen == Screen::Replay)
        replay_.follow(screen);

    QWidget* page = pages_.enter(screen);
    if (!page)
        page = screen == Screen::Editor ? static_cast<QWidget*>(&editor_.enter()) : &shell_.page;
    // A page that is returned to has the focus where it was left.
    QWidget* lastFocus = page == &shell_.page ? nullptr : page->focusWidget();
    if (page != &shell_.page)
        stack_->setScenery(screen == Screen::Editor ? std::nullopt
                                                    : std::optional(pages_.scenery()));
    const bool isNew = page != stack_->currentWidget();
    stack_->setCurrentWidget(page);
    (lastFocus && lastFocus->isVisibleTo(page) ? lastFocus : page)->setFocus();
    pages_.dropStale();
    menus_->follow(screen);
    showTitle();
    if (isNew && painted_ && !shell_.profile.settings.reducedMotion())
        stack_->fadePageIn(loop_);
}

void MainWindow::retranslate() {
    flow_.pause();
    menus_.reset();
    shell_.profile.roster.follow(); // For the name of a player who has not given one.
    pages_.dropAll();
    editor_.retranslate();
    menus_ = std::make_unique<Menus>(*this);
    enter(flow_.current());
}

void MainWindow::showTitle() {
    const bool editing = flow_.current() == Screen::Editor;
    // Qt puts the program's name in an empty title, but not in the frame that it draws on Wayland.
    setWindowTitle(editing ? editor_.page().documentName().remove("[*]") + "[*]"
                           : QGuiApplication::applicationDisplayName());
    setWindowModified(editing && editor_.page().isModified());
}

void MainWindow::offerBackup(const QString& message, const QString& backup) {
    QMessageBox box(QMessageBox::Warning, {}, message, QMessageBox::Close, this);
    box.setTextFormat(Qt::PlainText);
    if (!backup.isEmpty())
        box.setDefaultButton(
            box.addButton(tr("Restore the Latest Backup"), QMessageBox::AcceptRole));
    box.exec();
    if (box.buttonRole(box.clickedButton()) == QMessageBox::AcceptRole)
        shell_.profile.scores.restore(backup);
}

} // namespace serpentine
