#pragma once

#include <QtGlobal>

#include <cstdint>

/// SDL brings some thirty libraries with it, so it is loaded for the first sound or game pad rather
/// than at launch. This gives one of its functions, or null if it is not installed.
#define FROM_SDL(name)                                                                             \
    [] {                                                                                           \
        static auto* const found =                                                                 \
            reinterpret_cast<decltype(name)*>(::serpentine::findInSdl(#name));                     \
        return found;                                                                              \
    }()

namespace serpentine {

QFunctionPointer findInSdl(const char* name);

/// Keeps one SDL subsystem running. Subsystems start and stop separately, on different threads.
class SdlSubsystem {
public:
    /// Starting the sound may hold SDL up for seconds, which the window must not wait for.
    enum class IfBusy : std::uint8_t { Wait, GiveUp };

    /// `flag` is one of SDL_INIT_*.
    SdlSubsystem(std::uint32_t flag, IfBusy ifBusy);
    ~SdlSubsystem();
    Q_DISABLE_COPY_MOVE(SdlSubsystem)

    bool isRunning() const { return running_; }

private:
    std::uint32_t flag_;
    IfBusy ifBusy_;
    bool running_ = false;
};

} // namespace serpentine
