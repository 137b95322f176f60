#pragma once

#include <boost/signals2/signal.hpp>

#include <memory>

namespace serpentine {

/// A Boost signal that leaves its owner copyable. Listeners belong to an object and not to its
/// value: a copy starts without any, and an assignment keeps those that there are.
template <typename... Arguments>
class Signal {
public:
    Signal() = default;
    Signal(const Signal& /*other*/) {}
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment,cert-oop54-cpp): it assigns nothing.
    Signal& operator=(const Signal& /*other*/) { return *this; }
    ~Signal() = default;

    template <typename Slot>
    boost::signals2::connection connect(Slot slot) {
        if (!signal_)
            signal_ = std::make_unique<boost::signals2::signal<void(Arguments...)>>();
        return signal_->connect(std::move(slot));
    }

    bool hasListeners() const { return signal_ && !signal_->empty(); }

    void operator()(Arguments... arguments) const {
        if (signal_)
            (*signal_)(arguments...);
    }

private:
    /// Made on demand, so that the games of bots pay nothing for it.
    std::unique_ptr<boost::signals2::signal<void(Arguments...)>> signal_;
};

} // namespace serpentine
