#pragma once

#include "app/data/history/game_record.h"

#include <QCoreApplication>

#include <array>
#include <map>

namespace serpentine {

struct Ranking;
struct TableWords;

/// What a score table is called.
struct TableName {
    /// Such as "Snake · Classic · Slow · Small board". No two tables share it, unless two boards
    /// have one title.
    QString full() const;
    /// All but the title, to stand beside it.
    QString rest() const;

    QString game;
    QString mode;
    /// The mode, or what says more: "Puzzle 12", a board's title, "Daily of 11 March 2027".
    QString title;
    /// What else sets the table apart, the most telling first, such as "Slow" and "Small board".
    /// What is usual is left out, so the list may be empty.
    QStringList details;
    /// A sentence on why the table is ranked apart, if one is needed.
    QString note;
    /// False where the mode has to stand beside the title, as for "Board 12" of the Journey.
    bool titleSaysMode = true;
};

/// Stored games in the user's language, for the window and the command line alike.
class GameWords {
    Q_DECLARE_TR_FUNCTIONS(serpentine::GameWords)

public:
    static TableName nameOf(const ScoreTable& table, const QString& boardTitle = {});
    /// Such as "Olga" or "2 careful bots"; empty if the table has no bots.
    static QString botsOf(const ScoreTable& table);
    /// The same without their number, such as "Careful bots".
    static QString kindOfBots(const ScoreTable& table);
    /// Such as "Ben and 2 careful bots"; empty for a game that is no match.
    static QString opponentsIn(const GameRecord& game);
    /// Such as "Won" or "Lost to Ben"; empty if there was nothing to win.
    static QString outcomeOf(const GameRecord& game);
    /// "won", "lost", "drawn" or "played", in every language.
    static QString keyOf(GameOutcome outcome);

private:
    static QString noteOn(const Ranking& ranking);
    static void addBoard(TableName& name, const Ranking& ranking, const TableWords& words,
                         const QString& boardTitle);
};

/// Words for a long run of games, which works out each table's name only once.
class GameWordsCache {
public:
    /// See `TableName::full`.
    const QString& nameOf(const GameRecord& game) { return entryOf(game).name; }
    QString opponentsIn(const GameRecord& game) {
        return entryOf(game).isMatch ? GameWords::opponentsIn(game) : QString();
    }

private:
    struct Entry {
        QString name;
        bool isMatch = false;
    };

    const Entry& entryOf(const GameRecord& game);

    std::map<std::array<QString, 4>, Entry> entries_;
};

} // namespace serpentine
