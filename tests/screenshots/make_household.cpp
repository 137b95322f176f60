// make_household FOLDER fills a new data folder with two months of games by three players.

#include "app/game/catalogue/catalogue.h"
#include "app/games/gems/gems_plugin.h"
#include "app/games/snake/snake_plugin.h"
#include "app/shell/profile.h"
#include "tests/screenshots/household.h"

#include <QApplication>

using namespace serpentine;

int main(int argc, char* argv[]) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QString folder = QApplication::arguments().value(1);
    if (folder.isEmpty() || QFileInfo::exists(folder)) {
        qCritical("Name a folder that does not exist yet.");
        return 1;
    }
    Profile profile(folder);
    const GemsPlugin gemsPlugin(profile.settings);
    const SnakePlugin snakePlugin(profile.settings);
    playHousehold(profile, Catalogue({&gemsPlugin, &snakePlugin}), profile.seeds.now());
}
