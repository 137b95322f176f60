#pragma once

#include "core/base/balance.h"
#include "editor/document/analysis.h"

#include <QStringList>

namespace serpentine {

/// What the designer can ask for.
enum class Help : std::uint8_t { Fill, Repair, Balance };

struct HelpRequest {
    Help help = Help::Fill;
    // The rest is for Fill.
    Difficulty difficulty = Difficulty::Medium;
    int moves = 0; ///< 0 for any number.
    bool keepsForm = true;
    std::uint64_t seed = 0; ///< A different seed gives a different result.
};

/// A board that could take the place of the designer's.
struct Suggestion {
    QString name; ///< Needed only for a level, or where there are several suggestions.
    QString text;
    AnyBoard board;
    std::vector<Cell> marked;
};

struct Advice {
    QString text;
    QList<QStringList> table; ///< The headings, then the rows.
    std::vector<Suggestion> suggestions;
    int preferred = 0;
};

} // namespace serpentine
