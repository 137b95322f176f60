#pragma once

#include <vector>

namespace serpentine {

enum class Effect {
    Select,
    Swap,
    Refuse,
    Match,
    Special,
    Blast,
    Prism,
    Shuffle,
    Tick,
    Eat,
    Bonus,
    Portal,
    Crash,
    LevelUp,
    Win,
    Lose,
    Record
};

enum class Timbre {
    Round, ///< Nearly a pure tone.
    Bell,  ///< Bright at the strike, mellow as it rings.
    Reed,  ///< Hollow: odd harmonics.
    Noise  ///< Hiss below the note's pitch.
};

/// One struck sound that dies away. Pitches are semitones from middle C; times are seconds.
struct Note {
    Timbre timbre = Timbre::Round;
    double start = 0;
    double length = 0;
    double pitch = 0;
    /// How far the pitch slides over the note's length.
    double glide = 0;
    double loudness = 0;
};

/// Each step lifts the effect one degree of a pentatonic scale, so that overlapping ones agree.
std::vector<Note> notesOf(Effect effect, int step);

} // namespace serpentine
