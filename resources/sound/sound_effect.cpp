#include "resources/sound/sound_effect.h"

#include <algorithm>
#include <array>
#include <initializer_list>

namespace serpentine {
namespace {

using enum Timbre;
using Notes = std::vector<Note>;

/// The scale stops here, because higher steps sound shrill.
constexpr std::array stepSemitones{0, 2, 4, 7, 9, 12, 14, 16, 19};

/// The same note at each of the pitches, `gap` apart.
Notes run(Note note, double gap, std::initializer_list<int> pitches) {
    Notes notes;
    for (const int pitch : pitches) {
        note.pitch = pitch;
        notes.push_back(note);
        note.start += gap;
    }
    return notes;
}

Notes operator+(Notes first, const Notes& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Notes tune(SoundEffect effect) {
    // timbre, start, length, pitch, glide, loudness
    switch (effect) {
    case SoundEffect::Select: return {{Round, 0, 0.07, 19, 0, 0.2}};
    case SoundEffect::Swap: return {{Round, 0, 0.12, 7, 7, 0.2}, {Noise, 0, 0.09, 31, 10, 0.06}};
    case SoundEffect::Refuse: return run({Reed, 0, 0.12, 0, -1, 0.2}, 0.09, {-3, -7});
    case SoundEffect::Match: return run({Bell, 0, 0.4, 0, 0, 0.24}, 0.04, {12, 19});
    case SoundEffect::Special: return run({Bell, 0, 0.45, 0, 0, 0.18}, 0.05, {12, 16, 19, 24});
    case SoundEffect::Blast:
        return {{Noise, 0, 0.5, 28, -36, 0.4}, {Round, 0, 0.35, -10, -20, 0.45}};
    case SoundEffect::Prism:
        return run({Bell, 0, 0.5, 0, 0, 0.13}, 0.04, {12, 14, 16, 19, 21, 24, 26, 28, 31});
    case SoundEffect::Shuffle:
        return run({Round, 0, 0.09, 0, 2, 0.18}, 0.05, {7, 14, 9, 16, 12, 19, 14});
    case SoundEffect::Tick: return {{Reed, 0, 0.05, 21, -2, 0.2}};
    case SoundEffect::Eat: return {{Round, 0, 0.1, 5, 9, 0.3}, {Bell, 0.04, 0.16, 19, 0, 0.13}};
    case SoundEffect::Bonus: return run({Bell, 0, 0.35, 0, 0, 0.2}, 0.06, {19, 24, 28});
    case SoundEffect::Portal: return {{Round, 0, 0.3, 0, 24, 0.2}, {Round, 0.05, 0.3, 7, 24, 0.13}};
    case SoundEffect::Crash: return {{Noise, 0, 0.3, 38, -30, 0.35}, {Reed, 0, 0.4, -5, -17, 0.3}};
    case SoundEffect::LevelUp:
        return run({Reed, 0, 0.2, 0, 0, 0.16}, 0.08, {7, 12, 16}) +
               run({Bell, 0.24, 0.6, 0, 0, 0.18}, 0, {12, 19});
    case SoundEffect::Blaze:
        return Notes{{Noise, 0, 1.3, 10, 44, 0.16}, {Round, 0, 0.5, -17, 12, 0.2}} +
               run({Reed, 0.1, 0.22, 0, 0, 0.13}, 0.06, {0, 7, 12, 16}) +
               run({Reed, 0.36, 0.9, 0, 0, 0.1}, 0.012, {12, 19, 24});
    case SoundEffect::YourTurn: return run({Bell, 0, 0.5, 0, 0, 0.2}, 0.13, {16, 21});
    case SoundEffect::ExtraMove:
        return Notes{{Round, 0, 0.14, 7, 12, 0.22}} +
               run({Pluck, 0.1, 0.35, 0, 0, 0.2}, 0.08, {19, 19, 24});
    case SoundEffect::Charged:
        return Notes{{Swell, 0, 0.55, 0, 24, 0.18}} +
               run({Bell, 0.3, 0.7, 0, 0, 0.13}, 0.02, {19, 24, 31});
    // Two tones that are a little apart throb as they rise, and then something snaps on.
    case SoundEffect::Magnet:
        return {{Swell, 0, 0.55, -5, 17, 0.16},
                {Swell, 0, 0.55, -4.2, 17, 0.16},
                {Pluck, 0.4, 0.25, 24, 0, 0.22}};
    case SoundEffect::Star: return {{Bell, 0, 0.6, 24, 0, 0.2}, {Round, 0, 0.12, 0, -5, 0.2}};
    case SoundEffect::Win:
        return run({Bell, 0, 0.35, 0, 0, 0.2}, 0.11, {0, 4, 7, 12}) +
               run({Bell, 0.48, 1.0, 0, 0, 0.15}, 0.015, {7, 12, 16});
    case SoundEffect::Finish:
        return run({Bell, 0, 0.4, 0, 0, 0.2}, 0.13, {7, 9, 12}) +
               run({Bell, 0.42, 1.0, 0, 0, 0.13}, 0.02, {0, 4, 12});
    case SoundEffect::Lose:
        return run({Round, 0, 0.35, 0, 0, 0.24}, 0.17, {7, 3, 0}) +
               Notes{{Round, 0.51, 0.8, -5, -0.5, 0.28}};
    case SoundEffect::Record:
        return run({Reed, 0, 0.18, 0, 0, 0.17}, 0.1, {7, 7, 12, 16}) +
               run({Bell, 0.42, 1.1, 0, 0, 0.14}, 0.015, {12, 16, 19}) +
               run({Bell, 0.6, 0.5, 0, 0, 0.08}, 0.07, {24, 28, 31, 36});
    }
    return {};
}

/// Brings the loudest twentieth of a second of each effect to one of three levels: for small
/// signals, for events, and for blows. A test measures them.
double gainOf(SoundEffect effect) {
    switch (effect) {
    case SoundEffect::Select:
    case SoundEffect::Shuffle: return 2.7;
    case SoundEffect::Tick: return 3.4;
    case SoundEffect::Swap:
    case SoundEffect::Refuse: return 2.1;
    case SoundEffect::Eat:
    case SoundEffect::Portal:
    case SoundEffect::Prism: return 2.2;
    case SoundEffect::YourTurn:
    case SoundEffect::ExtraMove:
    case SoundEffect::Bonus: return 1.8;
    case SoundEffect::Blaze:
    case SoundEffect::Special:
    case SoundEffect::Star: return 1.6;
    case SoundEffect::Charged:
    case SoundEffect::Magnet:
    case SoundEffect::LevelUp:
    case SoundEffect::Finish:
    case SoundEffect::Record: return 1.5;
    case SoundEffect::Match:
    case SoundEffect::Crash:
    case SoundEffect::Win:
    case SoundEffect::Lose: return 1.4;
    case SoundEffect::Blast: break;
    }
    return 1;
}

} // namespace

std::vector<Note> notesOf(SoundEffect effect, int step) {
    const int highestStep = static_cast<int>(stepSemitones.size()) - 1;
    Notes notes = tune(effect);
    for (Note& note : notes) {
        note.pitch += stepSemitones[static_cast<std::size_t>(std::clamp(step, 0, highestStep))];
        note.loudness *= gainOf(effect);
    }
    return notes;
}

} // namespace serpentine
