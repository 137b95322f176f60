#include "app/sound/sound_player.h"

#include "app/sound/audio_device.h"
#include "app/sound/mixer.h"

#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

using namespace std::chrono_literals;

namespace serpentine {
namespace {

using Clock = std::chrono::steady_clock;

/// A sound that comes later than this no longer belongs to what caused it.
constexpr auto longestDelay = 500ms;
constexpr auto restAfterFailure = 30s;
/// Enough for a working device to close.
constexpr auto patienceOnQuitting = 200ms;

} // namespace

struct SoundPlayer::Output {
    void run();
    void playUntilSilence(std::unique_lock<std::mutex>& lock);
    void render(std::span<float> samples);

    Clock::duration closeAfter{};
    std::mutex mutex;
    std::condition_variable changed;
    Mixer mixer;
    Clock::time_point lastSound;
    Clock::time_point nextTry;
    bool running = false;
    bool quitting = false;
};

void SoundPlayer::Output::run() {
    std::unique_lock lock(mutex);
    // An effect may arrive while the device is closing.
    while (!quitting && !mixer.isSilent())
        playUntilSilence(lock);
    running = false;
    changed.notify_all();
}

/// The lock is never held while the sound server is being waited for.
void SoundPlayer::Output::playUntilSilence(std::unique_lock<std::mutex>& lock) {
    lock.unlock();
    {
        const AudioDevice device(Mixer::sampleRate, [this](auto samples) { render(samples); });
        lock.lock();
        while (device.isOpen() && !quitting && Clock::now() < lastSound + closeAfter)
            changed.wait_until(lock, lastSound + closeAfter);
        if (!device.isOpen())
            nextTry = Clock::now() + restAfterFailure;
        mixer.clear();
        lock.unlock();
    }
    lock.lock();
}

void SoundPlayer::Output::render(std::span<float> samples) {
    const std::scoped_lock lock(mutex);
    if (Clock::now() > lastSound + longestDelay)
        mixer.clear();
    if (!mixer.isSilent())
        lastSound = Clock::now();
    mixer.render(samples);
}

SoundPlayer::SoundPlayer(std::chrono::milliseconds closeAfter)
    : output_(std::make_shared<Output>()) {
    output_->closeAfter = closeAfter;
}

SoundPlayer::~SoundPlayer() {
    std::unique_lock lock(output_->mutex);
    output_->quitting = true;
    output_->changed.notify_all();
    output_->changed.wait_for(lock, patienceOnQuitting, [this] { return !output_->running; });
}

void SoundPlayer::play(Effect effect, int step) {
    const std::scoped_lock lock(output_->mutex);
    if (muted_ || volume_ <= 0 || Clock::now() < output_->nextTry)
        return;
    output_->mixer.play(effect, step);
    output_->lastSound = Clock::now();
    if (!std::exchange(output_->running, true))
        std::thread(&Output::run, output_).detach();
}

void SoundPlayer::setVolume(int percent) {
    const std::scoped_lock lock(output_->mutex);
    volume_ = percent;
    output_->mixer.setVolume(percent);
}

void SoundPlayer::setMuted(bool muted) {
    const std::scoped_lock lock(output_->mutex);
    muted_ = muted;
    if (muted)
        output_->mixer.clear();
}

bool SoundPlayer::isActive() const {
    const std::scoped_lock lock(output_->mutex);
    return output_->running;
}

} // namespace serpentine
