#include "app/net/party.h"

#include "core/net/host.h"

#include <QScopedValueRollback>

using namespace std::chrono_literals;

namespace serpentine {
namespace {

constexpr auto gapInAMatch = 4ms;
constexpr auto gapInALobby = 25ms;
/// The window stands still meanwhile. Nearby, a goodbye takes a few milliseconds.
constexpr net::Time timeForGoodbyes = 300ms;

} // namespace

Result<std::unique_ptr<Party>, QString> Party::host(Network& network, const MatchPlan& plan,
                                                    const net::Entry& entry) {
    auto opened = network.listen(std::nullopt);
    if (!opened)
        return opened.error();
    std::unique_ptr<HostEnd> listener = *std::move(opened);
    auto host =
        std::make_unique<net::Host>(*listener, net::Host::Terms{.plan = plan, .hasOwner = true},
                                    [&network] { return network.chance(); });
    Invite own = listener->ownInvite();
    own.pass = host->lobby().pass;
    auto party = std::make_unique<Party>(network, own, entry);
    party->invite_ = listener->invite();
    party->listener_ = std::move(listener);
    party->host_ = std::move(host);
    return party;
}

Party::Party(Network& network, const Invite& invite, const net::Entry& entry)
    : network_(network), invite_(invite), dialler_(network.dial(invite)),
      guest_(std::make_unique<net::Guest>(*dialler_, net::Join{invite.pass, {}, entry})),
      advancedAt_(network.now()) {
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Party::advance);
    timer_.start(gapInAMatch);
}

Party::~Party() {
    host_.reset();
    guest_.reset();
    // The host would wait in vain for its own guest to answer.
    if (listener_)
        dialler_.reset();
    (listener_ ? static_cast<Waitable&>(*listener_) : *dialler_).drain(timeForGoodbyes);
}

Invite Party::invite() const {
    Invite invite = invite_;
    if (!guest_->lobby().pass.empty())
        invite.pass = guest_->lobby().pass;
    return invite;
}

void Party::advance() {
    if (isAdvancing_)
        return;
    const QScopedValueRollback guard(isAdvancing_, true);
    const net::Time now = network_.now();
    const net::Time elapsed = now - std::exchange(advancedAt_, now);
    if (host_)
        host_->advance(elapsed);
    const net::Guest::News news = guest_->advance(elapsed);

    const net::Guest::State state = guest_->state();
    if (const auto present = std::tie(state, guest_->lobby(), guest_->plan()); present != told_) {
        told_ = present;
        const bool isAtRest = state == net::Guest::State::Inside && !guest_->lobby().isPlaying;
        timer_.setInterval(isAtRest || guest_->trouble() ? gapInALobby : gapInAMatch);
        if (host_)
            listener_->setPoster(Poster::of(*host_));
        Q_EMIT changed();
    }
    for (const auto& match : news.matches)
        Q_EMIT matchBegan(match);
    for (const net::Cheer& cheer : news.cheers)
        Q_EMIT cheered(cheer);
    if (news.wasMended)
        Q_EMIT mended();
    Q_EMIT advanced();
}

} // namespace serpentine
