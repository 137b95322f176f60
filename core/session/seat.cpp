#include "core/session/seat.h"

#include "core/session/session.h"

#include <utility>

namespace serpentine {

void PersonSeat::keepForStart(std::string_view action) {
    kept_ = action;
    isDue_ = true;
}

std::optional<Action> PersonSeat::poll(const Session& session) {
    if (!session.clockRuns() || !std::exchange(isDue_, false))
        return std::nullopt;
    return Action{number_, kept_};
}

const Input* RecordingSeat::pendingInput(const Recording& recording, const Session& session) {
    const std::size_t applied = session.inputs().size();
    return applied < recording.inputs.size() ? &recording.inputs[applied] : nullptr;
}

std::optional<Action> RecordingSeat::poll(const Session& session) {
    const Input* input = dueInput(session);
    return input ? std::optional(Action{input->seat, input->action}) : std::nullopt;
}

bool RecordingSeat::holdsClock(const Session& session) const {
    return !session.clockRuns() || session.ticks() >= recording_.ticks || dueInput(session);
}

const Input* RecordingSeat::dueInput(const Session& session) const {
    const Input* input = pendingInput(recording_, session);
    return input && input->tick == session.ticks() ? input : nullptr;
}

} // namespace serpentine
