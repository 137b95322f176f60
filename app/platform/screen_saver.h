#pragma once

#include <QString>

#include <memory>

namespace serpentine {

/// The system's screen saver, with its dimming and locking. No call waits for the system, and
/// whatever was asked ends with the program.
class ScreenSaver {
public:
    /// Makes no contact with the system yet.
    static std::unique_ptr<ScreenSaver> ofSystem();

    virtual ~ScreenSaver() = default;

    /// Calls to these two alternate. The system may show `reason` to the user.
    virtual void inhibit(const QString& reason) = 0;
    virtual void allow() = 0;
    /// Starts the idle time again, for a system that cannot be asked to inhibit.
    virtual void postpone() {}
};

} // namespace serpentine
