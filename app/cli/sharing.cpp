#include "app/cli/commands.h"
#include "core/base/limits.h"
#include "resources/files/board_file.h"
#include "resources/files/file_writing.h"

#include <QJsonObject>

namespace serpentine::cli {
namespace {

Status share(const Invocation& call) {
    const QString path = call.operands(1).first();
    const QString code = orFail(path, shareCode(orFail(path, openBoardOrPack(path)).content)).text;
    call.report({{"file", path}, {"code", code}}, {code});
    return Status::Yes;
}

void takeHeading(const Invocation& call, const QString& option, std::string& heading) {
    const std::string text = call.text(option).simplified().toStdString();
    if (characterCount(text) > limits::textCharacters)
        call.refuse(Cli::tr("--%1 is longer than the limit of %2 characters.")
                        .arg(option)
                        .arg(limits::textCharacters));
    if (call.has(option))
        heading = text;
}

Status makePack(const Invocation& call) {
    if (call.operands().size() < 2)
        call.refuse(Cli::tr("An argument is missing."));
    const QString target = call.operands().first();
    Pack pack;
    bool extends = false;
    for (const QString& path : call.operands().sliced(1)) {
        const OpenedFile opened = orFail(path, openBoardOrPack(path));
        const auto* own = opened.imported ? nullptr : std::get_if<Pack>(&opened.content);
        if (own && isSameFile(path, target)) {
            pack = {own->title, own->author, own->unlocks, std::move(pack.boards)};
            extends = true;
        } else {
            protectInput(path, target);
        }
        const BoardOrPack titled = titledAfter(path, opened.content);
        std::ranges::copy(boardsIn(titled), std::back_inserter(pack.boards));
        if (pack.boards.size() > limits::packBoards)
            break; // Saving refuses a pack this large, so the rest need not be read.
    }
    call.protectOutput(target, [extends] { return extends; });
    takeHeading(call, "title", pack.title);
    takeHeading(call, "author", pack.author);
    pack.unlocks = pack.unlocks || call.has("unlock");
    const auto boards = static_cast<int>(pack.boards.size());
    orFail(target,
           (extends ? updateBoard : saveBoard)(titledAfter(target, std::move(pack)), target));
    call.report({{"file", target}, {"boards", boards}},
                {about(target, Cli::tr("Saved a pack of %n board(s).", nullptr, boards))});
    return Status::Yes;
}

} // namespace

Command shareCommand() {
    return {.name = "share",
            .summary = Cli::tr("Print a board or a pack as one line, for a chat."),
            .operands = "FILE",
            .details = Cli::tr(
                "Every command finds the code again in a message, and convert saves it as a file."),
            .run = share};
}

Command packCommand() {
    return {.name = "pack",
            .summary = Cli::tr("Put boards of either game into one pack, in order."),
            .operands = "OUT FILE...",
            .details = Cli::tr(
                "A FILE may be a pack too. To add boards to a pack, name it as OUT and as a FILE."),
            .options = {{"title", Cli::tr("The pack's title (default: the name of OUT)."), "TEXT"},
                        {"author", Cli::tr("Who made it."), "TEXT"},
                        {"unlock", Cli::tr("Open each board only when the one before is won.")},
                        forceOption()},
            .run = makePack};
}

} // namespace serpentine::cli
