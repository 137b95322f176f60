#pragma once

#include "app/cli/invocation.h"

namespace serpentine::cli {

struct Command {
    QString name;
    QString summary;  ///< One line, for the list of commands.
    QString operands; ///< As the usage line shows them.
    QString details;  ///< What the command's own help adds.
    QList<QCommandLineOption> options;
    Status (*run)(const Invocation&) = nullptr;
};

Command checkCommand();
Command solveCommand();
Command convertCommand();
Command generateCommand();
Command fillCommand();
Command repairCommand();
Command shareCommand();
Command packCommand();
Command autoplayCommand();
Command rateCommand();
Command verifyCommand();
Command scoresCommand();
Command hostCommand();
Command joinCommand();

} // namespace serpentine::cli
