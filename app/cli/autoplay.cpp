#include "app/cli/autoplay.h"

#include "app/cli/commands.h"
#include "core/session/replay_text.h"

#include <QJsonArray>

namespace serpentine::cli {
namespace {

Status autoplay(const Invocation& call) {
    constexpr int mostGames = 100'000'000;
    call.operands(0);
    const Series series{call.count("games", 1, mostGames), call.number("seed")};
    if (call.has("record")) {
        if (call.has("board"))
            protectInput(call.text("board"), call.text("record"));
        call.protectOutput(call.text("record"));
    }
    if (gameNames[call.choice<std::size_t>("game", gameNames)] == "gems") {
        call.forbid({"size", "edges", "board", "variants"}, "--game gems");
        autoplayGems(call, series);
    } else {
        call.forbid({"bot", "specials", "moves", "colours", "rules", "boosters"}, "--game snake");
        autoplaySnake(call, series);
    }
    return Status::Yes;
}

} // namespace

void reportWins(const Invocation& call, Series series, const QStringList& bots,
                const QList<int>& wins, QJsonObject ownKey, const QString& ownLine) {
    QJsonArray counts;
    int draws = series.games;
    QStringList lines{Cli::tr("Games: %1").arg(countText(series.games))};
    for (qsizetype bot = 0; bot < bots.size(); ++bot) {
        counts << wins[bot];
        draws -= wins[bot];
        lines << Cli::tr("Won by %1: %2").arg(bots[bot], countText(wins[bot]));
    }
    QJsonObject keys = std::move(ownKey);
    keys.insert("games", series.games);
    keys.insert("bots", QJsonArray::fromStringList(bots));
    keys.insert("wins", counts);
    keys.insert("draws", draws);
    call.report(keys, lines << Cli::tr("Drawn: %1").arg(countText(draws)) << ownLine);
}

Command autoplayCommand() {
    return {
        .name = "autoplay",
        .summary = Cli::tr("Let a bot play, and report how it did."),
        .operands = "--game gems|snake",
        .details = Cli::tr("Gems is played on the usual board, which is reshuffled when it is "
                           "stuck. Snake\nis played by the autopilot, or by bots against each "
                           "other. All use one thread."),
        .options =
            {{"game", Cli::tr("The game: gems or snake."), "GAME"},
             {"games", Cli::tr("How many games to play (default: 1)."), "N", "1"},
             {"seed", Cli::tr("The first game's seed (default: 1)."), "S", "1"},
             {"record", Cli::tr("Save the first game as a replay."), "FILE"},
             forceOption(),
             {"bot", Cli::tr("Gems: random, best or strong (default: best)."), "BOT", "best"},
             {"specials", Cli::tr("Gems: none, bombs or full (default: full)."), "KINDS", "full"},
             {"rules", Cli::tr("Gems: the version of the rules (default: that of a new game)."),
              "N"},
             {"moves", Cli::tr("Gems: moves in each game (default: 1000)."), "N", "1000"},
             {"mode",
              Cli::tr("Gems: classic plays Classic to its end, or to --moves, and duel plays duels "
                      "between --bots. Snake: versus plays rounds between --bots, and daily plays "
                      "the Daily of --seed YYYYMMDD."),
              "MODE"},
             {"colours", Cli::tr("Gems, with --mode classic: 5, 6 or 7 (default: 7)."), "N", "7"},
             {"size", Cli::tr("Snake: the size of an open arena (default: 20x20)."), "WxH",
              "20x20"},
             {"edges", Cli::tr("Snake: wrap or solid (default: wrap)."), "EDGES", "wrap"},
             {"board", Cli::tr("Snake: play on the arena in this file."), "FILE"},
             {"variants", Cli::tr("Snake: variants to play with, such as twin,fog."), "LIST"},
             {"bots",
              Cli::tr(
                  "Gems, with --mode duel: two of random, best, strong and the bots of the ladder. "
                  "Snake, with --mode versus: two to six of easy, medium, hard and expert "
                  "(default: "
                  "expert,hard)."),
              "LIST", "expert,hard"},
             {"boosters",
              Cli::tr("Gems, with --mode duel: two of bomb, firework and magnet (default: every "
                      "pair in turn)."),
              "LIST"}},
        .run = autoplay};
}

} // namespace serpentine::cli
