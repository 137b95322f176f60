#include "app/input/game_pads.h"

#include "app/input/pad.h"

#include <QDir>
#include <QFileSystemWatcher>

#include <SDL.h>

#include <algorithm>

namespace serpentine {
namespace {

using namespace std::chrono_literals;

constexpr auto pollInterval = 8ms;
constexpr auto searchInterval = 300ms;
/// How long to keep looking, since the system needs a while to set up a new device.
constexpr auto searchTime = 1500ms;

} // namespace

GamePads::GamePads(QObject* parent) : QObject(parent) {
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &GamePads::poll);
}

GamePads::~GamePads() = default;

void GamePads::watch(const QString& deviceFolder) {
    if (deviceFolder.isEmpty())
        return search(QDeadlineTimer::Forever);
    const QDir devices(deviceFolder, "event*", QDir::NoSort, QDir::Files | QDir::System);
    if (!devices.exists())
        return;
    // A desktop lets its user read game pads, but not keyboards or mice.
    const auto look = [this, devices] {
        devices.refresh();
        if (std::ranges::any_of(devices.entryInfoList(), &QFileInfo::isReadable))
            search(QDeadlineTimer(searchTime));
    };
    connect(new QFileSystemWatcher({deviceFolder}, this), &QFileSystemWatcher::directoryChanged,
            this, look);
    look();
}

PadLabels GamePads::labelsOf(int seat) const {
    return pads_.at(seat) ? pads_.at(seat)->labels() : PadLabels();
}

void GamePads::search(QDeadlineTimer until) {
    searching_ = until;
    if (!timer_.isActive())
        timer_.start(0);
}

void GamePads::poll() {
    if (!sdl_ || !sdl_->isRunning()) {
        // The audio thread may hold SDL's lock just now, so a failure is retried at the next poll.
        if (sdl_.emplace(SDL_INIT_GAMECONTROLLER, SdlSubsystem::IfBusy::GiveUp).isRunning())
            seatNewPads();
    }
    for (SDL_Event event; sdl_->isRunning() && FROM_SDL(SDL_PollEvent)(&event) != 0;)
        handle(event);
    for (int seat = 0; seat < seats; ++seat)
        if (const auto button = pads_.at(seat) ? pads_.at(seat)->repeat() : std::nullopt)
            Q_EMIT pressed({seat, *button, true});

    if (std::ranges::any_of(pads_, &std::unique_ptr<Pad>::get)) {
        timer_.start(attentive_ ? pollInterval : searchInterval);
    } else if (!searching_.hasExpired()) {
        timer_.start(searchInterval);
    } else {
        timer_.stop();
        sdl_.reset();
    }
}

void GamePads::seatNewPads() {
    for (int device = 0; device < FROM_SDL(SDL_NumJoysticks)(); ++device) {
        const auto seat = std::ranges::find(pads_, nullptr, &std::unique_ptr<Pad>::get);
        if (seat == pads_.end() || seatOf(FROM_SDL(SDL_JoystickGetDeviceInstanceID)(device)) >= 0)
            continue;
        if (SDL_GameController* controller = FROM_SDL(SDL_GameControllerOpen)(device)) {
            *seat = std::make_unique<Pad>(controller);
            Q_EMIT attached(static_cast<int>(seat - pads_.begin()));
        }
    }
}

void GamePads::handle(const SDL_Event& event) {
    if (event.type == SDL_CONTROLLERDEVICEADDED)
        return seatNewPads();
    // All controller event structs start with the same fields, so `cdevice.which` works for each.
    const bool fromPad =
        event.type >= SDL_CONTROLLERAXISMOTION && event.type <= SDL_CONTROLLERDEVICEREMOVED;
    const int seat = fromPad ? seatOf(event.cdevice.which) : -1;
    if (seat < 0)
        return;
    if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        pads_.at(seat).reset();
        Q_EMIT dropped(seat);
        seatNewPads();
    } else if (const auto button = pads_.at(seat)->read(event)) {
        Q_EMIT pressed({seat, *button});
    }
}

int GamePads::seatOf(int instance) const {
    const auto seat = std::ranges::find_if(
        pads_, [instance](const auto& pad) { return pad && pad->instance() == instance; });
    return seat == pads_.end() ? -1 : static_cast<int>(seat - pads_.begin());
}

} // namespace serpentine
