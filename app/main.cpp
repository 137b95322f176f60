#include "app/gems/gems_plugin.h"
#include "app/shell/appearance.h"
#include "app/shell/main_window.h"
#include "app/snake/snake_plugin.h"

#include <QApplication>
#include <QTextStream>

using namespace serpentine;

int main(int argc, char* argv[]) {
    constexpr int wrongCall = 2;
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
    QApplication::setApplicationDisplayName("Serpentine");
    QApplication::setDesktopFileName("serpentine");
    QApplication::setWindowIcon(QIcon(":/art/icon.svg"));

    // Read twice: the first time for the language in which the second reports.
    const LaunchOptions early(QApplication::arguments());
    Profile profile(early.dataDir());
    Appearance appearance(profile.settings, early.language());

    const GemsPlugin gems(profile.settings);
    const SnakePlugin snake(profile.settings);
    const Catalogue catalogue({&gems, &snake});
    const auto launch = LaunchOptions(QApplication::arguments()).launch(catalogue);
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
