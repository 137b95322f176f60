#include "app/platform/font_loading.h"

#include "resources/jobs/executor.h"

#include <QFontDatabase>

#ifdef Q_OS_LINUX
#include <dlfcn.h>

#include <clocale>
#endif

namespace serpentine {

void preloadFontSettings() {
#ifdef Q_OS_LINUX
    // Qt is about to do the same, and the locale must not change while Fontconfig reads numbers.
    std::setlocale(LC_ALL, "");
    // Qt has loaded the library already, unless it was built without it.
    if (void* init = dlsym(RTLD_DEFAULT, "FcInit"))
        executor::run(reinterpret_cast<int (*)()>(init));
#endif
}

void preloadFonts() {
    executor::run([] { QFontDatabase::families(); });
}

} // namespace serpentine
