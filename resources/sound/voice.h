#pragma once

#include "core/base/random.h"

namespace serpentine {

inline constexpr int samplesASecond = 48'000;

enum class Timbre {
    Round, ///< Nearly a pure tone.
    Bell,  ///< Bright at the strike, mellow as it rings.
    Reed,  ///< Hollow: odd harmonics.
    Pluck, ///< A string: rich at first, and soon plain.
    Flute, ///< It speaks softly, holds its note and wavers.
    Noise, ///< Hiss below the note's pitch.
    Swell  ///< Not struck: it rises and falls.
};

/// One sound that dies away. Pitches are semitones from middle C; times are seconds.
struct Note {
    Timbre timbre = Timbre::Round;
    double start = 0;
    double length = 0;
    double pitch = 0;
    /// How far the pitch slides over the note's length.
    double glide = 0;
    double loudness = 0;
};

int samplesIn(double seconds);

/// A note as it sounds, sample by sample.
class Voice {
public:
    explicit Voice(const Note& note);

    double next();
    bool isOver() const { return age_ >= length_; }
    bool isUnheard() const { return age_ == firstAge_; }

private:
    double envelope(int age, double remaining) const;
    double wave(double remaining);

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

} // namespace serpentine
