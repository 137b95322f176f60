#include "resources/files/words/message_values.h"
#include "resources/files/words/snake_messages.h"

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
    case SnakeCode::NoRoomForFruit: return tr("There is no square where fruit can appear.");
    case SnakeCode::StartFacesWall: return tr("Start %1, at %2, faces a wall.").arg(a, cell);
    case SnakeCode::PortalCovered:
        return tr("The portal at %1 is on a wall or another portal.").arg(cell);
    case SnakeCode::PortalExitBlocked:
        return tr("The exit of the portal at %1 is blocked.").arg(cell);
    case SnakeCode::UnreachableRegion:
        return tr("%Ln square(s) at %1 cannot be reached.", nullptr, a.toInt()).arg(cell);
    case SnakeCode::FirstFruitUnreachable:
        return tr("The fruit at %1 is not on a free square that a snake can reach.").arg(cell);
    case SnakeCode::GoalTooHigh:
        return tr("The fruit goal is %1, but there is room for only %2.")
            .arg(a, valueAt(problem.values, 1));
    case SnakeCode::DeadEnds:
        return tr("Fruit may fall in a dead end, as at %1, where eating it means a crash.")
            .arg(cell);
    case SnakeCode::DoorWithoutSwitch:
        return tr("No switch within reach works the door at %1.").arg(cell);
    case SnakeCode::SwitchWithoutDoor: return tr("The switch at %1 has no door to work.").arg(cell);
    case SnakeCode::DoorsShutIn:
        return tr("The doors can shut a snake in at %1, away from every switch.").arg(cell);
    case SnakeCode::PatrolStuck:
        return tr("The patrol at %1 is on something, or has nowhere to go.").arg(cell);
    case SnakeCode::ExitUnused:
        return tr("The exit at %1 does nothing, because the goal is not to get out.").arg(cell);
    case SnakeCode::ExitTooFar:
        return tr("The move limit is %1, but the way to the exit takes %2.")
            .arg(a, valueAt(problem.values, 1));
    case SnakeCode::MirrorUneven:
        return tr("The portal at %1 would stop the snake and its reflection from moving together.")
            .arg(cell);
    case SnakeCode::RivalsWithoutStarts:
        return tr("The player and the rivals need %n start(s).", nullptr, a.toInt());
    case SnakeCode::ReflectionBlocked:
        return tr("The reflection would start at %1, which is not free.").arg(cell);
    case SnakeCode::NoExit: return tr("The goal is to get out, but no exit is within reach.");
    case SnakeCode::NoStepLimit: return tr("This goal needs a move limit.");
    case SnakeCode::NoRivals: return tr("There is no rival to beat.");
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
    case SnakeCode::DeadEnds: return tr("Make it bare floor");
    case SnakeCode::SwitchWithoutDoor: return tr("Remove the switch");
    case SnakeCode::PatrolStuck: return tr("Remove the patrol");
    case SnakeCode::ExitUnused: return tr("Make it the goal");
    case SnakeCode::RivalsWithoutStarts: return tr("Add starts");
    case SnakeCode::NoStepLimit: return tr("Set a limit");
    case SnakeCode::NoRivals: return tr("Add a rival");
    case SnakeCode::NoRoomForFruit:
    case SnakeCode::DoorWithoutSwitch:
    case SnakeCode::DoorsShutIn:
    case SnakeCode::ExitTooFar:
    case SnakeCode::MirrorUneven:
    case SnakeCode::ReflectionBlocked:
    case SnakeCode::NoExit: break;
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
