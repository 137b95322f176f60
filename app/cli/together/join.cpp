#include "app/cli/commands.h"
#include "app/cli/together/match_report.h"
#include "app/net/sockets/system_network.h"
#include "app/net/trouble_words.h"
#include "core/net/guest.h"
#include "core/session/games.h"
#include "core/session/replay_text.h"
#include "core/session/session.h"
#include "resources/files/words/prose.h"

using namespace std::chrono_literals;

namespace serpentine::cli {
namespace {

/// The game is not known before joining, so a bot of either will do.
std::string botOf(const Invocation& call) {
    std::vector<std::string_view> names;
    for (const std::string_view game : gameNames)
        std::ranges::copy(gameNamed(game)->bots, std::back_inserter(names));
    return std::string(names.at(call.choice<std::size_t>("bot", names)));
}

Invite inviteOf(const Invocation& call) {
    auto invite = Invite::findIn(call.operands(1).first());
    if (!invite)
        throw Failure{invite.error()};
    if (call.has("address")) {
        invite->hosts.clear();
        if (const auto added = invite->addAddress(call.text("address")); !added)
            call.refuse(added.error());
    }
    return *invite;
}

/// The first match in which the guest has a seat, once it has ended. Null if none came.
std::shared_ptr<net::GuestMatch> playOneMatch(Network& network, GuestEnd& dialler,
                                              net::Guest& guest, const std::string& bot) {
    std::shared_ptr<net::GuestMatch> match;
    std::unique_ptr<Seat> seat;
    for (net::Time last = network.now();
         !wasInterrupted() && !guest.trouble() && (!match || !match->hasEnded());) {
        dialler.wait(match ? 3ms : 20ms);
        const net::Time now = network.now();
        for (const auto& begun : guest.advance(now - std::exchange(last, now)).matches)
            if (!match && !begun->ownSeats().empty()) {
                match = begun;
                seat = match->shown().makeStandIn(match->ownSeats().front(), bot);
            }
        if (const auto action =
                match && !match->hasEnded() ? seat->poll(match->shown()) : std::nullopt) {
            match->submit(*action);
            guest.flush();
        }
    }
    return match;
}

Status runJoin(const Invocation& call) {
    const std::string bot = botOf(call);
    const Invite invite = inviteOf(call);
    checkRecordOption(call);

    catchInterrupts();
    SystemNetwork network;
    const std::unique_ptr<GuestEnd> dialler = network.dial(invite);
    net::Guest guest(*dialler, {.pass = invite.pass, .entry = {{{bot}}}, .needsSeat = true});
    const auto match = playOneMatch(network, *dialler, guest, bot);
    guest.leave();
    dialler->drain(1s);

    QString trouble = Cli::tr("Stopped before a match began.");
    if (guest.trouble()) {
        const TroubleWords words = TroubleWords::of(guest, invite);
        trouble = Prose::paragraph({words.headline, words.advice});
    }
    if (!match)
        throw Failure{trouble};
    const net::MatchSummary summary = match->summary();
    if (!summary.isFinished && guest.trouble())
        complain(trouble);
    const bool isSaved = !call.has("record") || recordMatch(summary, call.text("record"));
    reportMatch(call, summary,
                {{"seat", match->ownSeats().front() + 1},
                 {"turns", match->turns()},
                 {"late_turns", match->lateTurns()},
                 {"stalls", match->stalls()},
                 {"mended", guest.differences()}},
                //: How often the bot steered or moved, and how often that came too late.
                {Cli::tr("Turns: %1. Late: %2.")
                     .arg(countText(match->turns()), countText(match->lateTurns()))});
    if (!isSaved)
        return Status::Error;
    return summary.isFinished ? Status::Yes : Status::No;
}

} // namespace

Command joinCommand() {
    return {
        .name = "join",
        .summary = Cli::tr("Let a bot play one match on another computer."),
        .operands = "INVITE --bot NAME",
        .details = Cli::tr("The bot sees only what a person would. The status is 1 if the match "
                           "was stopped,\nand 2 if the bot got no seat."),
        .options = {{"bot",
                     Cli::tr("For Snake: easy, medium, hard or expert. For Gems: random, best, "
                             "strong or a rival of the ladder."),
                     "NAME"},
                    {"address", Cli::tr("Call this address, and not the invite's."), "HOST:PORT"},
                    {"record", Cli::tr("Save the match as a replay."), "FILE"},
                    forceOption()},
        .run = runJoin};
}

} // namespace serpentine::cli
