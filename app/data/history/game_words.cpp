#include "app/data/history/game_words.h"

#include "app/data/history/endings.h"
#include "app/data/players/starred_boards.h"
#include "core/session/games.h"
#include "resources/files/shipped_places.h"
#include "resources/files/words/prose.h"
#include "resources/files/words/table_words.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace serpentine {
namespace {

/// If the key cannot be read there is no ranking, and the words name only the game and the mode.
struct ReadTable {
    explicit ReadTable(const ScoreTable& table)
        : ranking(table.ranking()),
          words(TableWords::of(
              ranking ? *ranking : Ranking{table.game.toStdString(), table.mode.toStdString()})) {}

    std::optional<Ranking> ranking;
    TableWords words;
};

} // namespace

QString TableName::full() const {
    QStringList parts{game};
    if (!titleSaysMode)
        parts << mode;
    return (parts << title << details).join(u" · ");
}

QString TableName::rest() const {
    return ((titleSaysMode ? QStringList{game} : QStringList{game, mode}) + details).join(u" · ");
}

TableName GameWords::nameOf(const ScoreTable& table, const QString& boardTitle) {
    const auto [ranking, words] = ReadTable(table);
    TableName name{.game = words.game, .mode = words.mode, .title = words.mode};
    if (!ranking) {
        name.details = {boardTitle, table.variant};
        name.details.removeAll(QString());
        return name;
    }
    //: %1 is a date.
    if (!words.day.isEmpty())
        name.title = tr("Daily of %1").arg(words.day);
    if (ranking->terms.contains(ranked_by::board))
        addBoard(name, *ranking, words, boardTitle);
    if (!words.twists.isEmpty())
        name.details << words.twists;
    name.details << words.details;
    name.note = noteOn(*ranking);
    return name;
}

QString GameWords::botsOf(const ScoreTable& table) {
    return ReadTable(table).words.bots;
}

QString GameWords::kindOfBots(const ScoreTable& table) {
    return ReadTable(table).words.kindOfBots;
}

QString GameWords::opponentsIn(const GameRecord& game) {
    QStringList names = game.opponents;
    if (const auto guests = static_cast<int>(names.removeAll(QString())); guests > 0)
        //: An opponent without a name, as in "Won against a guest".
        names << (guests == 1 ? tr("a guest") : tr("%n guest(s)", nullptr, guests));
    if (const QString bots = botsOf(game.table); !bots.isEmpty())
        names << bots;
    return Prose::listWithAnd(names);
}

QString GameWords::outcomeOf(const GameRecord& game) {
    const QString others = opponentsIn(game);
    // Only a match with other computers is stored without having been finished.
    if (game.outcome == GameOutcome::Played)
        //: %1 is a list such as "Ana and 2 careful bots".
        return game.visitors.isEmpty() ? QString() : tr("Not finished, against %1").arg(others);
    if (game.outcome == GameOutcome::Won)
        return others.isEmpty()
                   ? tr("Won")

                   //: The result of a game. %1 is a list such as "Ana and 2 careful bots".
                   : tr("Won against %1").arg(others);
    if (game.outcome == GameOutcome::Drawn)
        return others.isEmpty() ? tr("A draw")
                                //: %1 is a list such as "Ana and 2 careful bots".
                                : tr("A draw against %1").arg(others);
    //: The result of a game.
    if (others.isEmpty())
        return tr("Lost");
    // Of several opponents, only one has won.
    const bool isOne = game.opponents.size() + ReadTable(game.table).words.botCount == 1;
    //: %1 is the one opponent.
    return (isOne ? tr("Lost to %1")
                  //: %1 is a list of several opponents.
                  : tr("Lost against %1"))
        .arg(others);
}

QString GameWords::keyOf(GameOutcome outcome) {
    switch (outcome) {
    case GameOutcome::Won: return u"won"_s;
    case GameOutcome::Lost: return u"lost"_s;
    case GameOutcome::Drawn: return u"drawn"_s;
    case GameOutcome::Played: break;
    }
    return u"played"_s;
}

QString GameWords::noteOn(const Ranking& ranking) {
    switch (rulesAgeOf(ranking)) {
    case RulesAge::Earlier:
        return tr("These were played with earlier rules, which scored differently, so they have "
                  "their own list.");
    case RulesAge::Newer:
        return tr("These were played in a newer Serpentine, which scores differently, so they have "
                  "their own list.");
    case RulesAge::Current: break;
    }
    return {};
}

void GameWords::addBoard(TableName& name, const Ranking& ranking, const TableWords& words,
                         const QString& boardTitle) {
    const QString folder = starredFolderOf(QString::fromStdString(ranking.mode));
    const auto place =
        folder.isEmpty() ? std::nullopt : shippedPlaceOf(folder, ranking.term(ranked_by::board));
    if (place) {
        name.title = words.boardName.arg(QLocale().toString(place->index + 1));
        name.titleSaysMode = words.boardNameSaysMode;
        name.details << TableWords::boardCalled(place->title);
        //: Said of the scores on an earlier version of a board.
        if (place->isEarlier && rulesAgeOf(ranking) == RulesAge::Current)
            name.details << tr("Before it was changed");
    } else if (words.isMatch) {
        name.details << TableWords::boardCalled(boardTitle);
    } else {
        name.title = TableWords::boardCalled(boardTitle);
        name.titleSaysMode = false;
    }
}

const GameWordsCache::Entry& GameWordsCache::entryOf(const GameRecord& game) {
    const auto [entry, isNew] = entries_.try_emplace(
        {game.table.variant, game.table.mode, game.table.game, game.boardTitle});
    if (isNew)
        entry->second = {GameWords::nameOf(game.table, game.boardTitle).full(),
                         isMatch(game.table)};
    return entry->second;
}

} // namespace serpentine
