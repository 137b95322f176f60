#pragma once

#include "core/base/random.h"
#include "core/net/protocol.h"
#include "core/net/transport.h"

#include <map>
#include <memory>

namespace serpentine {

/// One host and any number of guests, joined by nothing but memory and simulated time.
class SimulatedNetwork {
public:
    /// Those of each direction.
    struct Conditions {
        net::Time delay{};
        net::Time jitter{}; ///< A delay is up to so much shorter or longer, which reorders.
        int lossPercent = 0;
        int duplicatePercent = 0;
    };

    explicit SimulatedNetwork(std::uint64_t seed = 1) : random_(seed) {}

    void setConditions(const Conditions& conditions) { conditions_ = conditions; }
    void advance(net::Time elapsed) { now_ += elapsed; }
    net::Time now() const { return now_; }
    /// Nothing gets through to or from this address until it is joined again.
    void setCut(const std::string& address, bool isCut) { cut_[address] = isCut; }
    /// The bytes of the messages to and from this address.
    std::size_t traffic(const std::string& address) { return traffic_[address]; }

    /// The network must outlive both ends. There is one listener at a time.
    std::unique_ptr<net::Transport> listen();
    std::unique_ptr<net::Dialler> diallerAt(const std::string& address);

private:
    class End;

    net::Time delay();
    bool happens(int percent) { return random_.below(100) < percent; }

    Random random_;
    Conditions conditions_;
    net::Time now_{};
    End* listener_ = nullptr;
    std::map<net::PeerId, End*> diallers_;
    std::map<std::string, bool> cut_;
    std::map<std::string, std::size_t> traffic_;
    net::PeerId lastPeer_ = 0;
};

} // namespace serpentine
