#include "app/cli/commands.h"
#include "app/cli/progress.h"
#include "app/cli/store_access.h"
#include "app/data/deletions.h"
#include "app/data/files/backups.h"
#include "app/data/files/csv.h"
#include "app/data/files/erasing.h"
#include "app/data/history/game_words.h"
#include "app/data/history/streak.h"
#include "app/data/players/badge_goals.h"
#include "core/session/replay_text.h"
#include "resources/files/file_writing.h"
#include "resources/files/time_words.h"
#include "resources/files/words/prose.h"

namespace serpentine::cli {
namespace {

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
            {"assisted", game.assisted},
            {"outcome", GameWords::keyOf(game.outcome)}};
}

QString rowOf(const GameRecord& game, GameWordsCache& words) {
    QStringList columns{TimeWords::exact(game.playedAt).leftJustified(17),
                        countText(game.score).rightJustified(10), game.player.leftJustified(16),
                        words.nameOf(game)};
    QStringList remarks{GameWords::outcomeOf(game),
                        game.assisted ? Cli::tr("With help") : QString()};
    remarks.removeAll(QString());
    if (!remarks.isEmpty())
        columns << u'(' + remarks.join(u" · ") + u')';
    return columns.join("  ");
}

void list(const Invocation& call, const Store& store, const GameFilter& filter) {
    GameWordsCache words;
    const auto print = [&](const GameRecord& game) {
        call.report(jsonOf(game), {rowOf(game, words)});
    };
    if (stored(store.games().forEach(filter, {}, print)) == 0 && !call.has("json"))
        printLines({Cli::tr("There are no games to list.")});
}

void listPlayers(const Invocation& call, const Store& store) {
    const QList<Player> players = stored(store.playerData()).players;
    for (const Player& player : players) {
        const GameFilter own{.player = player.name};
        const qint64 games = stored(store.games().count(own));
        const int badges = badges::countWonBy(player);
        const int streak =
            Streak::of(stored(store.statistics().dailies(own)), QDate::currentDate()).current;
        call.report({{"name", player.name},
                     {"games", games},
                     {"stars", player.totalStars()},
                     {"badges", badges},
                     {"streak", streak}},
                    {player.name.leftJustified(16) + "  " +
                     Cli::tr("Games: %L1. Stars: %L2. Badges: %L3. Streak: %L4.")
                         .arg(games)
                         .arg(player.totalStars())
                         .arg(badges)
                         .arg(streak)});
    }
    if (players.isEmpty() && !call.has("json"))
        printLines({Cli::tr("There are no players to list.")});
}

enum class Action : std::uint8_t { List, Players, Export, Backup, Restore, Reset, Undo, Purge };
const QStringList actionNames{"list",    "players", "export", "backup",
                              "restore", "reset",   "undo",   "purge"};

StoreAccess::Use useOf(Action action) {
    using enum StoreAccess::Use;
    switch (action) {
    case Action::List:
    case Action::Players: return Listing;
    case Action::Export: return Reading;
    case Action::Backup: return BackingUp;
    case Action::Restore: return Starting;
    default: return Changing;
    }
}

QChar separatorOf(const Invocation& call) {
    if (!call.has("separator"))
        return u',';
    const QString given = call.text("separator").toLower();
    for (const auto& [word, mark] :
         {std::pair("comma", u','), {"semicolon", u';'}, {"tab", u'\t'}, {"\\t", u'\t'}})
        if (given == QLatin1StringView(word))
            return mark;
    // The refused characters occur unquoted in dates and numbers, or have a meaning in CSV.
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
        return *this;
    }
};

Report reportOn(const Restored& restored) {
    Report report(restored.games, restored.inWords());
    report.warnings = restored.damage;
    if (!restored.damage.isEmpty())
        report.facts["lost"] = restored.lost ? QJsonValue(*restored.lost) : QJsonValue();
    return report.with(restored.players, restored.boards, restored.unfinished);
}

Report reportOn(const backups::BackedUp& done) {
    Report report(done.games, done.inWords());
    report.warnings = done.leftOut;
    return report.with(done.players, done.boards, done.unfinished);
}

Report reset(const GameFilter& filter, const Invocation& call, Store& store) {
    const bool withProgress = call.has("progress");
    if (!call.has("yes")) {
        const auto games = static_cast<int>(stored(store.games().count(filter)));
        throw Failure{Prose::paragraph(
            {Cli::tr("This would delete %Ln game(s). Add --yes to go ahead.", nullptr, games),
             withProgress ? Cli::tr("Stars and badges would go too.")
                          : Cli::tr("Stars and badges would stay.")})};
    }
    const qint64 games = stored(deletions::reset(store, filter, withProgress));
    return {games, Cli::tr("Deleted %Ln game(s).", nullptr, static_cast<int>(games))};
}

Report purge(const Invocation& call, Store& store) {
    if (!call.has("yes"))
        throw Failure{
            Cli::tr("All that has been deleted would be gone for good. Add --yes to go ahead.")};
    const erasing::Erased erased = stored(erasing::purge(store));
    Report report(erased.games, Cli::tr("All that was deleted is gone for good."));
    report.facts["players"] = erased.players;
    report.facts["boards"] = erased.boards;
    return report;
}

/// Performs any action except `list` and `players`.
Report perform(Action action, const QString& path, const GameFilter& filter, const Invocation& call,
               StoreAccess& access) {
    const Progress progress(Cli::tr("Working…"));
    Store& store = access.store();
    switch (action) {
    case Action::Backup:
        call.protectOutput(path, [&] { return backups::isOwn(store, path, access.home()); });
        return reportOn(stored(backups::write(store, path, access.home())));
    case Action::Restore: return reportOn(stored(backups::restore(store, path)));
    case Action::Undo: return reportOn(stored(deletions::undo(store)));
    case Action::Reset: return reset(filter, call, store);
    case Action::Purge: return purge(call, store);
    default: break;
    }
    const QChar separator = separatorOf(call);
    call.protectOutput(path, std::bind_front(csv::isExport, path));
    const qint64 games =
        stored((isStream(path) ? csv::stream : csv::write)(store, path, filter, separator));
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
    if (action != Action::List && action != Action::Export && action != Action::Reset)
        call.forbid({"game", "mode", "player"}, name);
    if (action != Action::Export)
        call.forbid({"separator"}, name);
    if (action != Action::Export && action != Action::Backup)
        call.forbid({"force"}, name);
    if (action != Action::Reset)
        call.forbid({"progress"}, name);
    if (call.has("progress"))
        call.forbid({"game", "mode"}, "--progress");

    const GameFilter filter = filterOf(call);
    StoreAccess access(call.text("data-dir"), useOf(action));
    if (useOf(action) == StoreAccess::Use::Listing) {
        action == Action::List ? list(call, access.store(), filter)
                               : listPlayers(call, access.store());
        return Status::Yes;
    }
    Report report = perform(action, path, filter, call, access);
    if (action == Action::Restore || action == Action::Reset || action == Action::Undo)
        access.noteChange();
    report.facts["action"] = name;
    for (const QString& sentence : std::as_const(report.warnings))
        complain(sentence);
    // When exporting to standard output, a report would end up as the last row of the CSV.
    if (path != u"/dev/stdout")
        call.report(report.facts, report.lines);
    return Status::Yes;
}

} // namespace

Command scoresCommand() {
    return {
        .name = "scores",
        .summary = Cli::tr("List, export, back up, restore or reset the score history."),
        .operands = "ACTION",
        .details =
            Cli::tr("Actions:\n"
                    "  list          The games, newest first.\n"
                    "  players       The players, and how far they have come.\n"
                    "  export FILE   Write the games as CSV.\n"
                    "  backup FILE   Save games, players, progress, My Boards and settings.\n"
                    "  restore FILE  Add whatever of a backup is missing.\n"
                    "  reset --yes   Delete games.\n"
                    "  undo          Bring back what was deleted last.\n"
                    "  purge --yes   Make all deletions final."),
        .options = {{"data-dir", Cli::tr("Use the history in this folder."), "DIR"},
                    {"game", Cli::tr("Only this game: gems or snake."), "GAME"},
                    {"mode", Cli::tr("Only this mode."), "MODE"},
                    {"player", Cli::tr("Only this player."), "NAME"},
                    {"separator",
                     Cli::tr("Export with this between the fields, in place of a comma."), "CHAR"},
                    {"progress", Cli::tr("Reset stars and badges too.")},
                    {"yes", Cli::tr("Confirm a reset or a purge.")},
                    forceOption()},
        .run = scores};
}

} // namespace serpentine::cli
