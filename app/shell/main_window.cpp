#include "app/shell/main_window.h"

#include "app/game/progress/looks.h"
#include "app/game/view/backdrop.h"
#include "app/screens/replay/replay_player.h"
#include "app/screens/settings/settings_dialog.h"
#include "app/shell/folding_menu_bar.h"
#include "app/shell/menus.h"
#include "app/shell/upgrade_bar.h"
#include "app/ui/notice_bar.h"
#include "resources/dialogs/message_box.h"
#include "resources/files/words/prose.h"

#include <QApplication>
#include <QDragEnterEvent>
#include <QFileOpenEvent>
#include <QMimeData>
#include <QPushButton>

namespace serpentine {
namespace {

constexpr QSize smallestSize(800, 600);
constexpr QSize comfortableSize(1040, 720);
constexpr auto geometryKey = "window/geometry";

} // namespace

MainWindow::MainWindow(Profile& profile, Appearance& appearance, Catalogue& catalogue,
                       Network& network)
    : profile_(profile), appearance_(appearance), catalogue_(catalogue), layout_(profile.settings),
      fit_(*this, smallestSize), stack_(makeBackdrop()), notices_(new NoticeBar(this)),
      menuBar_(new FoldingMenuBar(this)),
      screens_(profile, catalogue, network, *stack_, loop_, guard_, *notices_),
      padControl_(profile.settings, screens_.navigator(), screens_.gamePage(), guard_, *menuBar_,
                  *notices_),
      soundtrack_(profile.settings, profile.sound, catalogue, screens_.navigator(),
                  screens_.gamePage(), loop_) {
    setMenuBar(menuBar_);
    setCentralWidget(stack_);
    setStatusBar(new UpgradeBar(profile.scores));
    setAcceptDrops(true);
    setAccessibleName(QGuiApplication::applicationDisplayName());
    makeMenus();
    reportStorageTrouble();
    profile.saves.resume();

    connect(&appearance, &Appearance::languageChanged, this, [this, &catalogue] {
        // Widgets, such as spin boxes, keep the locale that they were made in.
        setLocale(QLocale());
        catalogue.retranslate();
    });
    connect(&profile.roster, &Roster::changed, this, [this] {
        if (catalogue_.chooseScenery(placeOf(profile_.roster.current())))
            screens_.followScenery();
    });
    connect(&screens_, &Screens::settingsRequested, this, &MainWindow::showSettings);
    connect(&screens_, &Screens::shown, this, &MainWindow::showTitle);
    connect(&screens_, &Screens::shown, notices_, &NoticeBar::placeAgain);
    connect(&screens_, &Screens::shown, &soundtrack_, &Soundtrack::follow);
    connect(&screens_.play(), &PlayController::musicSampleRequested, &soundtrack_,
            &Soundtrack::sample);
    connect(&screens_.editor(), &EditorHost::documentChanged, this, &MainWindow::showTitle);
    connect(this, &MainWindow::firstShown, &profile.scores, &StoreKeeper::lookAfterStore);
    launchTimer_.setObjectName("launchTimer");
    launchTimer_.setInterval(std::chrono::milliseconds(200));
    connect(&launchTimer_, &QTimer::timeout, this, &MainWindow::openWaitingLaunch);
    qApp->installEventFilter(this);
}

MainWindow::~MainWindow() = default;

void MainWindow::reportStorageTrouble() {
    const auto offerBackup = [this](const QString& message, const QString& backup) {
        QList<Answer> answers{{QMessageBox::Close}};
        if (!backup.isEmpty())
            answers.prepend({tr("Restore the Latest Backup"), QMessageBox::AcceptRole,
                             [this, backup] { profile_.scores.restore(backup); }});
        showMessage(this, {QMessageBox::Warning, {}, {message}, answers});
    };
    connect(&profile_.scores, &StoreKeeper::notice, notices_, &NoticeBar::post);
    connect(&profile_.scores, &StoreKeeper::recovered, this, offerBackup);
    connect(
        &profile_.unfinished, &UnfinishedGames::saveFailed, this, [this](const QString& reason) {
            notices_->post(Prose::paragraph({tr("This game cannot be saved for later."), reason}));
        });
    connect(&profile_.settings.storage(), &IniFile::failed, this, [this](const QString& reason) {
        notices_->post(tr("Your settings were not saved. %1").arg(reason));
    });
}

void MainWindow::restoreSize() {
    const QSize room = screen()->availableSize() * 0.92;

    if (!restoreGeometry(profile_.settings.storage().value(geometryKey).toByteArray()))
        resize((comfortableSize * std::max(1.0, 0.72 * room.height() / comfortableSize.height()))
                   .boundedTo(room));
}

// This comes before anything that needs a font, so the scenery is painted while those are found.
Backdrop* MainWindow::makeBackdrop() {
    restoreSize();
    auto* backdrop = new Backdrop(this);
    catalogue_.chooseScenery(placeOf(profile_.roster.current()));
    backdrop->setScenery(catalogue_.homeScenery());
    backdrop->prepare(size());
    return backdrop;
}

void MainWindow::makeMenus() {
    menus_ = std::make_unique<Menus>(*this, *menuBar_, screens_, catalogue_, profile_.settings,
                                     *notices_);
}

void MainWindow::launch(const Launch& launch) {
    // Show the window first, because opening a file may raise a message box over it.
    if (!launch.file.isEmpty()) {
        screens_.show();
        show();
    } else if (launch.game.isEmpty()) {
        screens_.editor().recover();
    }
    screens_.opener().openLaunch(launch);
    if (screens_.navigator().current() == Screen::Home)
        screens_.show();
    show();
}

void MainWindow::relaunch(const Launch& launch) {
    setWindowState(windowState() & ~Qt::WindowMinimized);
    raise();
    activateWindow();
    waitingLaunches_ << launch;
    launchTimer_.start();
}

void MainWindow::openWaitingLaunch() {
    if (QApplication::activeModalWidget() || QApplication::activePopupWidget())
        return;
    const Launch launch = waitingLaunches_.takeFirst();
    if (waitingLaunches_.isEmpty())
        launchTimer_.stop();
    screens_.opener().openLaunch(launch);
}

void MainWindow::showSettings() {
    const auto gamePages = [this] {
        QList<SettingsDialog::Page> pages;
        for (const GameInfo* game : catalogue_.games())
            pages.append({game->title, game->choices});
        return pages;
    };
    auto* dialog = new SettingsDialog(profile_.settings, gamePages, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &SettingsDialog::volumeChosen, this,
            [this] { profile_.sound.play(SoundEffect::Match); });
    connect(dialog, &SettingsDialog::musicVolumeChosen, &soundtrack_, &Soundtrack::sample);
    dialog->open();
}

bool MainWindow::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowDeactivate || type == QEvent::WindowBlocked || type == QEvent::Hide) {
        screens_.navigator().pause();
        if (ReplayPlayer* replay = screens_.replay().player())
            replay->setPlaying(false);
    } else if (type == QEvent::LanguageChange && isVisible()) {
        screens_.navigator().pause();
        menus_.reset();
        profile_.roster.follow(); // Translates the default name of an unnamed player.
        screens_.retranslate();
        makeMenus();

    } else if (type == QEvent::ThemeChange) {
        appearance_.applyTheme();
    }
    return QMainWindow::event(event);
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    // The window itself is never painted while its pages cover it.
    if (event->type() == QEvent::Paint && !std::exchange(painted_, true))
        QMetaObject::invokeMethod(this, &MainWindow::firstShown, Qt::QueuedConnection);
    // macOS starts no second program for a file that is opened in the Finder.
    if (event->type() != QEvent::FileOpen)
        return QMainWindow::eventFilter(watched, event);
    relaunch({.file = static_cast<QFileOpenEvent*>(event)->file()});
    return true;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    profile_.settings.storage().change({{geometryKey, saveGeometry()}});
    if (auto& game = screens_.play().game())
        game->save();
    screens_.match().keep();
    if (screens_.together().hasGuests()) {
        event->ignore();
        return screens_.navigator().leaveLobbyFor([this] {
            screens_.navigator().home();
            close();
        });
    }
    profile_.saves.flush();
    const auto risk = profile_.saves.risk();
    if (std::exchange(quitConfirmed_, false) || (!risk && !screens_.editor().hasUnsavedWork()))
        return;
    event->ignore();
    confirmQuit(risk);
}

void MainWindow::confirmQuit(const std::optional<QString>& risk) {
    const auto askAboutBoards = [this] {
        screens_.editor().confirmClose([this] {
            quitConfirmed_ = true;
            close();
        });
    };
    if (!risk)
        return askAboutBoards();
    showQuestion(
        *this, {tr("A game could not be saved, and will be lost if you quit now."), *risk},
        {{QMessageBox::Cancel}, {tr("Quit Anyway"), QMessageBox::DestructiveRole, askAboutBoards}});
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QMimeData& offered = *event->mimeData();
    if (offered.urls().value(0).isLocalFile() ||
        ((offered.hasText() || offered.hasImage()) && !event->source()))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    // Deferred, so that the drop ends before the file is opened and its source is not held up.
    QTimer::singleShot(0, this, screens_.opener().openerOf(event->mimeData()));
}

void MainWindow::showTitle() {
    const bool editing = screens_.navigator().current() == Screen::Editor;
    // Qt puts the program's name in an empty title, but not in the frame that it draws on Wayland.
    setWindowTitle(editing ? screens_.editor().page().documentName().remove("[*]") + "[*]"
                           : QGuiApplication::applicationDisplayName());
    setWindowModified(editing && screens_.editor().page().isModified());
}

} // namespace serpentine
