#include "app/net/trouble_words.h"

#include "app/net/network.h"
#include "core/net/guest.h"

namespace serpentine {

TroubleWords TroubleWords::of(const net::Guest& guest, const Invite& invite) {
    using enum net::Trouble;
    switch (guest.trouble().value()) {
    case NoAnswer:
        // Without a pass, it was found on this network a moment ago.
        if (invite.pass.empty())
            return {tr("The game is there, but it does not answer"),
                    tr("A firewall on the host's computer may be in the way. Ask the host to allow "
                       "Serpentine, or UDP port %1.")
                        .arg(invite.port),
                    true};
        return {tr("Nobody answers"),
                tr("Check that the game is still open. Its computer must allow Serpentine through "
                   "the firewall. From far away, its router must also pass on UDP port %1.")
                    .arg(invite.port),
                true};
    case OtherVersion:
        return {tr("You have different versions"),
                tr("The host has Serpentine %1, and you have %2. Get the same one on both "
                   "computers.")
                    .arg(QString::fromStdString(guest.hostsRelease()),
                         QString::fromUtf8(ownRelease()))};
    case WrongInvite: return {tr("This invite does not work any more"), tr("Ask for a new one.")};
    case Full: return {tr("This game is full"), tr("Try again when someone has left."), true};
    case NotLetIn: return {tr("You were not let in"), tr("Ask for an invite, or try again."), true};
    case Removed:
        return {tr("You were removed from this game"), tr("You can host a game of your own.")};
    case HostLeft:
        return {tr("The host has left"), tr("To play on, one of you can host a new game.")};
    case Lost:
        return {tr("The connection was lost"),
                tr("Serpentine keeps trying for a while. Check your network. The host may also "
                   "have gone."),
                true};
    case Replaced: return {tr("You joined again somewhere else"), tr("Your place is there now.")};
    case OutOfStep: break;
    }
    return {tr("The two computers do not agree"),
            tr("Check that both have the same version of Serpentine, then try again."), true};
}

} // namespace serpentine
