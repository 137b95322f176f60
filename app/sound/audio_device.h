#pragma once

#include <cstdint>
#include <functional>
#include <memory>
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

    bool isOpen() const { return id_ != 0; }

private:
    struct Sdl;

    std::unique_ptr<const Sdl> sdl_;
    Source source_;
    std::uint32_t id_ = 0;
};

} // namespace serpentine
