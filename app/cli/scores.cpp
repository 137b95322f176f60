#include "app/cli/commands.h"
#include "app/cli/progress.h"
#include "app/scores/score_store.h"
#include "core/session/replay_text.h"

#include <QLocale>
#include <QStandardPaths>

namespace serpentine::cli {
namespace {

template <typename T>
T stored(StoreResult<T> result) {
    if (!result)
        throw Failure{result.error().message};
    return *std::move(result);
}

ScoreStore openStore(const Invocation& call) {
    const QString folder = call.has("data-dir")
                               ? call.text("data-dir")
                               : QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
    return stored(ScoreStore::open(folder));
}

GameFilter filterOf(const Invocation& call) {
    GameFilter filter;
    if (call.has("game"))
        filter.game = QString::fromUtf8(gameNames[call.choice<std::size_t>("game", gameNames)]);
    if (call.has("mode"))
        filter.mode = call.text("mode").toLower();
    if (call.has("player"))
        filter.player = call.text("player");
    return filter;
}

QJsonObject jsonOf(const GameRecord& game) {
    QJsonObject figures;
    for (const auto& [name, value] : game.figures.asKeyValueRange())
        figures[name] = value;
    return {{"game", game.table.game},
            {"mode", game.table.mode},
            {"variant", game.table.variant},
            {"board", game.boardTitle},
            {"player", game.player},
            {"score", game.score},
            {"played_at", game.playedAt.toUTC().toString(Qt::ISODate)},
            {"duration_ms", game.durationMs},
            {"figures", figures}};
}

QString rowOf(const GameRecord& game) {
    const QString date = QLocale().toString(game.playedAt.toLocalTime(), QLocale::ShortFormat);
    const QString board = game.boardTitle.isEmpty() ? game.table.variant : game.boardTitle;
    return QStringList{date.leftJustified(20),           countText(game.score).rightJustified(10),
                       game.player.leftJustified(16),    game.table.game.leftJustified(5),
                       game.table.mode.leftJustified(9), board}
        .join("  ")
        .trimmed();
}

void list(const Invocation& call) {
    const GameFilter filter = filterOf(call);
    const auto print = [&call](const GameRecord& game) {
        call.report(jsonOf(game), {rowOf(game)});
    };
    if (stored(openStore(call).forEach(filter, {}, print)) == 0 && !call.has("json"))
        printLines({Cli::tr("There are no games to list.")});
}

enum class Action : std::uint8_t { List, Export, Backup, Restore, Reset, Undo };
const QStringList actionNames{"list", "export", "backup", "restore", "reset", "undo"};

/// Does anything but listing, and returns the number of games concerned.
qint64 perform(Action action, const QString& path, const Invocation& call) {
    const GameFilter filter = filterOf(call);
    const Progress progress(Cli::tr("Working…"));
    ScoreStore store = openStore(call);
    switch (action) {
    case Action::Export: return stored(store.exportCsv(path, filter));
    case Action::Backup: return stored(store.backup(path));
    case Action::Restore: return stored(store.restore(path));
    case Action::Undo: return stored(store.undo());
    default: break;
    }
    if (!call.has("yes"))
        throw Failure{Cli::tr("This would delete %Ln game(s). Add --yes to go ahead.", nullptr,
                              static_cast<int>(stored(store.count(filter))))};
    return stored(store.reset(filter));
}

QString wordsFor(Action action, int games) {
    switch (action) {
    case Action::Export: return Cli::tr("Exported %Ln game(s).", nullptr, games);
    case Action::Backup: return Cli::tr("Backed up %Ln game(s).", nullptr, games);
    case Action::Reset: return Cli::tr("Deleted %Ln game(s).", nullptr, games);
    default: return Cli::tr("Restored %Ln game(s).", nullptr, games);
    }
}

Status scores(const Invocation& call) {
    const QString name = call.operands().value(0);
    if (!actionNames.contains(name))
        call.refuse(Cli::tr("Name one of these actions: %1.").arg(actionNames.join(", ")));
    const auto action = static_cast<Action>(actionNames.indexOf(name));
    const bool takesFile =
        action == Action::Export || action == Action::Backup || action == Action::Restore;
    const QString path = call.operands(takesFile ? 2 : 1).value(1);
    if (action == Action::Backup || action == Action::Restore || action == Action::Undo)
        call.forbid({"game", "mode", "player"}, name);

    if (action == Action::List) {
        list(call);
    } else {
        const qint64 games = perform(action, path, call);
        call.report({{"action", name}, {"games", games}},
                    {wordsFor(action, static_cast<int>(games))});
    }
    return Status::Yes;
}

} // namespace

Command scoresCommand() {
    return {.name = "scores",
            .summary = Cli::tr("List, export, back up, restore or reset the score history."),
            .operands = "list | export FILE | backup FILE | restore FILE | reset --yes | undo",
            .details = Cli::tr("“export” writes CSV. “restore” adds the games of a backup that are "
                               "missing.\n“undo” brings back the games of the last deletion."),
            .options = {{"data-dir", Cli::tr("Use the history in this folder."), "DIR"},
                        {"game", Cli::tr("Only this game: gems or snake."), "GAME"},
                        {"mode", Cli::tr("Only this mode."), "MODE"},
                        {"player", Cli::tr("Only this player."), "NAME"},
                        {"yes", Cli::tr("Confirm a reset.")}},
            .run = scores};
}

} // namespace serpentine::cli
