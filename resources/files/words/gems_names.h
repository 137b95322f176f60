#pragma once

#include "core/gems/search/duel_bot.h"
#include "core/session/gems/gems_modes.h"
#include "resources/files/words/table_words.h"

namespace serpentine {

class TermReader;

/// What Gems, its modes, their options and its bots are called.
class GemsNames {
    Q_DECLARE_TR_FUNCTIONS(GemsNames)

public:
    static QString game();
    static QString of(gems::Mode mode);
    static QString of(const gems::DuelBot& bot);
    /// What one of the mode's shipped boards is called, with %1 for its number.
    static QString boardIn(gems::Mode mode);
    /// Such as "Easy".
    static QString difficulty(int colours);

    /// See `TableWords::of`.
    static TableWords ofTable(std::string_view mode, TermReader& terms);
};

} // namespace serpentine
