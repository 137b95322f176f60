#include "app/games/snake/versus/match_report.h"

#include "app/game/stage/goal_icon.h"
#include "core/session/snake/snake_session.h"
#include "resources/files/words/prose.h"

#include <numeric>

namespace serpentine {

void MatchReport::setTheme(const Theme& theme) {
    faces_.clear();
    dazedFaces_.clear();
    if (session_.players().size() == 1)
        return;
    fruitIcon_ = goalIconOf(fruitPicture(cast_.fruit().first()), theme);
    for (int player = 0; player < std::ssize(session_.players()); ++player) {
        faces_ << goalIconOf(facePicture(cast_.lookOf(player)), theme);
        dazedFaces_ << goalIconOf(facePicture(cast_.lookOf(player, false)), theme);
    }
}

Readout MatchReport::standingOf(int player) const {
    const snake::Snake& snake = session_.world().snakes()[player];
    const auto& totals = session_.players()[player];
    // This round's points, since they decide a round that runs out of time.
    const int points = snake.score;
    const int rounds = session_.isMatch() ? session_.lineup().rounds : 1;
    QStringList spoken{cast_.nameOf(player), tr("%Ln point(s)", nullptr, points)};
    if (rounds > 1)
        spoken << tr("%n round(s) won", nullptr, totals.roundsWon);
    return {.look = Readout::Look::Standing,
            .label = cast_.nameOf(player),
            .value = localNumber(points),
            .icon = (snake.alive ? faces_ : dazedFaces_).value(player),
            //: Said of a snake that has crashed in this round.
            .struck = snake.alive ? QString() : tr("out"),
            .cups = {totals.roundsWon, rounds > 1 ? std::max(rounds / 2 + 1, totals.roundsWon) : 0},
            .unitIcon = fruitIcon_,
            .spoken = Prose::list(spoken)};
}

QList<Readout> MatchReport::readouts() const {
    using namespace std::chrono;
    QList<Readout> readouts{{.label = session_.isDecider()
                                          ? tr("Tie-break")
                                          : tr("Round %1 of %2")
                                                .arg(localNumber(session_.round()),
                                                     localNumber(session_.lineup().rounds))}};
    if (session_.contest() == snake::Contest::Timed) {
        constexpr int urgentSeconds = 10;
        const auto left = static_cast<int>(ceil<seconds>(session_.timeLeft()).count());
        readouts << Readout{.look = Readout::Look::Bar,
                            .label = tr("Seconds left"),
                            .value = localNumber(left),
                            .share = 1.0 * left / session_.rules().rivalry.timedSeconds,
                            .urgent = left <= urgentSeconds};
    }
    for (int player = 0; player < std::ssize(session_.players()); ++player)
        readouts << standingOf(player);
    return readouts;
}

QString MatchReport::storyOf(const snake::Event& death) const {
    const QString name = cast_.nameOf(death.snake);
    switch (death.crash) {
    case snake::Crash::Wall: break;
    case snake::Crash::Itself:
        //: %1 has crashed into their own body.
        return tr("%1 got tangled up.").arg(name);
    case snake::Crash::OtherSnake:
        //: %2 has crashed into %1.
        return tr("%1 got %2!").arg(cast_.nameOf(*death.other), name);
    case snake::Crash::HeadOn: {
        // Both deaths tell the same story.
        const auto [first, second] = std::minmax(death.snake, *death.other);
        return tr("%1 and %2 bumped heads.").arg(cast_.nameOf(first), cast_.nameOf(second));
    }
    case snake::Crash::Patrol: return tr("A patrol got %1.").arg(name);
    case snake::Crash::Poison: return tr("%1 ate a toadstool.").arg(name);
    }
    return tr("%1 hit a wall.").arg(name);
}

/// A race can have dozens, so those that are about people come first, and the rest is cut short.
QStringList MatchReport::stories() const {
    constexpr qsizetype most = 4;
    std::vector<snake::Event> deaths = session_.deaths();
    std::ranges::stable_partition(
        deaths, [people = session_.lineup().people](const snake::Event& death) {
            return std::min(death.snake, death.other.value_or(death.snake)) < people;
        });
    QStringList lines;
    for (const snake::Event& death : deaths)
        lines << storyOf(death);
    lines.removeDuplicates();
    return lines.mid(0, most);
}

QString MatchReport::roundSummary() const {
    const auto winner = session_.roundWinner();
    QStringList lines{winner ? tr("%1 wins the round").arg(cast_.nameOf(*winner))
                             : tr("The round is a draw")};
    if (winner && (session_.contest() == snake::Contest::Timed || session_.world().survivors() > 1))
        lines << tr("Time is up, and the most points win.");
    return (lines + stories()).join(u'\n');
}

Standings MatchReport::standings() const {
    const auto& players = session_.players();
    std::vector<int> order(players.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&players](int index) {
        return std::pair(players[index].roundsWon, players[index].score);
    });
    //: The headings of narrow columns. "Longest" is the snake's greatest length.
    Standings table{{tr("Snake"), tr("Rounds"), tr("Points"), tr("Longest"), tr("Crashes")}};
    for (const int index : order) {
        const auto& player = players[index];
        table.rows.append(
            {faces_.value(index),
             {cast_.nameOf(index), localNumber(player.roundsWon), localNumber(player.score),
              localNumber(player.longest), localNumber(player.crashes)},
             index == session_.matchLeader()});
    }
    return table;
}

Conclusion MatchReport::conclusion() const {
    const auto leader = session_.matchLeader();
    QString headline = session_.outcome() == Outcome::Lost ? tr("The bots win") : tr("A draw");
    if (leader)
        headline = tr("%1 wins").arg(cast_.nameOf(*leader));
    return {
        .headline = headline, .detail = stories().mid(0, 2).join(u'\n'), .standings = standings()};
}

} // namespace serpentine
