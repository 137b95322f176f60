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

/// Without a sound card or a configuration, ALSA and PipeWire would flood the terminal with errors.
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

AudioDevice::AudioDevice(int sampleRate, Source source) : source_(std::move(source)) {
    silenceSoundLibraries();
    if (!sdl_.emplace(SDL_INIT_AUDIO, SdlSubsystem::IfBusy::Wait).isRunning())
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
    id_ = FROM_SDL(SDL_OpenAudioDevice)(nullptr, 0, &format, nullptr, 0);
    if (id_ != 0)
        FROM_SDL(SDL_PauseAudioDevice)(id_, 0);
}

AudioDevice::~AudioDevice() {
    if (id_ != 0)
        FROM_SDL(SDL_CloseAudioDevice)(id_);
}

// SDL goes on asking for samples after a device has gone, so only its status tells.
bool AudioDevice::isWorking() const {
    return id_ != 0 && FROM_SDL(SDL_GetAudioDeviceStatus)(id_) == SDL_AUDIO_PLAYING;
}

} // namespace serpentine
