#pragma once

#include "app/net/invite.h"

namespace serpentine {

namespace net {
class Guest;
}

/// Why a guest is not in a lobby, and what to try.
struct TroubleWords {
    Q_DECLARE_TR_FUNCTIONS(TroubleWords)

public:
    /// The guest must have trouble.
    static TroubleWords of(const net::Guest& guest, const Invite& invite);

    QString headline;
    QString advice;
    bool isWorthRetrying = false;
};

} // namespace serpentine
