#include "tests/app/cli/program.h"
#include "tests/bench/percentile.h"
#include "tests/bench/private_desktop.h"
#include "tests/support/release_folder.h"

#include <QDir>

#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <chrono>

/// Whole programs, side by side.
namespace serpentine {
namespace {

const QString ourPrograms = PROGRAM_DIR;
/// Set by `./run compare`.
const QString earlierPrograms = qEnvironmentVariable("EARLIER_PROGRAMS");

void launchAndRest(benchmark::State& state, const QString& command) {
    const QStringList words = command.split(u' ');
    const QString program = QDir(ourPrograms).filePath(words.first());
    if (!QFile::exists(program))
        return state.SkipWithError("It is not installed.");
    PrivateDesktop desktop;
    const QStringList call = QStringList{program} + words.sliced(1);
    desktop.launch(call, false);
    std::map<std::string, std::vector<double>> figures;
    for ([[maybe_unused]] auto round : state) {
        const PrivateDesktop::Cost cost = desktop.launch(call, true);
        figures["first_picture_ms"].push_back(cost.firstPictureMs);
        figures["memory_mib"].push_back(cost.memoryMiB);
        figures["wake_ups"].push_back(cost.wakeUpsASecond);
    }
    for (const auto& [name, values] : figures)
        state.counters[name] = percentile(values, 50);
}

/// The two builds take turns, each going first in every other round.
void compareBuilds(benchmark::State& state, const std::function<double(const QString&)>& costIn) {
    if (earlierPrograms.isEmpty())
        return state.SkipWithError("This one needs ./run compare COMMIT.");
    costIn(earlierPrograms);
    costIn(ourPrograms);
    std::vector<double> ratios;
    for ([[maybe_unused]] auto round : state) {
        const bool oursFirst = ratios.size() % 2 == 0;
        const double first = costIn(oursFirst ? ourPrograms : earlierPrograms);
        const double second = costIn(oursFirst ? earlierPrograms : ourPrograms);
        ratios.push_back(oursFirst ? first / second : second / first);
    }
    state.counters["time_ratio"] = percentile(ratios, 50);
}

/// In microseconds. `times` counts hundredths of a second, which hides a change of a few percent.
double processorTimeOfChildren() {
    rusage spent{};
    getrusage(RUSAGE_CHILDREN, &spent);
    return static_cast<double>((spent.ru_utime.tv_sec + spent.ru_stime.tv_sec) * 1'000'000 +
                               spent.ru_utime.tv_usec + spent.ru_stime.tv_usec);
}

double elapsedTime() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

void runCommand(const QString& programs, const QStringList& arguments) {
    // An impossible puzzle gives 1.
    if (const int status = runProgram(programs + "/serpentine-cli", arguments).status;
        status != 0 && status != 1)
        qFatal("The command failed in %s", qPrintable(programs));
}

void compareCommand(benchmark::State& state, const QStringList& arguments,
                    double (*now)() = processorTimeOfChildren) {
    compareBuilds(state, [&](const QString& programs) {
        const double before = now();
        runCommand(programs, arguments);
        return now() - before;
    });
}

QStringList puzzlesIn(const QDir& folder) {
    QStringList paths;
    for (const QFileInfo& puzzle : folder.entryInfoList({"*.gems", "*.bpz"}))
        paths << puzzle.filePath();
    return paths;
}

/// Each build plays under the rules that are its default.
void compareEngine(benchmark::State& state, const QString& specials) {
    compareCommand(state, {"autoplay", "--game", "gems", "--bot", "random", "--moves", "3000000",
                           "--specials", specials});
}

/// The earlier build's puzzles, which both can read. Several times over, so that starting up is
/// nothing.
void compareSolver(benchmark::State& state, const QString& folder) {
    QStringList arguments{"solve"};
    for (int round = 0; round < 6; ++round)
        arguments << puzzlesIn(earlierPrograms + "/../../" + folder);
    compareCommand(state, arguments);
}

QStringList solvingHardPuzzles() {
    return QStringList{"solve"} + puzzlesIn(QDir(SOURCE_DIR "/tests/data/gems/hard"));
}

void compareHardPuzzles(benchmark::State& state, double (*now)()) {
    compareCommand(state, solvingHardPuzzles(), now);
}

/// Some of the puzzles fill the solver's memory. No other program here takes as much.
void solverMemory(benchmark::State& state) {
    for ([[maybe_unused]] auto round : state)
        runCommand(ourPrograms, solvingHardPuzzles());
    rusage spent{};
    getrusage(RUSAGE_CHILDREN, &spent);
    state.counters["peak_mib"] = static_cast<double>(spent.ru_maxrss) / 1024;
}

void compareLaunch(benchmark::State& state) {
    PrivateDesktop desktop;
    compareBuilds(state, [&](const QString& programs) {
        return desktop.launch({programs + "/serpentine"}, false).firstPictureMs;
    });
}

/// The two take turns, so that a busy machine slows both alike.
void launchAgainstKDiamond(benchmark::State& state) {
    const QString peer = "/usr/games/kdiamond";
    if (!QFile::exists(peer))
        return state.SkipWithError("It is not installed.");
    PrivateDesktop desktop;
    std::map<std::string, std::vector<double>> figures;
    for ([[maybe_unused]] auto round : state) {
        const double theirs = desktop.launch({peer}, false).firstPictureMs;
        const double ours = desktop.launch({ourPrograms + "/serpentine"}, false).firstPictureMs;
        figures["kdiamond_ms"].push_back(theirs);
        figures["serpentine_ms"].push_back(ours);
        figures["time_ratio"].push_back(ours / theirs);
    }
    for (const auto& [name, values] : figures)
        state.counters[name] = percentile(values, 50);
}

/// Like `compareLaunch`, for someone who has players, stars and games. Each build migrates its own
/// copy first.
void compareLaunchWithScores(benchmark::State& state) {
    PrivateDesktop desktop;
    std::map<QString, ReleaseFolder> folders;
    compareBuilds(state, [&](const QString& programs) {
        const bool isNew = !folders.contains(programs);
        const ReleaseFolder& folder = folders[programs];
        const QStringList command{programs + "/serpentine", "--data-dir", folder.path()};
        folder.dropUnsavedWork();
        if (isNew)
            desktop.launch(command, true);
        return desktop.launch(command, false).firstPictureMs;
    });
}

void fiveTimes(benchmark::internal::Benchmark* family) {
    family->Iterations(5)->Unit(benchmark::kSecond);
}

BENCHMARK_CAPTURE(launchAndRest, kdiamond, "/usr/games/kdiamond")->Apply(fiveTimes);
BENCHMARK_CAPTURE(launchAndRest, menu, "serpentine")->Apply(fiveTimes);
BENCHMARK_CAPTURE(launchAndRest, german, "serpentine --language de")->Apply(fiveTimes);
BENCHMARK_CAPTURE(launchAndRest, japanese, "serpentine --language ja")->Apply(fiveTimes);
BENCHMARK_CAPTURE(launchAndRest, chinese, "serpentine --language zh_CN")->Apply(fiveTimes);
BENCHMARK_CAPTURE(launchAndRest, gems, "serpentine --game gems --mode zen")->Apply(fiveTimes);
BENCHMARK_CAPTURE(launchAndRest, snake, "serpentine --game snake --mode classic")->Apply(fiveTimes);
BENCHMARK_CAPTURE(compareEngine, none, "none")->Iterations(21)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(compareEngine, full, "full")->Iterations(21)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(compareSolver, shipped, "resources/boards/puzzles")
    ->Iterations(21)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(compareSolver, samples, "tests/data/gems/bpz")
    ->Iterations(21)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(compareHardPuzzles, elapsed, elapsedTime)
    ->Name("compareSolver/hard")
    ->Apply(fiveTimes);
BENCHMARK_CAPTURE(compareHardPuzzles, processor, processorTimeOfChildren)
    ->Name("compareSolver/hard_processor")
    ->Apply(fiveTimes);
BENCHMARK(solverMemory)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(launchAgainstKDiamond)->Iterations(41)->Unit(benchmark::kSecond);
BENCHMARK(compareLaunch)->Iterations(101)->Unit(benchmark::kSecond);
BENCHMARK(compareLaunchWithScores)->Iterations(101)->Unit(benchmark::kSecond);

} // namespace
} // namespace serpentine
