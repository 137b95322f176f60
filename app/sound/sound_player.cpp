#include "app/sound/sound_player.h"

#include "app/sound/audio_device.h"
#include "resources/jobs/executor.h"
#include "resources/sound/mixer.h"

#include <QRandomGenerator>

#include <condition_variable>
#include <mutex>
#include <utility>

using namespace std::chrono_literals;

namespace serpentine {
namespace {

using Clock = std::chrono::steady_clock;

/// A sound that comes later than this no longer belongs to what caused it.
constexpr auto longestDelay = 500ms;
constexpr auto restAfterFailure = 2s;
/// How often an open device is asked whether it is still there.
constexpr auto checkInterval = 250ms;
/// How long quitting waits for the device. A working device closes within this time.
constexpr auto patienceOnQuitting = 200ms;

} // namespace

struct SoundPlayer::Output {
    /// Starts the thread, unless it runs or has just failed. The caller holds the lock.
    static void start(const std::shared_ptr<Output>& output);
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

void SoundPlayer::Output::start(const std::shared_ptr<Output>& output) {
    if (Clock::now() < output->nextTry)
        return output->mixer.dropEffects();
    output->lastSound = Clock::now();
    if (!std::exchange(output->running, true))
        executor::runDetached([output] { output->run(); });
}

void SoundPlayer::Output::run() {
    std::unique_lock lock(mutex);
    // An effect may arrive while the device is closing, and music goes on with another device.
    while (!quitting && !mixer.isSilent() && Clock::now() >= nextTry)
        playUntilSilence(lock);
    running = false;
    changed.notify_all();
}

/// The lock is never held while the sound server is being waited for.
void SoundPlayer::Output::playUntilSilence(std::unique_lock<std::mutex>& lock) {
    lock.unlock();
    {
        const AudioDevice device(Mixer::sampleRate, [this](auto samples) { render(samples); });
        const Clock::time_point opened = Clock::now();
        lock.lock();
        while (device.isWorking() && !quitting && Clock::now() < lastSound + closeAfter)
            changed.wait_for(lock, checkInterval);
        if (!device.isWorking() && Clock::now() < opened + restAfterFailure)
            nextTry = Clock::now() + restAfterFailure;
        mixer.dropEffects();
        mixer.musicPlayer().hush();
        lock.unlock();
    }
    lock.lock();
}

void SoundPlayer::Output::render(std::span<float> samples) {
    const std::scoped_lock lock(mutex);
    if (Clock::now() > lastSound + longestDelay)
        mixer.dropEffects();
    if (!mixer.isSilent())
        lastSound = Clock::now();
    mixer.render(samples);
}

SoundPlayer::SoundPlayer(std::chrono::milliseconds closeAfter)
    : output_(std::make_shared<Output>()) {
    output_->closeAfter = closeAfter;
    output_->mixer.musicPlayer().setSeed(QRandomGenerator::global()->generate64());
}

SoundPlayer::~SoundPlayer() {
    std::unique_lock lock(output_->mutex);
    output_->quitting = true;
    output_->changed.notify_all();
    output_->changed.wait_for(lock, patienceOnQuitting, [this] { return !output_->running; });
}

void SoundPlayer::play(SoundEffect effect, int step) {
    const std::scoped_lock lock(output_->mutex);
    if (!muted_ && volume_ > 0)
        output_->mixer.play(effect, step);
    // Even an inaudible effect lets the music retry a device that may have come back.
    if (!output_->mixer.isSilent())
        Output::start(output_);
}

void SoundPlayer::setMusic(std::optional<Music> music) {
    if (std::exchange(music_, music) != music)
        applyMusic();
}

void SoundPlayer::setVolume(int percent) {
    const std::scoped_lock lock(output_->mutex);
    volume_ = percent;
    output_->mixer.setVolume(percent);
}

void SoundPlayer::setMusicVolume(int percent) {
    if (std::exchange(musicVolume_, percent) != percent)
        applyMusic();
}

void SoundPlayer::setMuted(bool muted) {
    if (std::exchange(muted_, muted) != muted)
        applyMusic();
}

void SoundPlayer::applyMusic() {
    const std::scoped_lock lock(output_->mutex);
    Mixer& mixer = output_->mixer;
    if (muted_)
        mixer.dropEffects();
    mixer.setMusicVolume(musicVolume_);
    mixer.musicPlayer().play(muted_ || musicVolume_ <= 0 ? std::nullopt : music_);
    if (mixer.musicPlayer().isWanted())
        Output::start(output_);
}

bool SoundPlayer::isActive() const {
    const std::scoped_lock lock(output_->mutex);
    return output_->running;
}

} // namespace serpentine
