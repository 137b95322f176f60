#pragma once

#include "resources/sound/voice.h"

#include <vector>

namespace serpentine {

enum class SoundEffect {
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
    Blaze,
    YourTurn,
    ExtraMove,
    Charged,
    Magnet,
    Star,
    Win,
    Finish,
    Lose,
    Record
};

/// Each step raises the effect one degree of a pentatonic scale, so overlapping effects harmonise.
std::vector<Note> notesOf(SoundEffect effect, int step);

} // namespace serpentine
