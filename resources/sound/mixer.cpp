#include "resources/sound/mixer.h"

#include <algorithm>
#include <cmath>

namespace serpentine {
namespace {

constexpr std::size_t mostVoices = 48;

/// Squared, so that equal moves of a slider sound about equal.
double gainFor(int percent) {
    return std::pow(std::clamp(percent, 0, 100) / 100.0, 2);
}

} // namespace

void Mixer::play(SoundEffect effect, int step) {
    // Repeats of an effect in one frame play once, or ten bombs would be ten times as loud.
    std::erase_if(effects_, [effect](const EffectVoice& other) {
        return other.effect == effect && other.voice.isUnheard();
    });
    const std::vector<Note> notes = notesOf(effect, step);
    if (effects_.size() + notes.size() > mostVoices)
        return;
    for (const Note& note : notes)
        effects_.push_back({effect, Voice(note)});
}

void Mixer::setVolume(int percent) {
    gain_ = gainFor(percent);
}

void Mixer::setMusicVolume(int percent) {
    musicGain_ = gainFor(percent);
}

void Mixer::render(std::span<float> samples) {
    for (float& sample : samples) {
        double sum = 0;
        for (EffectVoice& effect : effects_)
            sum += effect.voice.next();
        // tanh rounds off a loud pile-up instead of clipping it.
        sample = static_cast<float>(std::tanh(gain_ * sum + musicGain_ * musicPlayer_.next()));
    }
    std::erase_if(effects_, [](const EffectVoice& effect) { return effect.voice.isOver(); });
}

} // namespace serpentine
