#include "core/gems/search/fill.h"
#include "core/gems/search/repair.h"
#include "resources/files/words/gems_messages.h"
#include "resources/files/words/prose.h"

#include <QCoreApplication>

namespace serpentine {
namespace {

struct PuzzleMessages {
    Q_DECLARE_TR_FUNCTIONS(PuzzleMessages)
};

} // namespace

QString scarcityIn(const gems::Design& puzzle) {
    QStringList counts;
    for (const auto [colour, count] : gems::scarceColours(puzzle))
        counts << Prose::labelled(nameOf(colour), QLocale().toString(count));
    if (counts.isEmpty())
        return {};
    //: %1 is a list of colours with their numbers, such as "red: 2, blue: 1".
    return PuzzleMessages::tr("A line takes three gems of a colour, and some have fewer (%1).")
        .arg(Prose::list(counts));
}

QString provedCauses(const gems::Design& puzzle) {
    QStringList causes;
    for (const gems::Problem& problem : gems::findProblems(puzzle))
        if (gems::rulesOutTheGoal(problem))
            causes << describe(problem);
    causes << scarcityIn(puzzle);
    return Prose::paragraph(causes);
}

QString whyNotFilled(const gems::Design& puzzle, int moves) {
    if (std::ranges::count(puzzle.cells, gems::Kind::Dealt, &gems::Piece::kind) == 0)
        return PuzzleMessages::tr("It has no ? squares to colour.");
    if (puzzle.moveLimit > 0 && moves > puzzle.moveLimit)
        return PuzzleMessages::tr("Its own limit is %n move(s).", nullptr, puzzle.moveLimit);
    if (const int most = gems::mostMovesIn(puzzle); std::max(moves, 1) > most)
        return PuzzleMessages::tr("This shape can be filled for %n move(s) at the most.", nullptr,
                                  most);
    gems::Design shape = puzzle;
    shape.seed.reset(); // With a seed, the checks would judge the colours that it deals.
    for (const gems::Problem& problem : gems::findProblems(shape))
        if (gems::rulesOutTheGoal(problem))
            return describe(problem);
    if (moves == 0)
        return PuzzleMessages::tr("No colours were found that make this shape solvable.");
    return PuzzleMessages::tr(
        "No colouring was found that takes exactly %n move(s). Try another number.", nullptr,
        moves);
}

QString levelNotFound(Difficulty wanted) {
    return QStringList{PuzzleMessages::tr("No easy puzzle was found for this shape."),
                       PuzzleMessages::tr("No medium puzzle was found for this shape."),
                       PuzzleMessages::tr("No hard puzzle was found for this shape.")}
        .at(static_cast<int>(wanted));
}

} // namespace serpentine
