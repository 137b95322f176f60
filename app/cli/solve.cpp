#include "app/cli/commands.h"
#include "app/cli/each_board.h"
#include "app/cli/progress.h"
#include "core/gems/search/solver.h"
#include "resources/files/board_file.h"
#include "resources/jobs/threaded_solver.h"

#include <QDeadlineTimer>
#include <QJsonArray>
#include <QThread>

#include <array>
#include <limits>

namespace serpentine::cli {
namespace {

using gems::Solution;

/// In the order of gems::Verdict.
constexpr std::array resultNames{"solved", "impossible", "unknown"};

qint64 allowedMilliseconds(const Invocation& call) {
    constexpr int mostSeconds = 1'000'000;
    const double seconds = call.text("seconds").toDouble();
    if (seconds > 0 && seconds <= mostSeconds)
        return qRound64(seconds * 1000);
    call.refuse(Cli::tr("--seconds must be a number above 0 and up to %1, not “%2”.")
                    .arg(QString::number(mostSeconds), call.text("seconds")));
}

Solution search(const gems::Design& design, qint64 milliseconds) {
    // The whole process keeps within 512 MiB.
    constexpr std::size_t searchBytes = std::size_t{480} << 20;

    const Progress progress(Cli::tr("Solving…"));
    const QDeadlineTimer deadline(milliseconds);
    return solveOnThreads(design,
                          {.nodes = std::numeric_limits<std::int64_t>::max(),
                           .memoryBytes = searchBytes,
                           .cancelled = [&deadline] { return deadline.hasExpired(); }},
                          QThread::idealThreadCount());
}

QString wordsFor(const Solution& solution, const QStringList& moves) {
    if (solution.verdict == gems::Verdict::Impossible)
        return Cli::tr("Impossible: no sequence of moves solves it.");
    if (solution.verdict == gems::Verdict::Unknown)
        return Cli::tr("Unknown: the time or the memory ran out first.");
    const auto count = static_cast<int>(moves.size());
    const QString words =
        solution.shortest
            ? Cli::tr("Solved in %n move(s), the fewest possible: %1", nullptr, count)
            : Cli::tr("Solved in %n move(s), not proved to be the fewest: %1", nullptr, count);
    return words.arg(moves.join(u' '));
}

Status solveBoard(const Subject& subject) {
    const auto* design = std::get_if<gems::Design>(&subject.board);
    const QString noPuzzle =
        design ? Cli::tr("Unknown: it is not a puzzle, as it refills or has another goal.")
               : Cli::tr("It is a Snake arena. Only Gems puzzles are solved.");
    if (!design && subject.place == 0)
        throw Failure{about(subject.path, noPuzzle)};
    const bool emptiable =
        design && (design->isPuzzle() || (!design->refill && design->goal == gems::Goal{}));
    const auto solution =
        emptiable ? search(*design, allowedMilliseconds(subject.call)) : Solution{};

    QStringList moves;
    for (const gems::Move move : solution.moves)
        moves += QString::fromStdString(gems::moveName(move));
    subject.report({{"result", resultNames[static_cast<std::size_t>(solution.verdict)]},
                    {"moves", QJsonArray::fromStringList(moves)},
                    {"shortest", solution.shortest}},
                   emptiable ? wordsFor(solution, moves) : noPuzzle);
    return solution.verdict == gems::Verdict::Solved ? Status::Yes : Status::No;
}

Status solveFiles(const Invocation& call) {
    // Checks the option now, so that a mistake is reported once and not for each file.
    allowedMilliseconds(call);
    return forEachBoard(call, solveBoard);
}

} // namespace

Command solveCommand() {
    return {.name = "solve",
            .summary = Cli::tr("Find the fewest moves that empty Gems puzzles."),
            .operands = "FILE...",
            .details = Cli::tr("Cells are named as in a spreadsheet, with a1 at the top left. The "
                               "exit status\nis 1 if a puzzle is impossible or was not solved in "
                               "time."),
            .options = {{"seconds", Cli::tr("The time allowed for each board (default: 60)."), "S",
                         "60"}},
            .run = solveFiles};
}

} // namespace serpentine::cli
