#include "app/cli/commands.h"
#include "app/cli/progress.h"
#include "core/gems/search/generator.h"
#include "resources/files/board_file.h"

namespace serpentine::cli {
namespace {

using gems::Design;

Design newPuzzle(const gems::Rules& rules, int moves, quint64 seed) {
    const Progress progress(Cli::tr("Generating…"));
    Design design = gems::generatePuzzle(rules, moves, seed).value();
    design.title = Cli::tr("Puzzle %1-%2").arg(moves).arg(seed).toStdString();
    return design;
}

Status generate(const Invocation& call) {
    const QString path = call.operands(1).first();
    const int moves = call.count("moves", gems::fewestPuzzleMoves, gems::mostPuzzleMoves);
    const quint64 seed = call.number("seed");
    const int version = call.count("rules", 1, gems::rulebook.back().version);
    call.protectOutput(path);
    orFail(path, saveBoard(newPuzzle(gems::rulebook[version - 1], moves, seed), path));
    call.report({{"file", path}, {"moves", moves}},
                {about(path, Cli::tr("Saved a puzzle of %n move(s).", nullptr, moves))});
    return Status::Yes;
}

} // namespace

Command generateCommand() {
    return {.name = "generate",
            .summary = Cli::tr("Make a Gems puzzle whose shortest solution has a given length."),
            .operands = "--moves N --seed S OUT",
            .details = Cli::tr("The same length, seed and rules always give the same puzzle."),
            .options = {{"moves",
                         Cli::tr("The length, from %1 to %2.")
                             .arg(gems::fewestPuzzleMoves)
                             .arg(gems::mostPuzzleMoves),
                         "N"},
                        {"seed", Cli::tr("Any whole number from 0."), "S"},
                        {"rules", Cli::tr("The version of the rules (default: the newest)."), "N",
                         QString::number(gems::rulebook.back().version)},
                        forceOption()},
            .run = generate};
}

} // namespace serpentine::cli
