#include "app/platform/sdl.h"

#include <QLibrary>

#include <SDL.h>

#include <mutex>

namespace serpentine {
namespace {

/// SDL's reference counts for its subsystems are not thread-safe, so they need this lock.
std::unique_lock<std::mutex> lockSdl(SdlSubsystem::IfBusy ifBusy) {
    static std::mutex mutex;
    return ifBusy == SdlSubsystem::IfBusy::Wait ? std::unique_lock(mutex)
                                                : std::unique_lock(mutex, std::try_to_lock);
}

} // namespace

QFunctionPointer findInSdl(const char* name) {
    return QLibrary::resolve(QStringLiteral(SDL_LIBRARY_NAME), name);
}

SdlSubsystem::SdlSubsystem(std::uint32_t flag, IfBusy ifBusy) : flag_(flag), ifBusy_(ifBusy) {
    const auto lock = lockSdl(ifBusy);
    if (!lock || !FROM_SDL(SDL_InitSubSystem))
        return;
    FROM_SDL(SDL_SetHint)(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    FROM_SDL(SDL_SetHint)(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Serpentine");
    // SDL has no window here, so it cannot know whether the program is in front.
    FROM_SDL(SDL_SetHint)(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    running_ = FROM_SDL(SDL_InitSubSystem)(flag) == 0;
}

SdlSubsystem::~SdlSubsystem() {
    const auto lock = lockSdl(ifBusy_);
    if (!lock || !FROM_SDL(SDL_Quit))
        return;
    if (running_)
        FROM_SDL(SDL_QuitSubSystem)(flag_);
    if (FROM_SDL(SDL_WasInit)(0) == 0)
        FROM_SDL(SDL_Quit)();
    else if (FROM_SDL(SDL_TLSCleanup)) // This thread may end, and SDL did not start it.
        FROM_SDL(SDL_TLSCleanup)();
}

} // namespace serpentine
