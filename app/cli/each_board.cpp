#include "app/cli/each_board.h"

#include "resources/files/words/prose.h"

namespace serpentine::cli {

QString Subject::name() const {
    return place == 0 ? path
                      : QStringLiteral("%1 #%2 %3")
                            .arg(path, QString::number(place), boardTitle(board))
                            .trimmed();
}

void Subject::report(QJsonObject facts, const QString& summary, const QStringList& remarks) const {
    facts["file"] = path;
    QStringList lines{about(name(), summary)};
    if (place > 0) {
        facts["board"] = place;
        facts["title"] = boardTitle(board);
        return call.report(facts, {Prose::paragraph(lines + remarks)});
    }
    for (const QString& remark : remarks)
        lines += "  " + remark;
    call.report(facts, lines);
}

Status forEachBoard(const Invocation& call, Status (*work)(const Subject&)) {
    return call.forEachFile([work](const Invocation& same, const QString& path) {
        const OpenedFile opened = orFail(path, openBoardOrPack(path));
        const bool isPack = std::holds_alternative<Pack>(opened.content);
        if (boardsIn(opened.content).empty())
            throw Failure{about(path, Cli::tr("This pack has no boards."))};
        Status worst = Status::Yes;
        for (int place = 0; const AnyBoard& board : boardsIn(opened.content))
            worst = std::max(worst, work({same, path, board, opened.notes, isPack ? ++place : 0}));
        return worst;
    });
}

} // namespace serpentine::cli
