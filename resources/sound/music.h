#pragma once

#include "resources/sound/voice.h"

#include <cstdint>
#include <vector>

namespace serpentine {

enum class Tune : std::uint8_t {
    Calm,      ///< Slow chords and a few chimes.
    Sparkling, ///< Bells over a rippling accompaniment.
    Bouncy     ///< A reed over a walking bass.
};

/// What is to be played.
struct Music {
    Tune tune = Tune::Calm;
    bool urgent = false; ///< Faster, and driven by a ticking pulse.
    /// From 0. Each has another key, tempo and lead than the one before.
    int variation = 0;

    friend bool operator==(Music, Music) = default;
};

inline constexpr std::size_t mostNotesInABar = 64;
/// The melody begins afresh at every multiple of this many bars.
inline constexpr int barsInASong = 32;

double secondsInABar(Music music);

/// Adds the notes of one bar of an endless piece. Every eight bars the chords, the motif and the
/// instruments change, as the seed decides. Its key has all the notes of the sound effects.
void composeBar(Music music, std::uint64_t seed, int bar, std::vector<Note>& notes);

} // namespace serpentine
