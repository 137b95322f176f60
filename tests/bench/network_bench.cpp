#include "app/net/plans.h"
#include "app/net/sockets/system_network.h"
#include "core/session/playback.h"
#include "resources/files/shipped_boards.h"
#include "tests/app/cli/running.h"
#include "tests/bench/private_network.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/simulated_party.h"

#include <QElapsedTimer>
#include <QThread>

#include <benchmark/benchmark.h>
#include <unistd.h>

using namespace std::chrono_literals;

/// Playing together. Those that begin with "network" need root, for their namespaces.
namespace serpentine {
namespace {

QStringList hostCall(const QString& options) {
    return QStringList{cliPath, "host", "--json"} + options.split(u' ');
}

QStringList joinCall(const QJsonObject& opening) {
    return {cliPath, "join", opening["invite"].toString(), "--json", "--bot", "medium"};
}

double processorSecondsOf(const QProcess& process) {
    const QByteArrayList fields =
        contentsOf(QStringLiteral("/proc/%1/stat").arg(process.processId())).split(' ');
    constexpr int userTime = 13;
    return (fields[userTime].toDouble() + fields[userTime + 1].toDouble()) /
           static_cast<double>(sysconf(_SC_CLK_TCK));
}

/// Each match has another arena and seed and, without `conditions`, another network. The tests use
/// only the first few seeds.
void simulatedMatches(benchmark::State& state,
                      const std::optional<SimulatedNetwork::Conditions>& conditions) {
    const QList<ShippedBoard> arenas = openShippedBoards("versus");
    auto& figures = state.counters;
    for (std::uint64_t seed = 1'000; [[maybe_unused]] auto match : state) {
        Random random(++seed);
        SimulatedParty party({withBoard({.rounds = 1, .speed = 2}, random.pick(arenas).board), 6},
                             seed);
        const std::chrono::milliseconds delay(random.between(10, 150));
        party.network.setConditions(conditions.value_or(SimulatedNetwork::Conditions{
            delay, delay * random.below(60) / 100, random.between(1, 15), random.between(1, 15)}));
        for (const char* name : {"Ann", "Ben", "Cleo", "Dan", "Eve", "Finn"})
            party.invite(name).bot = random.below(2) == 0 ? "easy" : "medium";
        const auto summary = party.finishMatch();
        if (!summary || !summary->isFinished || !verify(summary->recording).valid())
            return state.SkipWithError("A match did not end, or does not verify.");
        figures["differences"] += party.host->differences();
        for (const SimulatedGuest& guest : party.guests) {
            figures["differences"] += guest.match->summary() == summary ? 0 : 1;
            figures["turns"] += guest.match->turns();
            figures["late_turns"] += guest.match->lateTurns();
        }
    }
}

void networkMatch(benchmark::State& state) {
    constexpr int guestCount = 6;
    PrivateNetwork network(guestCount + 1);
    for (int guest = 1; guest <= guestCount; ++guest)
        network.joinFromAfar(guest);
    Running host(network.on(0, hostCall("--game snake --speed fast --players 6 --rounds 9")));
    const QJsonObject opening = host.nextObject();
    auto& figures = state.counters;
    for ([[maybe_unused]] auto match : state) {
        std::deque<Running> guests;
        for (int guest = 1; guest <= guestCount; ++guest)
            guests.emplace_back(network.on(
                guest, joinCall(opening) << "--address" << QStringLiteral("10.%1.0.1").arg(guest)));
        // The busiest five seconds, so that the breaks between rounds flatter nothing.
        std::array<qint64, guestCount> before{};
        QElapsedTimer whole;
        whole.start();
        for (QElapsedTimer lap; lap.start(), !whole.hasExpired(Running::longestWait) &&
                                                 !guests.front().process.waitForFinished(5'000);)
            for (int guest = 0; qint64& bytes : before) {
                const qint64 now = network.bytesTo(++guest);
                figures["most_kb_a_second"] =
                    std::max<double>(figures["most_kb_a_second"],
                                     1.0 * static_cast<double>(now - std::exchange(bytes, now)) /
                                         static_cast<double>(lap.elapsed()));
            }
        figures["host_percent_of_a_core"] =
            100'000 * processorSecondsOf(host.process) / static_cast<double>(whole.elapsed());
        figures["mean_kb_a_second"] =
            1.0 * static_cast<double>(network.bytesTo(1)) / static_cast<double>(whole.elapsed());
        const QJsonObject ending = host.nextObject();
        for (Running& guest : guests) {
            const Run run = guest.finish();
            figures["differences"] +=
                run["mended"].toInt() + (run["digest"] == ending["digest"].toVariant() ? 0 : 1);
            for (const char* key : {"turns", "late_turns", "stalls"})
                figures[key] += run[key].toInt();
        }
    }
}

void networkHostWithBots(benchmark::State& state, const QString& strength) {
    const PrivateNetwork network(1);
    Running host(network.on(
        0, hostCall("--game snake --speed fast --players 1 --bots 5 --strength " + strength)));
    const QJsonObject opening = host.nextObject();
    QElapsedTimer whole;
    whole.start();
    for ([[maybe_unused]] auto match : state)
        Running(network.on(0, joinCall(opening))).finish();
    state.counters["host_percent_of_a_core"] =
        100'000 * processorSecondsOf(host.process) / static_cast<double>(whole.elapsed());
}

/// One host on each of three adapters. The time is until all are listed.
void networkSearch(benchmark::State& state) {
    constexpr int hostCount = 3;
    PrivateNetwork network(hostCount + 1);
    std::deque<Running> programs;
    for (int computer = 1; computer <= hostCount; ++computer) {
        network.joinByCable(computer);
        const QJsonObject opening =
            programs.emplace_back(network.on(computer, hostCall("--game gems"))).nextObject();
        programs.emplace_back(network.on(computer, joinCall(opening)));
    }
    QThread::sleep(1);
    network.moveTo(0);
    for ([[maybe_unused]] auto search : state) {
        QElapsedTimer time;
        time.start();
        // As often as the window looks.
        for (const auto finder = SystemNetwork().search(); finder->games().size() < hostCount;
             QThread::msleep(100))
            if (time.hasExpired(10'000))
                return state.SkipWithError("A game was not found.");
        state.counters["slowest_ms"] =
            std::max<double>(state.counters["slowest_ms"], static_cast<double>(time.elapsed()));
    }
}

/// From the end of a break of 3 to 12 seconds until the guest has the match again.
void networkRejoin(benchmark::State& state) {
    PrivateNetwork network(2);
    network.joinFromAfar(1);
    Running host(
        network.on(0, hostCall("--game snake --players 1 --bots 1 --rounds 15 --speed slow")));
    const Invite invite = *Invite::findIn(host.nextObject()["invite"].toString());
    network.moveTo(1);
    SystemNetwork system;
    const auto dialler = system.dial(invite);
    net::Guest guest(*dialler, {invite.pass, {}, {{{"Ann"}}}});
    std::shared_ptr<net::GuestMatch> match;
    net::Time last = system.now();
    const auto runUntil = [&](net::Time most, const std::function<bool()>& isDone) {
        const net::Time start = system.now();
        while (last < start + most && !isDone()) {
            dialler->wait(4ms);
            const net::Time now = system.now();
            for (const auto& begun : guest.advance(now - std::exchange(last, now)).matches)
                match = begun;
        }
        return std::chrono::duration<double, std::milli>(last - start).count();
    };
    runUntil(10s, [&] { return match != nullptr; });
    for (Random random(1); [[maybe_unused]] auto cut : state) {
        if (!match || match->hasEnded())
            return state.SkipWithError("There is no match to come back to.");
        const int jumps = match->jumps();
        network.setCut(true);
        runUntil(std::chrono::milliseconds(random.between(3'000, 12'000)), [] { return false; });
        network.setCut(false);
        const double time = runUntil(20s, [&] { return match->jumps() > jumps; });
        state.counters["slowest_ms"] = std::max<double>(state.counters["slowest_ms"], time);
        state.counters["mean_ms"] += time / static_cast<double>(state.max_iterations);
        runUntil(1s, [] { return false; });
    }
}

BENCHMARK_CAPTURE(simulatedMatches, mixed, std::nullopt)
    ->Iterations(1'000)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(simulatedMatches, far, SimulatedNetwork::Conditions{75ms, 30ms, 5})
    ->Iterations(100)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(networkMatch)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(networkHostWithBots, medium, QString("medium"))
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(networkHostWithBots, expert, QString("expert"))
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK(networkSearch)->Iterations(20)->Unit(benchmark::kMillisecond);
BENCHMARK(networkRejoin)->Iterations(12)->Unit(benchmark::kSecond);

} // namespace
} // namespace serpentine
