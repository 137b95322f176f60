#pragma once

#include "resources/sound/music.h"
#include "resources/sound/sound_effect.h"

#include <chrono>
#include <memory>
#include <optional>

namespace serpentine {

/// Plays effects and music without ever making its caller wait. The sound device is opened on
/// another thread when there is something to hear and closed again after a silence. With no device,
/// nothing happens until a later effect finds one. A program has one player.
class SoundPlayer {
public:
    explicit SoundPlayer(std::chrono::milliseconds closeAfter = std::chrono::seconds(5));
    ~SoundPlayer();
    SoundPlayer(const SoundPlayer&) = delete;
    SoundPlayer& operator=(const SoundPlayer&) = delete;

    /// `step`, from 0, raises the pitch along a cascade.
    void play(SoundEffect effect, int step = 0);
    /// It plays until it is replaced.
    void setMusic(std::optional<Music> music);
    std::optional<Music> music() const { return music_; }
    void setVolume(int percent);
    void setMusicVolume(int percent);
    void setMuted(bool muted);

    /// False when the player has no thread and no device, and so costs nothing.
    bool isActive() const;

private:
    struct Output;

    void applyMusic();

    /// Shared with the device's thread, which a frozen sound server can keep alive for longer.
    std::shared_ptr<Output> output_;
    std::optional<Music> music_;
    int volume_ = 100;
    int musicVolume_ = 100;
    bool muted_ = false;
};

} // namespace serpentine
