#include "app/platform/screen_saver.h"

#include <IOKit/pwr_mgt/IOPMLib.h>

#include <utility>

namespace serpentine {

namespace {

class MacScreenSaver final : public ScreenSaver {
public:
    void inhibit(const QString& reason) override {
        const CFStringRef name = reason.toCFString();
        if (IOPMAssertionCreateWithName(kIOPMAssertPreventUserIdleDisplaySleep,
                                        kIOPMAssertionLevelOn, name,
                                        &assertion_) != kIOReturnSuccess)
            assertion_ = kIOPMNullAssertionID;
        CFRelease(name);
    }

    void allow() override {
        if (assertion_ != kIOPMNullAssertionID)
            IOPMAssertionRelease(std::exchange(assertion_, kIOPMNullAssertionID));
    }

private:
    IOPMAssertionID assertion_ = kIOPMNullAssertionID;
};

} // namespace

std::unique_ptr<ScreenSaver> ScreenSaver::ofSystem() {
    return std::make_unique<MacScreenSaver>();
}

} // namespace serpentine
