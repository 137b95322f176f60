#pragma once

#include "app/sound/effect.h"
#include "core/base/random.h"

#include <span>
#include <vector>

namespace serpentine {

/// Turns effects into one channel of samples between -1 and 1.
class Mixer {
public:
    static constexpr int sampleRate = 48'000;

    void play(Effect effect, int step = 0);
    void setVolume(int percent);
    void clear() { voices_.clear(); }
    bool isSilent() const { return voices_.empty(); }

    /// Writes the next samples. It does not allocate, so an audio thread can call it.
    void render(std::span<float> samples);

private:
    class Voice {
    public:
        Voice(Effect effect, const Note& note);

        double next();
        bool isOver() const { return age_ >= length_; }
        /// Whether this voice belongs to that effect and nothing of it has been heard yet.
        bool isFresh(Effect effect) const { return effect == effect_ && age_ == firstAge_; }

    private:
        double wave(double remaining);

        Effect effect_;
        Note note_;
        int firstAge_;
        int age_; ///< In samples; negative until the note starts.
        int length_;
        double phase_ = 0;
        double phaseStep_;
        double glideFactor_;
        double filtered_ = 0;
        Random noise_;
    };

    std::vector<Voice> voices_;
    double gain_ = 1;
};

} // namespace serpentine
