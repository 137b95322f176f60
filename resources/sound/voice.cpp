#include "resources/sound/voice.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace serpentine {
namespace {

constexpr double middleC = 261.63;
/// A note that started at full strength would click.
constexpr double attackSamples = 0.004 * samplesASecond;
constexpr double breathSamples = 0.05 * samplesASecond;
/// Five waverings a second, in radians a sample.
constexpr double waverStep = 2 * std::numbers::pi * 5 / samplesASecond;

double ratio(double semitones) {
    return std::exp2(semitones / 12);
}

} // namespace

int samplesIn(double seconds) {
    return static_cast<int>(std::lround(seconds * samplesASecond));
}

Voice::Voice(const Note& note)
    : note_(note), firstAge_(-samplesIn(note.start)), age_(firstAge_),
      length_(samplesIn(note.length)),
      phaseStep_(2 * std::numbers::pi * middleC * ratio(note.pitch) / samplesASecond),
      glideFactor_(ratio(note.glide / length_)) {}

double Voice::next() {
    const int age = age_++;
    if (age < 0 || age >= length_)
        return 0;
    phase_ += phaseStep_;
    phaseStep_ *= glideFactor_;
    const double remaining = 1 - static_cast<double>(age) / length_;
    return note_.loudness * envelope(age, remaining) * wave(remaining);
}

double Voice::envelope(int age, double remaining) const {
    if (note_.timbre == Timbre::Swell)
        return 6.75 * (1 - remaining) * remaining * remaining;
    if (note_.timbre == Timbre::Flute)
        return 0.7 * std::min(1.0, age / breathSamples) * std::min(1.0, 1.6 * remaining);
    return std::min(1.0, age / attackSamples) * remaining * remaining * remaining;
}

double Voice::wave(double remaining) {
    const auto harmonic = [this](int number) { return std::sin(number * phase_); };
    switch (note_.timbre) {
    case Timbre::Round: return harmonic(1) + 0.12 * harmonic(2);
    case Timbre::Bell:
        return harmonic(1) + remaining * (0.3 * harmonic(2) + 0.15 * remaining * harmonic(4));
    case Timbre::Reed: return harmonic(1) + 0.25 * harmonic(3) + 0.08 * harmonic(5);
    case Timbre::Pluck:
        return 0.8 * harmonic(1) +
               remaining * remaining * (0.55 * harmonic(2) + 0.4 * remaining * harmonic(3));
    case Timbre::Flute:
        return std::sin(phase_ + 0.6 * std::sin(age_ * waverStep)) + 0.1 * harmonic(2);
    // A second tone, a little out of tune, makes it shimmer.
    case Timbre::Swell: return 0.7 * harmonic(1) + 0.3 * std::sin(2.004 * phase_);
    case Timbre::Noise: break;
    }
    // A low-pass filter, with the loudness that it takes away put back.
    const double share = std::min(1.0, phaseStep_);
    filtered_ += share * (noise_.between(-1000, 1000) / 1000.0 - filtered_);
    return filtered_ / std::sqrt(share);
}

} // namespace serpentine
