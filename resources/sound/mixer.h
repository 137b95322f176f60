#pragma once

#include "resources/sound/music_player.h"
#include "resources/sound/sound_effect.h"

#include <span>
#include <vector>

namespace serpentine {

/// Turns effects and music into one channel of samples between -1 and 1.
class Mixer {
public:
    static constexpr int sampleRate = samplesASecond;

    void play(SoundEffect effect, int step = 0);
    void setVolume(int percent);
    void setMusicVolume(int percent);
    MusicPlayer& musicPlayer() { return musicPlayer_; }
    void dropEffects() { effects_.clear(); }
    bool isSilent() const { return effects_.empty() && musicPlayer_.isSilent(); }

    /// Writes the next samples. It does not allocate, so an audio thread can call it.
    void render(std::span<float> samples);

private:
    struct EffectVoice {
        SoundEffect effect;
        Voice voice;
    };

    std::vector<EffectVoice> effects_;
    MusicPlayer musicPlayer_;
    double gain_ = 1;
    double musicGain_ = 1;
};

} // namespace serpentine
