#include "core/gems/search/fill.h"
#include "core/gems/search/repair.h"
#include "resources/files/words/gems_messages.h"

#include <QCoreApplication>
#include <QLocale>

namespace serpentine {
namespace {

struct PuzzleMessages {
    Q_DECLARE_TR_FUNCTIONS(PuzzleMessages)
};

} // namespace

QString simpleCauses(const gems::Design& puzzle) {
    QStringList counts;
    for (const auto [colour, count] : gems::scarceColours(puzzle))
        counts << PuzzleMessages::tr("%1 has only %2").arg(nameOf(colour)).arg(count);
    if (counts.isEmpty())
        return {};
    return PuzzleMessages::tr("A line takes three gems of a colour, but %1.")
        .arg(QLocale().createSeparatedList(counts));
}

QString whyNotFilled(const gems::Design& puzzle, int moves) {
    if (std::ranges::count(puzzle.cells, gems::Kind::Dealt, &gems::Piece::kind) == 0)
        return PuzzleMessages::tr("It has no ? squares to colour.");
    if (puzzle.moveLimit > 0 && moves > puzzle.moveLimit)
        return PuzzleMessages::tr("Its own limit is %n move(s).", nullptr, puzzle.moveLimit);
    if (const int most = gems::mostMovesIn(puzzle); moves > most)
        return PuzzleMessages::tr("This shape can be filled for %n move(s) at the most.", nullptr,
                                  most);
    return PuzzleMessages::tr(
        "No colouring was found that takes exactly %n move(s). Try another number.", nullptr,
        moves);
}

} // namespace serpentine
