#include "app/sound/mixer.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace serpentine {
namespace {

constexpr double middleC = 261.63;
constexpr std::size_t mostVoices = 48;
/// A note that started at full strength would click.
constexpr double attackSamples = 0.004 * Mixer::sampleRate;

int samplesIn(double seconds) {
    return static_cast<int>(std::lround(seconds * Mixer::sampleRate));
}

double ratio(double semitones) {
    return std::exp2(semitones / 12);
}

} // namespace

Mixer::Voice::Voice(Effect effect, const Note& note)
    : effect_(effect), note_(note), firstAge_(-samplesIn(note.start)), age_(firstAge_),
      length_(samplesIn(note.length)),
      phaseStep_(2 * std::numbers::pi * middleC * ratio(note.pitch) / sampleRate),
      glideFactor_(ratio(note.glide / length_)) {}

double Mixer::Voice::next() {
    const int age = age_++;
    if (age < 0 || age >= length_)
        return 0;
    phase_ += phaseStep_;
    phaseStep_ *= glideFactor_;
    const double remaining = 1 - static_cast<double>(age) / length_;
    const double envelope = std::min(1.0, age / attackSamples) * remaining * remaining * remaining;
    return note_.loudness * envelope * wave(remaining);
}

double Mixer::Voice::wave(double remaining) {
    const auto harmonic = [this](int number) { return std::sin(number * phase_); };
    switch (note_.timbre) {
    case Timbre::Round: return harmonic(1) + 0.12 * harmonic(2);
    case Timbre::Bell:
        return harmonic(1) + remaining * (0.3 * harmonic(2) + 0.15 * remaining * harmonic(4));
    case Timbre::Reed: return harmonic(1) + 0.25 * harmonic(3) + 0.08 * harmonic(5);
    case Timbre::Noise: break;
    }
    // A low-pass filter, with the loudness that it takes away put back.
    const double share = std::min(1.0, phaseStep_);
    filtered_ += share * (noise_.between(-1000, 1000) / 1000.0 - filtered_);
    return filtered_ / std::sqrt(share);
}

void Mixer::play(Effect effect, int step) {
    // Ten bombs in one frame are one blast, not one that is ten times as loud.
    std::erase_if(voices_, [effect](const Voice& voice) { return voice.isFresh(effect); });
    const std::vector<Note> notes = notesOf(effect, step);
    if (voices_.size() + notes.size() > mostVoices)
        return;
    for (const Note& note : notes)
        voices_.emplace_back(effect, note);
}

void Mixer::setVolume(int percent) {
    // Squared, so that equal moves of a slider sound about equal.
    gain_ = std::pow(std::clamp(percent, 0, 100) / 100.0, 2);
}

void Mixer::render(std::span<float> samples) {
    for (float& sample : samples) {
        double sum = 0;
        for (Voice& voice : voices_)
            sum += voice.next();
        // tanh rounds off a loud pile-up instead of clipping it.
        sample = static_cast<float>(gain_ * std::tanh(sum));
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.isOver(); });
}

} // namespace serpentine
