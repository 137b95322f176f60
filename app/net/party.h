#pragma once

#include "app/net/network.h"
#include "core/net/guest.h"

#include <QTimer>

namespace serpentine {

/// The window's part in a lobby, which it keeps going whatever is on the screen. The window always
/// plays as a guest, also of a host that it runs itself. Destroying it says goodbye.
class Party : public QObject {
    Q_OBJECT

public:
    /// It fails with a sentence. The network must outlive the party.
    static Result<std::unique_ptr<Party>, QString> host(Network& network, const MatchPlan& plan,
                                                        const net::Entry& entry);
    Party(Network& network, const Invite& invite, const net::Entry& entry);
    ~Party() override;

    net::Guest& guest() { return *guest_; }
    const net::Guest& guest() const { return *guest_; }
    bool isHost() const { return host_ != nullptr; }
    /// With the pass that holds now.
    Invite invite() const;

    /// Takes in what has arrived and sends what is due. A timer calls it, and so may a frame.
    void advance();

Q_SIGNALS:
    /// The guest's state, its lobby or its plan.
    void changed();
    void matchBegan(const std::shared_ptr<serpentine::net::GuestMatch>& match);
    void cheered(serpentine::net::Cheer cheer);
    void mended();
    /// After each advance, and after the other signals.
    void advanced();

private:
    Network& network_;
    Invite invite_;
    std::unique_ptr<HostEnd> listener_;
    std::unique_ptr<net::Host> host_;
    std::unique_ptr<GuestEnd> dialler_;
    std::unique_ptr<net::Guest> guest_;
    /// As they were when `changed` was last emitted.
    std::tuple<net::Guest::State, net::Lobby, MatchPlan> told_;
    net::Time advancedAt_;
    bool isAdvancing_ = false;
    QTimer timer_;
};

} // namespace serpentine
