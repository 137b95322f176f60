#pragma once

#include "resources/sound/music.h"

#include <optional>

namespace serpentine {

/// Plays music bar after bar, with an echo. After `play` it does not allocate.
class MusicPlayer {
public:
    /// `std::nullopt` fades the music out. A new tune starts after a fade; a change of urgency or
    /// of variation waits for the next bar.
    void play(std::optional<Music> music);
    void setSeed(std::uint64_t seed) { seed_ = seed; }
    /// Silences the music at once, but remembers which music is wanted.
    void hush();
    bool isWanted() const { return wanted_.has_value(); }
    bool isSilent() const { return !wanted_ && level_ == 0; }

    double next();

private:
    void beginBar();

    std::optional<Music> wanted_;
    Music playing_;
    std::uint64_t seed_ = 0;
    int bar_ = 0;
    int untilNextBar_ = 0; ///< In samples.
    double level_ = 0;
    std::vector<Note> notes_;
    std::vector<Voice> voices_;
    std::vector<float> echo_;
    std::size_t echoPlace_ = 0;
};

} // namespace serpentine
