#include "core/net/host.h"

#include "app/cli/commands.h"
#include "app/cli/together/match_report.h"
#include "app/data/players/player_key.h"
#include "app/net/plans.h"
#include "app/net/sockets/system_network.h"
#include "core/session/games.h"
#include "core/session/replay_text.h"
#include "core/session/snake/snake_setup.h"
#include "core/snake/formats/arena_text.h"
#include "resources/files/board_file.h"

#include <QFileInfo>

using namespace std::chrono_literals;

namespace serpentine::cli {
namespace {

MatchPlan planOf(const Invocation& call) {
    MatchPlan plan = firstPlanFor(gameNames.at(call.choice<std::size_t>("game", gameNames)));
    if (plan.game != snake::gameName)
        call.forbid({"rounds", "speed", "bots"}, "--game " + call.text("game"));
    if (call.has("board")) {
        const QString path = call.text("board");
        const MatchPlan own = withBoard(plan, orFail(path, openBoard(path)).board);
        if (own.game != plan.game || !isPlayable(own))
            throw Failure{about(path, Cli::tr("No match of this game can be played on it."))};
        plan = own;
    }
    plan.rounds = call.count("rounds", 1, snake::mostRounds);
    plan.bots = call.count("bots", 0, snake::mostSnakes - 1);
    plan.strength = call.choice<int>("strength", snake::strengthNames);
    plan.speed = call.choice<int>("speed", snake::speedNames);
    return plan;
}

net::Host::Terms termsOf(const Invocation& call) {
    net::Host::Terms terms{planOf(call)};
    if (call.has("players"))
        terms.quorum = call.count("players", 1, *gameNamed(terms.plan.game)->roomIn(terms.plan));
    if (call.has("matches"))
        terms.matches = call.count("matches", 1, 1'000'000);
    return terms;
}

/// A later match gets the next number that no file has, so that none is ever replaced.
QString replayPath(const QString& first, int match) {
    const QFileInfo file(first);
    const QString suffix = file.suffix().isEmpty() ? QString() : u'.' + file.suffix();
    QString path = first;
    for (int number = match; match > 1 && QFileInfo::exists(path); ++number)
        path = first.chopped(suffix.size()) + u'-' + QString::number(number) + suffix;
    return path;
}

/// Prints what happens in a lobby, and records its matches.
class Chronicle {
public:
    Chronicle(const Invocation& call, HostEnd& listener, Invite invite)
        : call_(call), listener_(listener), invite_(std::move(invite)) {}

    Status status() const { return status_; }

    void follow(net::Host& host) {
        if (host.lobby() != lobby_ || host.plan().game != game_)
            followLobby(host);
        const auto match = host.takeEnded();
        if (!match)
            return;
        ++matches_;
        if (call_.has("record") && !recordMatch(*match, replayPath(call_.text("record"), matches_)))
            status_ = Status::Error;
        const int mended = host.differences() - differences_;
        differences_ = host.differences();
        reportMatch(call_, *match, {{"match", matches_}, {"mended", mended}});
    }

private:
    void followLobby(const net::Host& host) {
        const net::Lobby before = std::exchange(lobby_, host.lobby());
        game_ = host.plan().game;
        listener_.setPoster(Poster::of(host));
        // The pass changes when someone is removed.
        if (before.pass != lobby_.pass) {
            invite_.pass = lobby_.pass;
            call_.report({{"invite", invite_.text()}, {"port", listener_.ownInvite().port}},
                         {Cli::tr("Listening on UDP port %1. Send your friends this invite:")
                              .arg(listener_.ownInvite().port),
                          invite_.text()});
        }
        if (call_.has("json"))
            return;
        printMissing(lobby_, before, Cli::tr("%1 has joined."));
        printMissing(before, lobby_, Cli::tr("%1 has left."));
    }

    static void printMissing(const net::Lobby& lobby, const net::Lobby& from, const QString& line) {
        for (const net::Member& member : lobby.members)
            if (std::ranges::count(from.members, member.id, &net::Member::id) == 0)
                printLines(
                    {line.arg(tidyName(QString::fromStdString(member.entry.people.front().name)))});
    }

    const Invocation& call_;
    HostEnd& listener_;
    Invite invite_;
    net::Lobby lobby_;
    std::string game_;
    Status status_ = Status::Yes;
    int matches_ = 0;
    int differences_ = 0;
};

Status runHost(const Invocation& call) {
    call.operands(0);
    const net::Host::Terms terms = termsOf(call);
    if (call.has("record") && call.has("board"))
        protectInput(call.text("board"), call.text("record"));
    checkRecordOption(call);
    SystemNetwork network(call.text("bind"));
    const auto opened = network.listen(
        call.has("port") ? std::optional<quint16>(call.count("port", 0, 65'535)) : std::nullopt);
    if (!opened)
        throw Failure{opened.error()};
    HostEnd& listener = **opened;
    Invite invite = listener.invite();
    if (call.has("address"))
        if (const auto added = invite.addAddress(call.text("address")); !added)
            call.refuse(added.error());

    catchInterrupts();
    net::Host host(listener, terms, [&network] { return network.chance(); });
    Chronicle chronicle(call, listener, invite);
    for (net::Time last = network.now(); !host.isClosed();) {
        chronicle.follow(host);
        listener.wait(host.lobby().isPlaying ? 4ms : 50ms);
        const net::Time now = network.now();
        host.advance(now - std::exchange(last, now));
        if (wasInterrupted())
            host.close();
    }
    listener.drain(3s);
    chronicle.follow(host);
    return chronicle.status();
}

} // namespace

Command hostCommand() {
    return {
        .name = "host",
        .summary = Cli::tr("Host matches for players on other computers."),
        .operands = "--game snake|gems",
        .details = Cli::tr("It prints an invite, and runs until Ctrl+C. The first to join chooses "
                           "what is\nplayed, and starts each match unless --players is given."),
        .options = {{"game", Cli::tr("snake or gems."), "GAME"},
                    {"port", Cli::tr("Listen on this UDP port; 0 for any."), "P"},
                    {"bind", Cli::tr("Listen only on this address of the computer."), "ADDRESS"},
                    {"address", Cli::tr("Put this public address in the invite."), "HOST[:PORT]"},
                    {"players", Cli::tr("Start once so many have joined."), "N"},
                    {"board", Cli::tr("Play on this board."), "FILE"},
                    {"rounds", Cli::tr("Snake: the best of so many rounds."), "N", "3"},
                    {"speed", Cli::tr("Snake: slow, normal or fast."), "NAME", "normal"},
                    {"bots", Cli::tr("Snake: add so many bots."), "N", "0"},
                    {"strength", Cli::tr("Of the bots: easy, medium, hard or expert."), "NAME",
                     "medium"},
                    {"matches", Cli::tr("End after so many matches."), "N"},
                    {"record", Cli::tr("Save each match as a replay."), "FILE"},
                    forceOption()},
        .run = runHost};
}

} // namespace serpentine::cli
