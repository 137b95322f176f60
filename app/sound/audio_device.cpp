#include "app/sound/audio_device.h"

#include <QLibrary>

#include <SDL.h>

namespace serpentine {
namespace {

constexpr Uint16 bufferFrames = 512;

template <typename Function>
Function* resolve(const char* library, const char* name) {
    return reinterpret_cast<Function*>(QLibrary::resolve(QString::fromLatin1(library), name));
}

/// Without a sound card or a configuration, these would fill the terminal with complaints.
void silenceSoundLibraries() {
#ifdef Q_OS_LINUX
    using Handler = void(const char*, int, const char*, int, const char*, ...);
    struct Quiet {
        static void ignore(const char*, int, const char*, int, const char*, ...) {}
    };
    if (const auto set = resolve<int(Handler*)>("libasound.so.2", "snd_lib_error_set_handler"))
        set(&Quiet::ignore);
    constexpr int logNothing = 0;
    if (const auto set = resolve<void(int)>("libpipewire-0.3.so.0", "pw_log_set_level"))
        set(logNothing);
#endif
}

} // namespace

/// SDL brings some thirty libraries with it, so it is loaded for the first sound, not at launch.
struct AudioDevice::Sdl {
#define LOAD_FROM_SDL(name) resolve<decltype(name)>(SDL_LIBRARY_NAME, #name)
    decltype(&SDL_SetHint) setHint = LOAD_FROM_SDL(SDL_SetHint);
    decltype(&SDL_InitSubSystem) init = LOAD_FROM_SDL(SDL_InitSubSystem);
    decltype(&SDL_OpenAudioDevice) open = LOAD_FROM_SDL(SDL_OpenAudioDevice);
    decltype(&SDL_PauseAudioDevice) pause = LOAD_FROM_SDL(SDL_PauseAudioDevice);
    decltype(&SDL_CloseAudioDevice) close = LOAD_FROM_SDL(SDL_CloseAudioDevice);
    decltype(&SDL_Quit) quit = LOAD_FROM_SDL(SDL_Quit);
#undef LOAD_FROM_SDL

    bool isLoaded() const { return setHint && init && open && pause && close && quit; }
};

AudioDevice::AudioDevice(int sampleRate, Source source)
    : sdl_(std::make_unique<Sdl>()), source_(std::move(source)) {
    if (!sdl_->isLoaded())
        return;
    silenceSoundLibraries();
    sdl_->setHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    sdl_->setHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Serpentine");
    if (sdl_->init(SDL_INIT_AUDIO) != 0)
        return;

    SDL_AudioSpec format{};
    format.freq = sampleRate;
    format.format = AUDIO_F32SYS;
    format.channels = 1;
    format.samples = bufferFrames;
    format.userdata = &source_;
    format.callback = [](void* fill, Uint8* bytes, int size) {
        (*static_cast<Source*>(fill))(
            {reinterpret_cast<float*>(bytes), static_cast<std::size_t>(size) / sizeof(float)});
    };
    id_ = sdl_->open(nullptr, 0, &format, nullptr, 0);
    if (isOpen())
        sdl_->pause(id_, 0);
}

// Quitting SDL also ends its thread that watches for new devices.
AudioDevice::~AudioDevice() {
    if (isOpen())
        sdl_->close(id_);
    if (sdl_->isLoaded())
        sdl_->quit();
}

} // namespace serpentine
