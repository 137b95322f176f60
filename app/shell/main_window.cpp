#include "app/shell/main_window.h"

#include "app/play/replay_player.h"
#include "app/play/stage_view.h"
#include "app/settings/settings_dialog.h"
#include "app/shell/menus.h"
#include "app/shell/notice_bar.h"
#include "resources/files/replay_file.h"

#include <QDragEnterEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QStackedWidget>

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
    : stack_(new QStackedWidget(this)),
      shell_{profile, catalogue, flow_, loop_, *new PlayPage(profile.settings, stack_)},
      play_(shell_), replay_(shell_), editor_(shell_, *stack_), pages_(shell_, *stack_),
      menus_(std::make_unique<Menus>(*this)), notices_(new NoticeBar(this)) {
    stack_->addWidget(&shell_.page);
    setCentralWidget(stack_);
    setAcceptDrops(true);
    restoreSize();
    connectScreens();
    connectStorage();
}

MainWindow::~MainWindow() {
    // Child widgets outlive the members, and still lose the focus on their way out.
    shell_.page.view().disconnect();
}

void MainWindow::connectScreens() {
    connect(&flow_, &ScreenFlow::entered, this, &MainWindow::enter);
    connect(&loop_, &GameLoop::advanced, &shell_.page, &PlayPage::refresh);
    connect(&shell_.page.view(), &StageView::focusLost, &flow_, &ScreenFlow::pause);

    connect(&play_, &PlayController::watchRequested, &replay_, &ReplayController::watch);
    connect(&play_, &PlayController::tableRequested, &pages_, &PageStack::showTable);
    connect(&play_, &PlayController::pickerRequested, this,
            [this](const QString& game, const QString& mode) { playMode(game, mode); });
    connect(&replay_, &ReplayController::takeOverRequested, &play_, &PlayController::takeOver);
    connect(&editor_, &EditorHost::documentChanged, this, &MainWindow::showTitle);
    connect(&editor_, &EditorHost::testPlayRequested, this, [this](const AnyBoard& board) {
        play_.testPlay(shell_.catalogue.setupFor(board, shell_.profile.seeds.next()));
    });

    connect(&pages_, &PageStack::modeChosen, this,
            [this](const QString& game, const QString& mode) { playMode(game, mode); });
    connect(&pages_, &PageStack::continueChosen, &play_, &PlayController::continueGame);
    connect(&pages_, &PageStack::setupChosen, &play_, &PlayController::start);
    connect(&pages_, &PageStack::fileChosen, this, [this](const QString& path) { openFile(path); });
    connect(&pages_, &PageStack::editFileRequested, &editor_, &EditorHost::editFile);
    connect(&pages_, &PageStack::settingsRequested, this, &MainWindow::showSettings);
    const auto withRecording = [this](void (ReplayController::*use)(const Recording&)) {
        return [this, use](const QString& text) {
            if (const auto recording = recordingFromText(text))
                (replay_.*use)(*recording);
            else
                shell_.complain(tr("The recording of this game cannot be read."),
                                recording.error());
        };
    };
    connect(&pages_, &PageStack::watchRequested, this, withRecording(&ReplayController::watch));
    connect(&pages_, &PageStack::exportRequested, this,
            withRecording(&ReplayController::exportReplay));
}

void MainWindow::connectStorage() {
    Profile& profile = shell_.profile;
    connect(&profile.scores, &ScoreKeeper::notice, notices_, &NoticeBar::post);
    // Queued, so that the question does not open in the middle of storing a score.
    connect(&profile.scores, &ScoreKeeper::setAside, this, &MainWindow::offerBackup,
            Qt::QueuedConnection);
    // Once: it would otherwise come up again every second of play.
    connect(
        &profile.unfinished, &UnfinishedGames::saveFailed, this,
        [this](const QString& reason) {
            notify(tr("This game cannot be saved for later.") + ' ' + reason);
        },
        Qt::SingleShotConnection);
}

void MainWindow::restoreSize() {
    const QSize room = screen()->availableSize() * 0.92;
    setMinimumSize(smallestSize);
    if (!restoreGeometry(shell_.profile.settings.storage().value(geometryKey).toByteArray()))
        resize((comfortableSize * std::max(1.0, 0.72 * room.height() / comfortableSize.height()))
                   .boundedTo(room));
}

void MainWindow::launch(const Launch& launch) {
    if (launch.edit)
        flow_.visit(Screen::Editor);
    if (!launch.file.isEmpty()) {
        enter(flow_.current());
        show();
        openFile(launch.file, launch.seed);
    } else if (!launch.game.isEmpty() && !launch.edit) {
        playMode(launch.game, launch.mode, launch.seed);
    } else {
        editor_.recover();
    }
    if (flow_.current() == Screen::Menu)
        enter(Screen::Menu);
    show();
}

void MainWindow::openFile(const QString& path, std::optional<std::uint64_t> seed) {
    const QString failure = tr("%1 cannot be opened.").arg(QFileInfo(path).fileName());
    if (isReplayFile(path)) {
        const auto recording = openReplay(path);
        return recording ? replay_.watch(*recording) : shell_.complain(failure, recording.error());
    }
    if (flow_.current() == Screen::Editor)
        return editor_.editFile(path);
    const auto opened = openBoard(path);
    if (!opened)
        return shell_.complain(failure, opened.error());
    play_.start(
        shell_.catalogue.setupFor(opened->board, seed.value_or(shell_.profile.seeds.next())));
    if (!opened->notes.isEmpty())
        notify(opened->notes.join('\n'));
}

void MainWindow::playMode(const QString& game, const QString& mode,
                          std::optional<std::uint64_t> seed) {
    const ModeInfo info = shell_.catalogue.mode(game, mode);
    if (info.boards)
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
    } else if (type == QEvent::ThemeChange) {
        Q_EMIT systemThemeChanged();
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(editor_.mayClose());
    shell_.profile.settings.storage().setValue(geometryKey, saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    // Later, so that a message does not hold up the program that the file came from.
    QTimer::singleShot(0, this, [this, path = droppedFile(*event)] { openFile(path); });
}

void MainWindow::enter(Screen screen) {
    // Whichever controller lets go of the page must do so before the other takes it.
    if (screen != Screen::Replay)
        replay_.follow(screen);
    play_.follow(screen);
    if (screen == Screen::Replay)
        replay_.follow(screen);

    QWidget* page = pages_.enter(screen);
    if (!page)
        page = screen == Screen::Editor ? static_cast<QWidget*>(&editor_.page()) : &shell_.page;
    // A page that is returned to has the focus where it was left.
    QWidget* lastFocus = page == &shell_.page ? nullptr : page->focusWidget();
    stack_->setCurrentWidget(page);
    (lastFocus && lastFocus->isVisibleTo(page) ? lastFocus : page)->setFocus();
    pages_.dropStale();
    menus_->follow(screen);
    showTitle();
}

void MainWindow::retranslate() {
    flow_.pause();
    menus_.reset();
    pages_.dropAll();
    editor_.retranslate();
    menus_ = std::make_unique<Menus>(*this);
    enter(flow_.current());
}

void MainWindow::showTitle() {
    const bool editing = flow_.current() == Screen::Editor;
    setWindowTitle(editing ? editor_.page().documentName().remove("[*]") + "[*]" : QString());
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
