#include "app/input/pad.h"

#include "app/platform/sdl.h"

#include <QStringList>

#include <algorithm>
#include <array>
#include <utility>

namespace serpentine {
namespace {

using namespace std::chrono_literals;

constexpr auto firstRepeat = 380ms;
constexpr auto laterRepeats = 120ms;
// Hysteresis: the stick releases nearer the centre than it engages, so that it does not chatter.
constexpr int takingHold = SDL_JOYSTICK_AXIS_MAX / 2;
constexpr int lettingGo = SDL_JOYSTICK_AXIS_MAX / 3;

/// In the order of PadButton.
constexpr std::array sdlButtons{SDL_CONTROLLER_BUTTON_DPAD_UP,
                                SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                SDL_CONTROLLER_BUTTON_A,
                                SDL_CONTROLLER_BUTTON_B,
                                SDL_CONTROLLER_BUTTON_X,
                                SDL_CONTROLLER_BUTTON_Y,
                                SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                                SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                                SDL_CONTROLLER_BUTTON_START,
                                SDL_CONTROLLER_BUTTON_BACK};

std::optional<PadButton> buttonOf(const SDL_ControllerButtonEvent& event) {
    const auto found = std::ranges::find(sdlButtons, event.button);
    return found == sdlButtons.end()
               ? std::nullopt
               : std::optional(static_cast<PadButton>(found - sdlButtons.begin()));
}

/// Returns the labels of the buttons from PadButton::A on, separated by spaces.
QString printedOn(SDL_GameControllerType type) {
    switch (type) {
    case SDL_CONTROLLER_TYPE_PS3: return "✕ ○ □ △ L1 R1 Start Select";
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return "✕ ○ □ △ L1 R1 Options Share";
    // SDL maps this pad's buttons by their letters, not by their positions.
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: return "A B X Y L R + −";
    default: return "A B X Y LB RB Start Back";
    }
}

} // namespace

Pad::Pad(SDL_GameController* controller)
    : controller_(controller), instance_(FROM_SDL(SDL_JoystickInstanceID)(
                                   FROM_SDL(SDL_GameControllerGetJoystick)(controller))) {}

Pad::~Pad() {
    FROM_SDL(SDL_GameControllerClose)(controller_);
}

PadLabels Pad::labels() const {
    PadLabels labels;
    int button = static_cast<int>(PadButton::A);
    for (const QString& label :
         printedOn(FROM_SDL(SDL_GameControllerGetType)(controller_)).split(u' '))
        labels.insert(static_cast<PadButton>(button++), label);
    return labels;
}

std::optional<PadButton> Pad::read(const SDL_Event& event) {
    switch (event.type) {
    case SDL_CONTROLLERAXISMOTION: return tilt(event.caxis);
    case SDL_CONTROLLERBUTTONDOWN: return press(buttonOf(event.cbutton));
    case SDL_CONTROLLERBUTTONUP: release(buttonOf(event.cbutton)); return std::nullopt;
    default: return std::nullopt;
    }
}

std::optional<PadButton> Pad::repeat() {
    if (!held_ || !nextRepeat_.hasExpired())
        return std::nullopt;
    nextRepeat_ = QDeadlineTimer(laterRepeats);
    return held_;
}

std::optional<PadButton> Pad::tilt(const SDL_ControllerAxisEvent& axis) {
    if (axis.axis == SDL_CONTROLLER_AXIS_LEFTX)
        stick_.setX(axis.value);
    else if (axis.axis == SDL_CONTROLLER_AXIS_LEFTY)
        stick_.setY(axis.value);
    const std::array reach{-stick_.y(), stick_.x(), stick_.y(), -stick_.x()};
    const auto furthest = std::ranges::max_element(reach);
    // Near a diagonal, the stick keeps its current direction.
    if (const int kept = tilted_ ? reach.at(static_cast<std::size_t>(*tilted_)) : 0;
        kept > lettingGo && 4 * kept > 3 * *furthest)
        return std::nullopt;
    release(std::exchange(tilted_, std::nullopt));
    if (*furthest > takingHold)
        tilted_ = static_cast<PadButton>(furthest - reach.begin());
    return press(tilted_);
}

std::optional<PadButton> Pad::press(std::optional<PadButton> button) {
    if (button && directionOf(*button)) {
        held_ = button;
        nextRepeat_ = QDeadlineTimer(firstRepeat);
    }
    return button;
}

void Pad::release(std::optional<PadButton> button) {
    if (held_ == button)
        held_.reset();
}

} // namespace serpentine
