#pragma once

#include "core/session/snake/snake_setup.h"
#include "resources/files/words/table_words.h"

namespace serpentine {

class TermReader;

/// What Snake, its modes and their options are called.
class SnakeNames {
    Q_DECLARE_TR_FUNCTIONS(SnakeNames)

public:
    static QString game();
    static QString of(snake::Mode mode);
    static QString of(snake::Speed speed);
    static QString of(snake::BoardSize size);
    static QString of(snake::Contest contest);
    static QString of(snake::Strength strength);
    /// Such as "24×16".
    static QString of(Size size);
    /// What one of the mode's shipped arenas is called, with %1 for its number.
    static QString boardIn(snake::Mode mode);
    static QString fruit(int count);
    static QString people(int count);
    static QString bots(int count, snake::Strength strength);
    static QString bestOf(int rounds);

    /// See `TableWords::of`.
    static TableWords ofTable(std::string_view mode, TermReader& terms);

private:
    static void addTwists(TableWords& words, TermReader& terms);
    static void addLineup(TableWords& words, TermReader& terms);
    static void addLayout(TableWords& words, TermReader& terms);
};

} // namespace serpentine
