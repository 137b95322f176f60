#include "resources/sound/music_player.h"

#include <algorithm>
#include <utility>

namespace serpentine {
namespace {

constexpr double fadeASample = 1 / (0.15 * samplesASecond);
constexpr double echoSeconds = 0.31;
constexpr double echoShare = 0.3;

} // namespace

void MusicPlayer::play(std::optional<Music> music) {
    wanted_ = music;
    if (!music)
        return;
    notes_.reserve(mostNotesInABar);
    // A bar's notes ring on into the next.
    voices_.reserve(2 * mostNotesInABar);
    echo_.resize(static_cast<std::size_t>(samplesIn(echoSeconds)));
}

void MusicPlayer::hush() {
    level_ = 0;
    untilNextBar_ = 0;
    voices_.clear();
    std::ranges::fill(echo_, 0);
}

double MusicPlayer::next() {
    if (isSilent())
        return 0;
    if (wanted_ && (level_ == 0 || wanted_->tune == playing_.tune)) {
        level_ = std::min(level_ + fadeASample, 1.0);
        if (--untilNextBar_ <= 0)
            beginBar();
    } else if (level_ -= fadeASample; level_ <= 0) {
        hush();
    }
    double sum = echoShare * echo_[echoPlace_];
    for (Voice& voice : voices_)
        sum += voice.next();
    echo_[echoPlace_] = static_cast<float>(sum);
    echoPlace_ = (echoPlace_ + 1) % echo_.size();
    return level_ * sum;
}

void MusicPlayer::beginBar() {
    if (std::exchange(playing_, *wanted_).variation != wanted_->variation)
        bar_ += barsInASong - bar_ % barsInASong;
    untilNextBar_ = samplesIn(secondsInABar(*wanted_));
    std::erase_if(voices_, [](const Voice& voice) { return voice.isOver(); });
    notes_.clear();
    composeBar(*wanted_, seed_, bar_++, notes_);
    for (const Note& note : notes_)
        voices_.emplace_back(note);
}

} // namespace serpentine
