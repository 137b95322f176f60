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

    friend bool operator==(Music, Music) = default;
};

inline constexpr std::size_t mostNotesInABar = 64;

double secondsInABar(Music music);

/// Adds the notes of one bar of an endless piece. Every eight bars the chords, the motif and the
/// instruments change, as the seed decides. It is in the same key as the sound effects.
void composeBar(Music music, std::uint64_t seed, int bar, std::vector<Note>& notes);

} // namespace serpentine
