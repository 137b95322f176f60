#include "editor/files/message_values.h"
#include "editor/files/messages.h"

#include <QCoreApplication>

namespace serpentine {
namespace {

using Code = snake::Problem::Code;

struct SnakeProblems {
    Q_DECLARE_TR_FUNCTIONS(SnakeProblems)

public:
    static QString words(const snake::Problem& problem);
    static QString fix(Code code);
};

QString SnakeProblems::words(const snake::Problem& problem) {
    const QString a = valueAt(problem.values, 0);
    const QString cell = firstCellName(problem.cells);
    switch (problem.code) {
    case Code::NoStart: return tr("There is no start for a snake.");
    case Code::StartCovered:
        return tr("Start %1, at %2, is on a wall, a portal or another start.").arg(a, cell);
    case Code::PortalWithoutExit: return tr("The portal at %1 has no exit.").arg(cell);
    case Code::NoRoomForFruit: return tr("There is no cell where fruit can appear.");
    case Code::StartFacesWall: return tr("Start %1, at %2, faces a wall.").arg(a, cell);
    case Code::PortalCovered:
        return tr("The portal at %1 is on a wall or another portal.").arg(cell);
    case Code::PortalExitBlocked: return tr("The exit of the portal at %1 is blocked.").arg(cell);
    case Code::UnreachableRegion:
        return tr("%Ln cell(s) at %1 cannot be reached.", nullptr, a.toInt()).arg(cell);
    case Code::FirstFruitUnreachable:
        return tr("The first fruit, at %1, is not on a free cell that a snake can reach.")
            .arg(cell);
    case Code::GoalTooHigh:
        return tr("The fruit goal is %1, but there is room for only %2.")
            .arg(a, valueAt(problem.values, 1));
    }
    return {};
}

QString SnakeProblems::fix(Code code) {
    switch (code) {
    case Code::NoStart: return tr("Add a start");
    case Code::StartCovered: return tr("Clear the clash");
    case Code::StartFacesWall: return tr("Turn the start");
    case Code::PortalWithoutExit:
    case Code::PortalCovered: return tr("Remove the portal");
    case Code::PortalExitBlocked: return tr("Open the exit");
    case Code::UnreachableRegion: return tr("Fill with wall");
    case Code::FirstFruitUnreachable: return tr("Remove the fruit");
    case Code::GoalTooHigh: return tr("Lower the goal");
    case Code::NoRoomForFruit: break;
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
