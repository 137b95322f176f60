#pragma once

#include "editor/document/analysis.h"

#include <QStringList>

namespace serpentine {

/// What the designer can ask for.
enum class Help : std::uint8_t { Fill, Repair, Balance };

struct HelpRequest {
    Help help = Help::Fill;
    int moves = 0;          ///< For Fill.
    std::uint64_t seed = 0; ///< A different seed gives a different result for Fill.
};

/// A board that could take the place of the designer's.
struct Suggestion {
    QString name; ///< Needed only when there are several suggestions.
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
