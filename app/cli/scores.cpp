#include "app/cli/commands.h"
#include "app/cli/progress.h"
#include "app/players/household.h"
#include "core/session/replay_text.h"
#include "resources/files/file_writing.h"

#include <QFileInfo>
#include <QLocale>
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
            {"figures", figures},
            {"assisted", game.assisted}};
}

QString rowOf(const GameRecord& game) {
    const QString date = QLocale().toString(game.playedAt.toLocalTime(), QLocale::ShortFormat);
    const QString board = game.boardTitle.isEmpty() ? game.table.variant : game.boardTitle;
    return QStringList{date.leftJustified(20),
                       countText(game.score).rightJustified(10),
                       game.player.leftJustified(16),
                       game.table.game.leftJustified(5),
                       game.table.mode.leftJustified(9),
                       board,
                       game.assisted ? Cli::tr("(assisted)") : QString()}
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

bool onlyReads(Action action) {
    return action == Action::List || action == Action::Export || action == Action::Backup;
}

/// The history to work on. Only bringing games back may start one: for the rest, a missing history
/// is an empty one, so that a mistyped folder is not made to look like the real one.
class History {
public:
    History(const Invocation& call, Action action) : folders_(call.text("data-dir")) {
        QString folder = folders_.data.path();
        const QString file = ScoreStore::filePath(folder);
        // Progress can be backed up or reset before the first game is stored.
        const bool hasProgress = QFileInfo::exists(folders_.progressFile());
        const bool starts = action == Action::Restore || (hasProgress && call.has("progress"));
        if (!starts && !QFileInfo::exists(file)) {
            if (action == Action::Backup ? !hasProgress && !QFileInfo::exists(folders_.boards()) &&
                                               !folders_.data.exists("unfinished")
                                         : call.has("data-dir"))
                objectToMissing(call.has("data-dir") ? call.text("data-dir") : folder, action);
            // The games of a history that has vanished may still be undeleted.
            if (action != Action::Undo || BackupFolder(folder).removals().isEmpty())
                folder = standIn_.emplace().path();
        }
        auto store = open(folder);
        // A history of an earlier version that cannot be migrated where it is can still be read.
        if (!store && onlyReads(action) && !standIn_ && isUnwritable(store.error()))
            if (QFile copy(ScoreStore::filePath(standIn_.emplace().path()));
                QFile::copy(file, copy.fileName()) &&
                copy.setPermissions(QFile::ReadOwner | QFile::WriteOwner))
                if (auto migrated = open(standIn_->path()))
                    store = std::move(migrated);
        store_ = stored(std::move(store));
    }

    ScoreStore& store() { return *store_; }
    Household household() { return {folders_, *store_}; }

private:
    static bool isUnwritable(const StoreError& error) {
        using enum StoreError::Kind;
        return error.kind != Damaged && error.kind != Newer && error.kind != Busy;
    }

    static StoreResult<ScoreStore> open(const QString& folder) {
        constexpr int steps = 100;
        Progress progress(Cli::tr("Bringing the history up to date…"), steps);
        return ScoreStore::open(folder, ScoreStore::defaultPatience,
                                [&progress, shown = 0](double share) mutable {
                                    for (; shown < share * steps; ++shown)
                                        progress.advance();
                                });
    }

    static void objectToMissing(const QString& folder, Action action) {
        const QFileInfo found(folder);
        const QString message = about(folder, Cli::tr("There is no score history here."));
        if (action == Action::List && !found.isFile())
            complain(message);
        else if (action == Action::Backup || !found.isDir())
            throw Failure{message};
    }

    UserFolders folders_;
    std::optional<QTemporaryDir> standIn_;
    std::optional<ScoreStore> store_;
};

QChar separatorOf(const Invocation& call) {
    if (!call.has("separator"))
        return u',';
    const QString given = call.text("separator").toLower();
    for (const auto& [word, mark] :
         {std::pair("comma", u','), {"semicolon", u';'}, {"tab", u'\t'}, {"\\t", u'\t'}})
        if (given == QLatin1StringView(word))
            return mark;
    // These occur unquoted in dates and numbers, or are CSV's own.
    if (given.size() != 1 || given[0].isLetterOrNumber() ||
        QStringView(u"\"\r\n-: _").contains(given[0]))
        call.refuse(Cli::tr("--separator takes one character, such as “;”, or the word “tab”."));
    return given[0];
}

/// What was done, in figures and in words.
struct Report {
    QJsonObject facts;
    QStringList lines;
    QStringList warnings;

    Report(qint64 games, const QString& words) : facts{{"games", games}}, lines{words} {}

    Report& with(int players, int boards, int unfinished) {
        facts["players"] = players;
        facts["boards"] = boards;
        facts["unfinished"] = unfinished;
        if (players + boards + unfinished > 0)
            lines << Cli::tr("Players: %L1. Files in My Boards: %L2. Unfinished games: %L3.")
                         .arg(players)
                         .arg(boards)
                         .arg(unfinished);
        return *this;
    }
};

Report reportOn(const Restored& restored) {
    Report report(restored.games,
                  Cli::tr("Restored %Ln game(s).", nullptr, static_cast<int>(restored.games)));
    report.warnings = restored.damage;
    if (!restored.damage.isEmpty())
        report.facts["lost"] = restored.lost ? QJsonValue(*restored.lost) : QJsonValue();
    return report.with(restored.players, restored.boards, restored.unfinished);
}

Report reportOn(const BackedUp& done) {
    Report report(done.games,
                  Cli::tr("Backed up %Ln game(s).", nullptr, static_cast<int>(done.games)));
    report.warnings = done.leftOut;
    return report.with(done.players, done.boards, done.unfinished);
}

Report reset(const GameFilter& filter, const Invocation& call, History& history) {
    const bool withProgress = call.has("progress");
    if (!call.has("yes")) {
        const auto games = static_cast<int>(stored(history.store().count(filter)));
        throw Failure{
            Cli::tr("This would delete %Ln game(s). Add --yes to go ahead.", nullptr, games) +
            u' ' +
            (withProgress ? Cli::tr("Stars and badges would go too.")
                          : Cli::tr("Stars and badges would stay."))};
    }
    const qint64 games = stored(history.household().reset(filter, withProgress));
    return {games, Cli::tr("Deleted %Ln game(s).", nullptr, static_cast<int>(games))};
}

/// Does anything but listing.
Report perform(Action action, const QString& path, const GameFilter& filter, const Invocation& call,
               History& history) {
    const Progress progress(Cli::tr("Working…"));
    switch (action) {
    case Action::Backup: return reportOn(stored(history.household().backUp(path)));
    case Action::Restore: return reportOn(stored(history.household().restore(path)));
    case Action::Undo:
        return reportOn(stored(history.household().undo(ScoreStore::Series::Deletions)));
    case Action::Reset: return reset(filter, call, history);
    default: break;
    }
    const auto write = isStream(path) ? &ScoreStore::streamCsv : &ScoreStore::exportCsv;
    const qint64 games = stored((history.store().*write)(path, filter, separatorOf(call)));
    return {games, Cli::tr("Exported %Ln game(s).", nullptr, static_cast<int>(games))};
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
    if (action != Action::Export)
        call.forbid({"separator"}, name);
    if (action != Action::Reset)
        call.forbid({"progress"}, name);
    if (call.has("progress"))
        call.forbid({"game", "mode"}, "--progress");

    const GameFilter filter = filterOf(call);
    History history(call, action);
    if (action == Action::List) {
        list(call, history.store(), filter);
        return Status::Yes;
    }
    Report report = perform(action, path, filter, call, history);
    report.facts["action"] = name;
    for (const QString& sentence : std::as_const(report.warnings))
        complain(sentence);
    // A report would end up as the last row of the table.
    if (path != u"/dev/stdout")
        call.report(report.facts, report.lines);
    return Status::Yes;
}

} // namespace

Command scoresCommand() {
    return {
        .name = "scores",
        .summary = Cli::tr("List, export, back up, restore or reset the score history."),
        .operands = "list | export FILE | backup FILE | restore FILE | reset --yes | undo",
        .details = Cli::tr("“export” writes CSV. “backup” also saves players, progress, My "
                           "Boards\nand unfinished games, and “restore” adds whatever of that is "
                           "missing.\n“undo” brings back what was deleted last."),
        .options = {{"data-dir", Cli::tr("Use the history in this folder."), "DIR"},
                    {"game", Cli::tr("Only this game: gems or snake."), "GAME"},
                    {"mode", Cli::tr("Only this mode."), "MODE"},
                    {"player", Cli::tr("Only this player."), "NAME"},
                    {"separator",
                     Cli::tr("Export with this between the fields, in place of a comma."), "CHAR"},
                    {"progress", Cli::tr("Reset stars and badges too.")},
                    {"yes", Cli::tr("Confirm a reset.")}},
        .run = scores};
}

} // namespace serpentine::cli
