#pragma once

#include "app/platform/sdl.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <span>

namespace serpentine {

/// The default sound output, through SDL. Opening and closing wait for the sound server.
class AudioDevice {
public:
    /// Called on SDL's thread for each few milliseconds of one channel.
    using Source = std::function<void(std::span<float>)>;

    AudioDevice(int sampleRate, Source source);
    ~AudioDevice();
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;

    /// False if there is no device, and permanently false once it has been unplugged.
    bool isWorking() const;

private:
    std::optional<SdlSubsystem> sdl_;
    Source source_;
    std::uint32_t id_ = 0;
};

} // namespace serpentine
