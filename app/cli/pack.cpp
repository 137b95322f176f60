#include "app/cli/commands.h"
#include "core/base/limits.h"
#include "resources/files/board_file.h"
#include "resources/files/file_writing.h"

#include <QJsonObject>

namespace serpentine::cli {
namespace {

void takeText(const Invocation& call, const QString& option, std::string& heading) {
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
            pack.boards = std::exchange(pack, *own).boards;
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
    takeText(call, "title", pack.title);
    takeText(call, "author", pack.author);
    takeText(call, "greeting", pack.note);
    takeText(call, "closing", pack.closing);
    if (call.has("scenery"))
        pack.scenery = call.choice<Landscape>("scenery", landscapeNames);
    pack.unlocks = pack.unlocks || call.has("unlock");
    const auto boards = static_cast<int>(pack.boards.size());
    orFail(target,
           (extends ? updateBoard : saveBoard)(titledAfter(target, std::move(pack)), target));
    call.report({{"file", target}, {"boards", boards}},
                {about(target, Cli::tr("Saved a pack of %n board(s).", nullptr, boards))});
    return Status::Yes;
}

} // namespace

Command packCommand() {
    return {
        .name = "pack",
        .summary = Cli::tr("Put boards of either game into one pack, in order."),
        .operands = "OUT FILE...",
        .details = Cli::tr(
            "A FILE may be a pack too. To add boards to a pack, name it as OUT and as a FILE."),
        .options = {{"title", Cli::tr("The pack's title (default: the name of OUT)."), "TEXT"},
                    {"author", Cli::tr("Who made it."), "TEXT"},
                    {"greeting", Cli::tr("What the player reads first."), "TEXT"},
                    {"closing", Cli::tr("What the player reads after the last board."), "TEXT"},
                    {"scenery", Cli::tr("The place behind the boards, such as harbour."), "NAME"},
                    {"unlock", Cli::tr("Open each board only when the one before is won.")},
                    forceOption()},
        .run = makePack};
}

} // namespace serpentine::cli
