#include "app/cli/commands.h"
#include "resources/files/file_access.h"
#include "resources/files/share_warnings.h"
#include "resources/files/shared_games.h"

#include <QDir>
#include <QJsonArray>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace serpentine::cli {
namespace {

/// The desktop program draws the picture, without a window. So this one needs no graphics
/// libraries.
WriteResult drawPicture(const Invocation& call, const Code& code, const QString& draft) {
    const QDir here(QCoreApplication::applicationDirPath());
    const QString program = QStandardPaths::findExecutable(
        "serpentine", {here.path(), here.filePath("serpentine.app/Contents/MacOS")});
    if (program.isEmpty())
        return Cli::tr(
            "Pictures are drawn by the program “serpentine”, which is not in the same folder.");
    const QTemporaryDir folder;
    const QString source = folder.filePath("code.txt");
    if (auto written =
            folder.isValid() ? writeText(source, code.text.toStdString()) : folder.errorString();
        !written)
        return written;
    QStringList arguments{"--data-dir", folder.path(), "--language", call.text("language"),
                          "--picture",  draft,         source};
#ifndef Q_OS_WIN // Windows always has a screen, and only that platform finds its fonts.
    arguments << "-platform" << "offscreen";
#endif
    QProcess painter;
    painter.start(program, arguments);
    if (painter.waitForFinished(-1) && painter.exitStatus() == QProcess::NormalExit &&
        painter.exitCode() == 0)
        return {};
    const QString cause =
        QString::fromUtf8(painter.readAllStandardError()).trimmed().section(u'\n', -1);
    return cause.isEmpty() ? painter.errorString() : cause.section(": ", 1);
}

Status share(const Invocation& call) {
    const QString path = call.operands(1).first();
    const QString picture = call.text("picture");
    if (call.has("picture")) {
        if (!hasSuffix(picture, u"png"))
            call.refuse(Cli::tr("The name of the picture must end in “.png”."));
        protectInput(path, picture);
        call.protectOutput(picture);
    }
    Code code;
    QStringList warnings;
    if (fileHoldsGames(path)) {
        code = orFail(path, resultCode(orFail(path, openGames(path))));
    } else {
        const BoardOrPack content = orFail(path, openBoardOrPack(path)).content;
        code = orFail(path, shareCode(content));
        warnings = warningsBeforeSharing(content);
    }

    QJsonObject facts{
        {"file", path}, {"code", code.text}, {"warnings", QJsonArray::fromStringList(warnings)}};
    if (call.has("picture")) {
        orFail(picture, replaceFile(picture, std::bind_front(drawPicture, std::cref(call), code)));
        facts["picture"] = picture;
    }
    for (const QString& warning : std::as_const(warnings))
        complain(about(path, warning));
    call.report(facts, {code.text});
    return Status::Yes;
}

} // namespace

Command shareCommand() {
    return {.name = "share",
            .summary = Cli::tr("Print a board, a pack or a replay as one line, for a chat."),
            .operands = "FILE",
            .details =
                Cli::tr("Every command finds the code again in a message or in the picture."),
            .options = {{"picture", Cli::tr("Also save a PNG picture that carries it."), "OUT"},
                        forceOption()},
            .run = share};
}

} // namespace serpentine::cli
