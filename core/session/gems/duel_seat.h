#pragma once

#include "core/session/seat.h"

namespace serpentine::gems {

class GemsSession;

/// A duel's bot that answers at once. It must not outlive the session.
class DuelSeat final : public Seat {
public:
    DuelSeat(const GemsSession& session, int number) : session_(session), number_(number) {}

    std::optional<Action> poll(const Session& session) override;

private:
    const GemsSession& session_;
    int number_;
    std::string action_;
};

} // namespace serpentine::gems
