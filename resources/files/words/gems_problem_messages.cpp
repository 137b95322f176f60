#include "resources/files/words/gems_messages.h"
#include "resources/files/words/message_values.h"

#include <QCoreApplication>
#include <QLocale>

namespace serpentine {
namespace {

using GemsCode = gems::ProblemCode;

struct GemsProblems {
    Q_DECLARE_TR_FUNCTIONS(GemsProblems)

public:
    static QString words(const gems::Problem& problem);
    static QString shortage(gems::Colour colour);
    static QString fix(GemsCode code);
};

QString GemsProblems::words(const gems::Problem& problem) {
    const auto count = static_cast<int>(problem.cells.size());
    const QString cell = firstCellName(problem.cells);
    const auto number = [&problem](std::size_t index) {
        return QLocale().toString(problem.values.at(index));
    };
    const auto target = [&problem] {
        return nameOf(static_cast<gems::Target>(problem.values.at(0)));
    };
    switch (problem.code) {
    case GemsCode::ReadyLines:
        return tr("Gems already form a line at %1, and will go before the first move.").arg(cell);
    case GemsCode::FloatingPieces:
        return tr("%n piece(s) at %1 will fall before the first move.", nullptr, count).arg(cell);
    case GemsCode::NoPieces: return tr("There are no pieces to play with.");
    case GemsCode::NoFirstMove: return tr("There is no first move.");
    case GemsCode::GoalAlreadyMet: return tr("The goal is met before the first move.");
    case GemsCode::ClearWithRefill: return tr("A board that refills can never be emptied.");
    case GemsCode::StrandedPieces:
        return tr("%n piece(s) at %1 can never be removed.", nullptr, count).arg(cell);
    case GemsCode::TooFewGems:
        return shortage(static_cast<gems::Colour>(problem.values.at(0))).arg(number(1), number(2));
    case GemsCode::ScoreOutOfReach:
        return tr("The goal is a score of %1, but these pieces cannot make more than %2.")
            .arg(number(0), number(1));
    case GemsCode::UnseededPuzzle:
        return tr("Some gems get random colours, so the puzzle is different each time.");
    case GemsCode::TargetMissing:
        return tr("The goal asks for something that the board does not have: %1.").arg(target());
    case GemsCode::TargetOutOfReach:
        if (problem.values.at(0) == static_cast<int>(gems::Target::Relics))
            return tr("The relic at %1 can never come down: nothing can remove what is under it.")
                .arg(cell);
        return tr("The goal cannot be reached. Nothing can ever clear this at %1: %2.")
            .arg(cell, target());
    }
    return {};
}

QString GemsProblems::shortage(gems::Colour colour) {
    using enum gems::Colour;
    switch (colour) {
    case Red: return tr("Too few red gems: the goal needs %1, and the board has %2.");
    case Yellow: return tr("Too few yellow gems: the goal needs %1, and the board has %2.");
    case Blue: return tr("Too few blue gems: the goal needs %1, and the board has %2.");
    case Green: return tr("Too few green gems: the goal needs %1, and the board has %2.");
    case Purple: return tr("Too few purple gems: the goal needs %1, and the board has %2.");
    case White: return tr("Too few white gems: the goal needs %1, and the board has %2.");
    case Orange: return tr("Too few orange gems: the goal needs %1, and the board has %2.");
    }
    return {};
}

QString GemsProblems::fix(GemsCode code) {
    switch (code) {
    case GemsCode::ReadyLines: return tr("Break the lines");
    case GemsCode::FloatingPieces: return tr("Drop the pieces");
    case GemsCode::GoalAlreadyMet: return tr("Remove the goal");
    case GemsCode::ClearWithRefill: return tr("Turn refill off");
    case GemsCode::StrandedPieces: return tr("Erase the pieces");
    case GemsCode::TooFewGems: return tr("Make it reachable");
    case GemsCode::ScoreOutOfReach: return tr("Turn refill on");
    case GemsCode::UnseededPuzzle: return tr("Set a game number");
    case GemsCode::TargetMissing: return tr("Take it out of the goal");
    case GemsCode::TargetOutOfReach: return tr("Take it off the board");
    case GemsCode::NoPieces:
    case GemsCode::NoFirstMove: break;
    }
    return {};
}

} // namespace

QString nameOf(gems::Colour colour) {
    //: The colours stand alone, after a colon, and in "%1 gem".
    return QStringList{GemsProblems::tr("red"),    GemsProblems::tr("yellow"),
                       GemsProblems::tr("blue"),   GemsProblems::tr("green"),
                       GemsProblems::tr("purple"), GemsProblems::tr("white"),
                       GemsProblems::tr("orange")}
        .at(static_cast<int>(colour));
}

QString nameOf(gems::Target target) {
    using enum gems::Target;
    switch (target) {
    case Ice: return GemsProblems::tr("ice");
    case Chains: return GemsProblems::tr("chains");
    case Crates: return GemsProblems::tr("crates");
    case Moss: return GemsProblems::tr("moss");
    case Relics: return GemsProblems::tr("relics");
    case Rocks: return GemsProblems::tr("rocks");
    case Treasure: return GemsProblems::tr("treasure");
    }
    return {};
}

QString describe(const gems::Problem& problem) {
    return GemsProblems::words(problem);
}

QString fixLabel(const gems::Problem& problem) {
    return GemsProblems::fix(problem.code);
}

} // namespace serpentine
