#include "app/cli/commands.h"
#include "app/cli/each_board.h"
#include "core/gems/rules/game.h"
#include "resources/files/board_file.h"
#include "resources/files/file_types.h"
#include "resources/files/words/gems_messages.h"
#include "resources/files/words/prose.h"
#include "resources/files/words/snake_messages.h"

#include <QJsonArray>

#include <algorithm>

namespace serpentine::cli {
namespace {

struct Findings {
    QJsonObject facts;
    QString summary;
    QStringList problems;
    bool playable = false;
};

template <typename Problem>
QStringList described(const std::vector<Problem>& problems) {
    QStringList lines;
    for (const Problem& problem : problems)
        lines += describe(problem);
    return lines;
}

Findings inspect(const gems::Design& design) {
    const Size size = design.cells.size();
    const auto problems = gems::findProblems(design);
    return {{{"game", "gems"}, {"width", size.width}, {"height", size.height}},
            Cli::tr("A Gems board of %1×%2.").arg(size.width).arg(size.height),
            described(problems),
            gems::Game(oldestRulesFor(design), design, 0).status() == gems::Status::Playing &&
                std::ranges::none_of(problems, gems::rulesOutTheGoal)};
}

Findings inspect(const snake::Arena& arena) {
    const Size size = arena.tiles.size();
    const auto walls = static_cast<int>(std::ranges::count(arena.tiles, snake::Tile::Wall));
    const auto starts = static_cast<int>(arena.starts.size());
    return {{{"game", "snake"},
             {"width", size.width},
             {"height", size.height},
             {"walls", walls},
             {"starts", starts}},
            Cli::tr("A Snake arena of %1×%2 with %n start(s).", nullptr, starts)
                .arg(size.width)
                .arg(size.height),
            described(snake::findProblems(arena)),
            snake::isPlayable(arena)};
}

Status checkBoard(const Subject& subject) {
    auto [facts, summary, problems, playable] =
        std::visit([](const auto& board) { return inspect(board); }, subject.board);
    facts["title"] = boardTitle(subject.board);
    facts["playable"] = playable;
    facts["problems"] = QJsonArray::fromStringList(problems);
    facts["notes"] = QJsonArray::fromStringList(subject.notes);
    const QString verdict = playable ? Cli::tr("It is playable.") : Cli::tr("It is not playable.");
    subject.report(facts, Prose::paragraph({summary, verdict}), subject.notes + problems);
    return playable ? Status::Yes : Status::No;
}

} // namespace

Command checkCommand() {
    return {
        .name = "check",
        .summary = Cli::tr("Say whether boards can be played, and what is wrong with them."),
        .operands = "FILE...",
        .details =
            Cli::tr("It reads these files: %1").arg(patternsOf(Files::BoardsAndPacks).join(u' ')) +
            '\n' +
            Cli::tr("The exit status is 1 if a board cannot be started or its goal is plainly "
                    "out\nof reach."),
        .run = [](const Invocation& call) { return forEachBoard(call, checkBoard); }};
}

} // namespace serpentine::cli
