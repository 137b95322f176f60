#include "app/games/gems/gems_plugin.h"
#include "app/games/snake/snake_plugin.h"
#include "app/net/sockets/system_network.h"
#include "app/platform/single_instance.h"
#include "app/screens/share/picture_command.h"
#include "app/shell/appearance.h"
#include "app/shell/launch_options.h"
#include "app/shell/main_window.h"
#include "app/shell/screen_keeper.h"
#include "resources/dialogs/message_box.h"
#include "resources/files/file_writing.h"
#include "resources/jobs/executor.h"
#include "resources/theme/faces.h"

#include <QApplication>
#include <QFontDatabase>
#include <QTextStream>

#ifdef QT_DBUS_LIB
#include "app/platform/desktop_scheme.h"
#endif

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

#ifdef __GLIBC__
#include <malloc.h>
#endif

using namespace serpentine;

namespace {

#ifdef Q_OS_LINUX
constexpr auto padDevices = "/dev/input";
#else
constexpr auto padDevices = "";
#endif

void complain(const QString& message) {
    QTextStream(stderr) << "serpentine: " << message << Qt::endl;
#ifdef Q_OS_WIN
    // There the program has no console, so that goes nowhere unless a script catches it.
    if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN) {
        showMessage(nullptr, {QMessageBox::Warning, {}, {message}});
        QApplication::exec();
    }
#endif
}

} // namespace

int main(int argc, char* argv[]) {
    constexpr int unanswered = 1;
    constexpr int wrongCall = 2;
    surviveSizeLimits();
    QApplication::setApplicationName("serpentine");
    QApplication::setApplicationVersion(SERPENTINE_VERSION);

    // Help needs no display.
    if (const LaunchOptions glance(QStringList(argv, argv + argc)); glance.asksQuestion()) {
        const QCoreApplication console(argc, argv);
        Language language;
        language.use(glance.language());
        LaunchOptions(QCoreApplication::arguments()).answerQuestion();
    }

    const QApplication application(argc, argv);
    // Finding the fonts is a tenth of a launch, and nothing before the window needs them.
    executor::run([] { QFontDatabase::families(); });
    QApplication::setApplicationDisplayName("Serpentine");
    QApplication::setDesktopFileName("serpentine");

    // Read twice: the first time for the language in which the second reports.
    const LaunchOptions early(QApplication::arguments());
    const UserFolders folders(early.dataDir());
    // It outlives the profile, which still writes as it goes.
    SingleInstance only(folders.data);
    // Opening the profile may name its first player, so the language is needed before it.
    std::optional<Language> firstWords(std::in_place);
    firstWords->use(early.language().isEmpty() ? Settings::languageIn(folders) : early.language());
    Profile profile(early.dataDir());
    firstWords.reset();
    Appearance appearance(profile.settings, early.language());

    const GemsPlugin gems(profile.settings);
    const SnakePlugin snake(profile.settings);
    Catalogue catalogue({&gems, &snake});
    const auto launch = LaunchOptions(QApplication::arguments()).launch(catalogue);
    if (!launch) {
        complain(launch.error());
        return wrongCall;
    }

    faces::addBundled();
    if (!early.picture().isEmpty()) {
        const WriteResult saved = savePictureOf(launch->file, catalogue, early.picture());
        if (!saved)
            complain(saved.error());
        return saved ? 0 : wrongCall;
    }

    switch (only.claim(*launch)) {
    case SingleInstance::Claim::Granted: break;
    case SingleInstance::Claim::Inherited:
        profile.settings.reload();
        profile.saves.flush();
        break;
    case SingleInstance::Claim::HandedOver: return 0;
    case SingleInstance::Claim::Unanswered:
        complain(SingleInstance::tr("Another window is using %1, and does not answer.")
                     .arg(QDir::toNativeSeparators(profile.folder.path())));
        return unanswered;
    }

#ifdef QT_DBUS_LIB
    const DesktopScheme scheme(QDBusConnection::sessionBus());
    QObject::connect(&scheme, &DesktopScheme::themeChanged, &appearance,
                     &Appearance::setDesktopPreference);
    QObject::connect(&scheme, &DesktopScheme::reducedMotionChanged, &profile.settings,
                     &Settings::setDesktopReducesMotion);
#endif
    SystemNetwork network;
    MainWindow window(profile, appearance, catalogue, network);
    QObject::connect(&only, &SingleInstance::launched, &window, &MainWindow::relaunch);

    // What the first picture does not need waits for it.
    std::optional<ScreenKeeper> keeper;
    QObject::connect(&window, &MainWindow::firstShown, &window, [&window, &keeper] {
        QApplication::setWindowIcon(QIcon(":/art/icon.png"));
        window.pads().watch(padDevices);
        keeper.emplace(window.screens(), window.loop(), ScreenSaver::ofSystem());
#ifdef __GLIBC__
        // Painting it has freed megabytes, which would otherwise stay with the program.
        malloc_trim(0);
#endif
    });
    window.launch(*launch);
    return QApplication::exec();
}
