#pragma once

#include "app/input/pad_button.h"
#include "app/platform/sdl.h"

#include <QDeadlineTimer>
#include <QTimer>

#include <array>
#include <memory>

union SDL_Event;

namespace serpentine {

class Pad;

/// The game pads that are plugged in, through SDL's game controller interface. SDL has to be
/// polled, so it runs only while there is a pad, and for a moment after some device has appeared.
class GamePads : public QObject {
    Q_OBJECT

public:
    static constexpr int seats = 4;

    explicit GamePads(QObject* parent = nullptr);
    ~GamePads() override;

    /// Looks for pads whenever this folder changes and has a device that the user may read, as
    /// /dev/input does. With no folder it looks all the time, slowly.
    void watch(const QString& deviceFolder);
    /// While the window is not in front, pads are looked at only now and then.
    void setAttentive(bool attentive) { attentive_ = attentive; }
    bool isPolling() const { return timer_.isActive(); }
    /// Empty for a free seat.
    PadLabels labelsOf(int seat) const;
    /// Reads SDL's pending events. The timer calls this.
    void poll();

Q_SIGNALS:
    void attached(int seat);
    void dropped(int seat);
    void pressed(serpentine::PadPress press);

private:
    void search(QDeadlineTimer until);
    void seatNewPads();
    void handle(const SDL_Event& event);
    /// Returns -1 for a pad that has no seat.
    int seatOf(int instance) const;

    std::optional<SdlSubsystem> sdl_;
    std::array<std::unique_ptr<Pad>, seats> pads_;
    QTimer timer_{this};
    QDeadlineTimer searching_;
    bool attentive_ = true;
};

} // namespace serpentine
