#include "app/cli/commands.h"
#include "resources/files/board_file.h"

#include <QJsonArray>

namespace serpentine::cli {
namespace {

Status convert(const Invocation& call) {
    const QStringList paths = call.operands(2);
    const QString& source = paths[0];
    const QString& target = paths[1];
    const OpenedBoard opened = orFail(source, openBoard(source));
    orFail(target, saveBoard(opened.board, target));

    QStringList lines;
    for (const QString& note : opened.notes)
        lines += about(source, note);
    call.report({{"file", target}, {"notes", QJsonArray::fromStringList(opened.notes)}},
                lines << about(target, Cli::tr("Saved.")));
    return Status::Yes;
}

} // namespace

Command convertCommand() {
    return {.name = "convert",
            .summary = Cli::tr("Save a board in Serpentine's own format."),
            .operands = "IN OUT",
            .details = Cli::tr("IN is a .bpz or .gems file, which gives a .gems file, or a .gnl, "
                               ".nsnake or\n.arena file, which gives an .arena file."),
            .run = convert};
}

} // namespace serpentine::cli
