#include "tests/support/simulated_network.h"

#include <set>
#include <utility>

using namespace std::chrono_literals;

namespace serpentine {

using net::PeerId;
using net::Time;
using Event = net::TransportEvent;

/// A guest's end, or the host's if it has no address.
class SimulatedNetwork::End final : public net::Dialler {
public:
    End(SimulatedNetwork& network, std::string address)
        : network_(network), address_(std::move(address)) {}

    ~End() override {
        if (network_.listener_ == this)
            network_.listener_ = nullptr;
        std::erase_if(network_.diallers_, [this](const auto& link) { return link.second == this; });
    }

    void dial() override {
        open_.clear();
        inbox_.clear();
        dialledAt_ = network_.now_;
    }

    std::optional<Event> poll() override {
        connect();
        for (auto next = inbox_.begin(); next != inbox_.end() && next->first <= network_.now_;) {
            if (isCut(next->second.peer)) {
                ++next;
                continue;
            }
            Event event = inbox_.extract(next++).mapped();
            if (event.type == Event::Type::Opened)
                open_.insert(event.peer);
            if (event.type == Event::Type::Closed ? open_.erase(event.peer) > 0
                                                  : open_.contains(event.peer))
                return event;
        }
        return std::nullopt;
    }

    void send(PeerId peer, std::string_view message, net::Delivery delivery) override {
        End* other = otherEnd(peer);
        if (!other || !open_.contains(peer))
            return;
        network_.traffic_[network_.diallers_.contains(peer) ? network_.diallers_[peer]->address_
                                                            : address_] += message.size();
        const Event event{Event::Type::Received, peer, std::string(message)};
        if (delivery == net::Delivery::Reliable)
            return other->takeInOrder(event);
        const Conditions& conditions = network_.conditions_;
        for (int copies = network_.happens(conditions.duplicatePercent) ? 2 : 1; copies > 0;
             --copies)
            if (!isCut(peer) && !network_.happens(conditions.lossPercent))
                other->inbox_.emplace(network_.now_ + network_.delay(), event);
    }

    void close(PeerId peer) override {
        if (End* other = otherEnd(peer); open_.erase(peer) > 0 && other)
            other->takeInOrder({Event::Type::Closed, peer});
    }

    void flush() override {}

private:
    /// A connection takes two round trips to open.
    void connect() {
        if (!dialledAt_)
            return;
        if (network_.cut_[address_] || !network_.listener_)
            dialledAt_ = network_.now_;
        else if (network_.now_ >= *dialledAt_ + 3 * network_.conditions_.delay) {
            dialledAt_.reset();
            const PeerId peer = ++network_.lastPeer_;
            network_.diallers_[peer] = this;
            network_.listener_->takeInOrder({Event::Type::Opened, peer, address_});
            takeInOrder({Event::Type::Opened, peer});
        }
    }

    /// What is lost comes again a round trip later, and holds up all that follows it.
    void takeInOrder(const Event& event) {
        Time time = network_.now_ + network_.delay();
        while (network_.happens(network_.conditions_.lossPercent))
            time += 2 * network_.conditions_.delay + 50ms;
        time = lastInOrder_[event.peer] = std::max(time, lastInOrder_[event.peer]);
        inbox_.emplace(time, event);
    }

    End* otherEnd(PeerId peer) const {
        if (!address_.empty())
            return network_.listener_;
        return network_.diallers_.contains(peer) ? network_.diallers_.at(peer) : nullptr;
    }

    bool isCut(PeerId peer) const {
        return network_.diallers_.contains(peer) &&
               network_.cut_[network_.diallers_.at(peer)->address_];
    }

    SimulatedNetwork& network_;
    std::string address_;
    std::optional<Time> dialledAt_;
    std::set<PeerId> open_;
    std::multimap<Time, Event> inbox_;
    std::map<PeerId, Time> lastInOrder_;
};

std::unique_ptr<net::Transport> SimulatedNetwork::listen() {
    auto end = std::make_unique<End>(*this, "");
    listener_ = end.get();
    return end;
}

std::unique_ptr<net::Dialler> SimulatedNetwork::diallerAt(const std::string& address) {
    return std::make_unique<End>(*this, address);
}

Time SimulatedNetwork::delay() {
    const auto jitter = static_cast<int>(conditions_.jitter.count());
    return conditions_.delay + Time(random_.between(-jitter, jitter));
}

} // namespace serpentine
