#include "app/cli/commands.h"
#include "app/cli/progress.h"
#include "core/base/table.h"
#include "core/gems/search/fill.h"
#include "core/gems/search/repair.h"
#include "resources/files/board_file.h"
#include "resources/files/file_writing.h"
#include "resources/files/words/gems_messages.h"
#include "resources/files/words/prose.h"

#include <QJsonArray>
#include <QJsonObject>

namespace serpentine::cli {
namespace {

/// Reads a puzzle from IN, and writes the filled or repaired puzzle to OUT.
class PuzzleTask {
public:
    explicit PuzzleTask(const Invocation& call)
        : call_(call), source_(call.operands(2).first()), target_(call.operands(2).last()) {
        const OpenedBoard opened = orFail(source_, openBoard(source_));
        if (opened.imported)
            protectInput(source_, target_);
        const auto* design = std::get_if<gems::Design>(&opened.board);
        const auto puzzle = design ? gems::asPuzzle(*design) : std::nullopt;
        if (!puzzle)
            throw Failure{about(
                source_, Cli::tr("It is not a Gems puzzle: its goal must be to clear the board."))};
        puzzle_ = *puzzle;
        // A wrong name for OUT is refused before the search.
        call.protectOutput(target_, std::bind_front(isSameFile, source_, target_));
        orFail(target_, updatedText(AnyBoard(puzzle_), target_));
    }

    const gems::Design& puzzle() const { return puzzle_; }

    Status save(const gems::Design& better, QJsonObject facts, const QString& words) const {
        orFail(target_,
               (isSameFile(source_, target_) ? updateBoard : saveBoard)(AnyBoard(better), target_));
        facts["file"] = target_;
        facts["found"] = true;
        call_.report(facts, {about(target_, words)});
        return Status::Yes;
    }

    Status giveUp(const QString& words) const {
        call_.report({{"file", source_}, {"found", false}, {"message", words}},
                     {about(source_, words)});
        return Status::No;
    }

private:
    const Invocation& call_;
    QString source_;
    QString target_;
    gems::Design puzzle_;
};

template <typename Search>
auto withProgress(const Search& search) {
    const Progress progress(Cli::tr("Searching…"));
    return search();
}

gems::FillWish wishOf(const Invocation& call) {
    gems::FillWish wish;
    if (call.has("difficulty"))
        wish.difficulty = call.choice<Difficulty>("difficulty", difficultyNames);
    if (call.has("moves") || !wish.difficulty)
        wish.moves = call.count("moves", 1, std::numeric_limits<int>::max());
    wish.seed = call.number("seed");
    return wish;
}

Status fillShape(const Invocation& call) {
    const gems::FillWish wish = wishOf(call);
    const PuzzleTask task(call);
    const auto filled = withProgress([&] { return gems::filledPuzzle(task.puzzle(), wish); });
    if (!filled)
        return task.giveUp(whyNotFilled(task.puzzle(), wish.moves));
    if (wish.difficulty && wish.difficulty != filled->difficulty)
        return task.giveUp(levelNotFound(*wish.difficulty));
    return task.save(
        filled->puzzle,
        {{"moves", filled->moves},
         {"shortest", filled->shortest},
         {"difficulty", QString::fromUtf8(table::rowOf(difficultyNames, filled->difficulty))}},
        Cli::tr("Saved a puzzle of %n move(s).", nullptr, filled->moves));
}

Status repairPuzzle(const Invocation& call) {
    const PuzzleTask task(call);
    const auto repair = withProgress([&] { return gems::repairedPuzzle(task.puzzle()); });
    const QString causes = provedCauses(task.puzzle());
    if (!repair)
        return task.giveUp(Prose::paragraph(
            {Cli::tr("No recolouring was found that makes it solvable."), causes}));
    QStringList cells;
    for (const Cell cell : repair->cells)
        cells << QString::fromStdString(cellName(cell));
    const QString words =
        cells.isEmpty()
            ? Cli::tr("It was solvable already.")
            : Prose::paragraph({causes, Cli::tr("It is solvable with %n gem(s) recoloured: %1",
                                                nullptr, static_cast<int>(cells.size()))
                                            .arg(cells.join(u' '))});
    return task.save(repair->puzzle,
                     {{"changed", cells.size()}, {"cells", QJsonArray::fromStringList(cells)}},
                     words);
}

} // namespace

Command fillCommand() {
    return {
        .name = "fill",
        .summary = Cli::tr("Colour the ? cells of a shape to make a Gems puzzle."),
        .operands = "IN OUT --moves N",
        .details = Cli::tr("Every other cell stays as it is. The exit status is 1, and nothing is "
                           "written,\nif no puzzle is found."),
        .options = {{"moves", Cli::tr("The length of the shortest solution."), "N"},
                    {"difficulty",
                     Cli::tr("easy, medium or hard. With this, --moves may be left out."), "LEVEL"},
                    {"seed", Cli::tr("Another seed gives another puzzle (default: 1)."), "S", "1"},
                    forceOption()},
        .run = fillShape};
}

Command repairCommand() {
    return {.name = "repair",
            .summary = Cli::tr("Recolour a few gems to make an impossible puzzle solvable."),
            .operands = "IN OUT",
            .details = Cli::tr("The exit status is 1, and nothing is written, if no way is found."),
            .options = {forceOption()},
            .run = repairPuzzle};
}

} // namespace serpentine::cli
