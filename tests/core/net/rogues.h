#pragma once

#include "core/net/wire.h"
#include "tests/support/simulated_party.h"

namespace serpentine::net {

/// One end of a connection, through which a test sends whatever it likes.
struct Puppet {
    void listen() {
        while (const auto event = transport.poll()) {
            peer = event->peer;
            isClosed = isClosed || event->type == TransportEvent::Type::Closed;
            if (event->type == TransportEvent::Type::Received)
                heard.push_back(decode(event->data).value());
        }
    }

    void send(const Message& message) { transport.send(peer, encode(message), Delivery::Reliable); }

    Transport& transport;
    PeerId peer = 0;
    std::vector<Message> heard;
    bool isClosed = false;
};

/// Ann plays in the first seat, and a puppet has the second.
struct RoguesMatch {
    RoguesMatch() {
        party.invite("Ann");
        party.run(std::chrono::milliseconds(100));
        dialler->dial();
        run(std::chrono::milliseconds(100));
        rogue.send(party.joinOf("Eve"));
        run(std::chrono::milliseconds(100));
    }

    void run(Time time) {
        party.runUntil([this] { return rogue.listen(), false; }, time);
    }

    int epoch() const {
        return std::get<Snapshot>(*std::ranges::find_if(rogue.heard,
                                                        [](const Message& message) {
                                                            return std::holds_alternative<Snapshot>(
                                                                message);
                                                        }))
            .epoch;
    }

    SimulatedParty party{{.plan = versusPlan(15), .quorum = 2}};
    std::unique_ptr<Dialler> dialler = party.network.diallerAt("rogue");
    Puppet rogue{*dialler};
};

/// A guest that a puppet has welcomed.
struct RoguesLobby {
    RoguesLobby() {
        run();
        rogue.send(Welcome{1, "token"});
    }

    void run() {
        for (int step = 0; step < 3; ++step) {
            network.advance(std::chrono::milliseconds(10));
            victim.advance(std::chrono::milliseconds(10), random);
            rogue.listen();
        }
    }

    Random random;
    SimulatedNetwork network;
    std::unique_ptr<Transport> listener = network.listen();
    Puppet rogue{*listener};
    SimulatedGuest victim{network, "home", {.pass = "x", .entry = {{{"Ann"}}}}};
};

} // namespace serpentine::net
