#include "app/platform/screen_saver.h"

#include <qt_windows.h>

namespace serpentine {

namespace {

class WindowsScreenSaver final : public ScreenSaver {
public:
    void inhibit(const QString& /*reason*/) override {
        SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED);
    }
    void allow() override { SetThreadExecutionState(ES_CONTINUOUS); }
};

} // namespace

std::unique_ptr<ScreenSaver> ScreenSaver::ofSystem() {
    return std::make_unique<WindowsScreenSaver>();
}

} // namespace serpentine
