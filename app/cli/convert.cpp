#include "app/cli/commands.h"
#include "resources/files/board_file.h"
#include "resources/files/file_types.h"
#include "resources/files/file_writing.h"

#include <QJsonArray>

namespace serpentine::cli {
namespace {

Status convert(const Invocation& call) {
    const QStringList paths = call.operands(2);
    const QString& source = paths[0];
    const QString& target = paths[1];
    const OpenedFile opened = orFail(source, openBoardOrPack(source));
    if (opened.imported)
        protectInput(source, target);
    call.protectOutput(target, std::bind_front(isSameFile, source, target));
    orFail(target, isSameFile(source, target) ? updateBoard(opened.content, target)
                                              : saveBoard(opened.content, target));

    QStringList lines;
    for (const QString& note : opened.notes)
        lines += about(source, note);
    call.report({{"file", target}, {"notes", QJsonArray::fromStringList(opened.notes)}},
                lines << about(target, Cli::tr("Saved.")));
    return Status::Yes;
}

QString conversions() {
    QStringList lines;
    for (const FileFormat& target : fileFormats()) {
        if (target.foreign || !target.parseBoard)
            continue;
        QStringList sources;
        for (const FileFormat& source : fileFormats())
            if (source.game == target.game)
                sources << "*." + suffixOf(source);
        lines << Cli::tr("OUT is %1 if IN is one of these: %2")
                     .arg("*." + suffixOf(target), sources.join(u' '));
    }
    lines << Cli::tr(
        "IN may also be a pack, or a message with the text or the code of any of these.");
    return lines.join(u'\n');
}

} // namespace

Command convertCommand() {
    return {.name = "convert",
            .summary = Cli::tr("Save a board in Serpentine's own format."),
            .operands = "IN OUT",
            .details = conversions(),
            .options = {forceOption()},
            .run = convert};
}

} // namespace serpentine::cli
