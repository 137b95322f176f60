#pragma once

#include "core/session/seat.h"

namespace serpentine::gems {

class GemsSession;
struct DuelBot;

/// A duel's bot that answers at once. It must not outlive the session.
class DuelSeat final : public Seat {
public:
    DuelSeat(const GemsSession& session, int number, const DuelBot& bot)
        : session_(session), number_(number), bot_(bot) {}

    std::optional<Action> poll(const Session& session) override;

private:
    const GemsSession& session_;
    int number_;
    const DuelBot& bot_;
    std::string action_;
};

} // namespace serpentine::gems
