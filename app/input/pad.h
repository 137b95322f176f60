#pragma once

#include "app/input/pad_button.h"

#include <QDeadlineTimer>
#include <QPoint>

#include <SDL_events.h>

namespace serpentine {

/// One open pad. It turns SDL's events into presses, the stick's too.
class Pad {
public:
    /// Takes ownership of the controller, and closes it on destruction.
    explicit Pad(SDL_GameController* controller);
    ~Pad();
    Q_DISABLE_COPY_MOVE(Pad)

    int instance() const { return instance_; }
    PadLabels labels() const;

    /// The press that an event of this pad amounts to, if any.
    std::optional<PadButton> read(const SDL_Event& event);
    /// Returns the held direction whenever its auto-repeat is due.
    std::optional<PadButton> repeat();

private:
    std::optional<PadButton> tilt(const SDL_ControllerAxisEvent& axis);
    std::optional<PadButton> press(std::optional<PadButton> button);
    void release(std::optional<PadButton> button);

    SDL_GameController* controller_;
    int instance_;
    QPoint stick_;
    std::optional<PadButton> tilted_;
    std::optional<PadButton> held_;
    QDeadlineTimer nextRepeat_;
};

} // namespace serpentine
