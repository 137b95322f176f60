#include "app/gems/gems_plugin.h"
#include "app/shell/appearance.h"
#include "app/shell/main_window.h"
#include "app/snake/snake_plugin.h"

#include <QApplication>
#include <QTextStream>

using namespace serpentine;

int main(int argc, char* argv[]) {
    constexpr int wrongCall = 2;
    const QApplication application(argc, argv);
    QApplication::setApplicationName("serpentine");
    QApplication::setApplicationDisplayName("Serpentine");
    QApplication::setApplicationVersion(SERPENTINE_VERSION);
    QApplication::setDesktopFileName("serpentine");
    QApplication::setWindowIcon(QIcon(":/art/icon.svg"));

    // Read twice: the first time for the language in which the second reports.
    const LaunchOptions early(QApplication::arguments());
    Profile profile(early.dataDir());
    Appearance appearance(profile.settings, early.language());
    LaunchOptions options(QApplication::arguments());
    options.answerQuestions();

    const GemsPlugin gems(profile.settings);
    const SnakePlugin snake(profile.settings);
    const Catalogue catalogue({&gems, &snake});
    const auto launch = options.launch(catalogue);
    if (!launch) {
        QTextStream(stderr) << "serpentine: " << launch.error() << Qt::endl;
        return wrongCall;
    }

    MainWindow window(profile, catalogue);
    QObject::connect(&window, &MainWindow::systemThemeChanged, &appearance,
                     &Appearance::applyTheme);
    window.launch(*launch);
    return QApplication::exec();
}
