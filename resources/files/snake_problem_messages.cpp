#include "resources/files/message_values.h"
#include "resources/files/messages.h"

#include <QCoreApplication>

namespace serpentine {
namespace {

using SnakeCode = snake::Problem::Code;

struct SnakeProblems {
    Q_DECLARE_TR_FUNCTIONS(SnakeProblems)

public:
    static QString words(const snake::Problem& problem);
    static QString fix(SnakeCode code);
};

QString SnakeProblems::words(const snake::Problem& problem) {
    const QString a = valueAt(problem.values, 0);
    const QString cell = firstCellName(problem.cells);
    switch (problem.code) {
    case SnakeCode::NoStart: return tr("There is no start for a snake.");
    case SnakeCode::StartCovered:
        return tr("Start %1, at %2, is on a wall, a portal or another start.").arg(a, cell);
    case SnakeCode::PortalWithoutExit: return tr("The portal at %1 has no exit.").arg(cell);
    case SnakeCode::NoRoomForFruit: return tr("There is no cell where fruit can appear.");
    case SnakeCode::StartFacesWall: return tr("Start %1, at %2, faces a wall.").arg(a, cell);
    case SnakeCode::PortalCovered:
        return tr("The portal at %1 is on a wall or another portal.").arg(cell);
    case SnakeCode::PortalExitBlocked:
        return tr("The exit of the portal at %1 is blocked.").arg(cell);
    case SnakeCode::UnreachableRegion:
        return tr("%Ln cell(s) at %1 cannot be reached.", nullptr, a.toInt()).arg(cell);
    case SnakeCode::FirstFruitUnreachable:
        return tr("The first fruit, at %1, is not on a free cell that a snake can reach.")
            .arg(cell);
    case SnakeCode::GoalTooHigh:
        return tr("The fruit goal is %1, but there is room for only %2.")
            .arg(a, valueAt(problem.values, 1));
    }
    return {};
}

QString SnakeProblems::fix(SnakeCode code) {
    switch (code) {
    case SnakeCode::NoStart: return tr("Add a start");
    case SnakeCode::StartCovered: return tr("Clear the clash");
    case SnakeCode::StartFacesWall: return tr("Turn the start");
    case SnakeCode::PortalWithoutExit:
    case SnakeCode::PortalCovered: return tr("Remove the portal");
    case SnakeCode::PortalExitBlocked: return tr("Open the exit");
    case SnakeCode::UnreachableRegion: return tr("Fill with wall");
    case SnakeCode::FirstFruitUnreachable: return tr("Remove the fruit");
    case SnakeCode::GoalTooHigh: return tr("Lower the goal");
    case SnakeCode::NoRoomForFruit: break;
    }
    return {};
}

} // namespace

QString describe(const snake::Problem& problem) {
    return SnakeProblems::words(problem);
}

QString fixLabel(const snake::Problem& problem) {
    return SnakeProblems::fix(problem.code);
}

} // namespace serpentine
