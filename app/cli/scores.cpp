#include "app/cli/commands.h"
#include "app/cli/progress.h"
#include "app/scores/score_store.h"
#include "core/session/replay_text.h"
#include "resources/files/file_writing.h"

#include <QFileInfo>
#include <QLocale>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace serpentine::cli {
namespace {

template <typename T>
T stored(StoreResult<T> result) {
    if (!result)
        throw Failure{result.error().message};
    return *std::move(result);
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

void list(const Invocation& call, const ScoreStore& store, const GameFilter& filter) {
    const auto print = [&call](const GameRecord& game) {
        call.report(jsonOf(game), {rowOf(game)});
    };
    if (stored(store.forEach(filter, {}, print)) == 0 && !call.has("json"))
        printLines({Cli::tr("There are no games to list.")});
}

enum class Action : std::uint8_t { List, Export, Backup, Restore, Reset, Undo };
const QStringList actionNames{"list", "export", "backup", "restore", "reset", "undo"};

/// The history to work on. Only bringing games back may start one: for the rest, a missing history
/// is an empty one, so that a mistyped folder is not made to look like the real one.
class History {
public:
    History(const Invocation& call, Action action) {
        QString folder = call.has("data-dir")
                             ? call.text("data-dir")
                             : QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
        if (action != Action::Restore && !QFileInfo::exists(ScoreStore::filePath(folder))) {
            if (call.has("data-dir") || action == Action::Backup)
                objectToMissing(folder, action);
            // The games of a history that has vanished may still be undeleted.
            if (action != Action::Undo || BackupFolder(folder).removals().isEmpty())
                folder = standIn_.emplace().path();
        }
        store_ = stored(ScoreStore::open(folder));
    }

    ScoreStore& store() { return *store_; }

private:
    static void objectToMissing(const QString& folder, Action action) {
        const QFileInfo found(folder);
        const QString message = about(folder, Cli::tr("There is no score history here."));
        if (action == Action::List && !found.isFile())
            complain(message);
        else if (action == Action::Backup || !found.isDir())
            throw Failure{message};
    }

    std::optional<QTemporaryDir> standIn_;
    std::optional<ScoreStore> store_;
};

/// Does anything but listing.
Restored perform(Action action, const QString& path, const GameFilter& filter,
                 const Invocation& call, ScoreStore& store) {
    const Progress progress(Cli::tr("Working…"));
    switch (action) {
    case Action::Export:
        return {
            stored(isStream(path) ? store.streamCsv(path, filter) : store.exportCsv(path, filter))};
    case Action::Backup: return {stored(store.backup(path))};
    case Action::Restore: return stored(store.restore(path));
    case Action::Undo: return stored(store.undo());
    default: break;
    }
    if (!call.has("yes"))
        throw Failure{Cli::tr("This would delete %Ln game(s). Add --yes to go ahead.", nullptr,
                              static_cast<int>(stored(store.count(filter))))};
    return {stored(store.reset(filter))};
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

    const GameFilter filter = filterOf(call);
    History history(call, action);
    if (action == Action::List) {
        list(call, history.store(), filter);
        return Status::Yes;
    }
    const auto [games, lost, damage] = perform(action, path, filter, call, history.store());
    QJsonObject facts{{"action", name}, {"games", games}};
    if (!damage.isEmpty())
        facts["lost"] = lost ? QJsonValue(*lost) : QJsonValue();
    for (const QString& sentence : damage)
        complain(sentence);
    // A report would end up as the last row of the table.
    if (path != u"/dev/stdout")
        call.report(facts, {wordsFor(action, static_cast<int>(games))});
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
