#pragma once

#include "editor/document/cell_map.h"
#include "editor/document/contents.h"

#include <QCoreApplication>

namespace serpentine {

/// How many things of each kind an edit has not kept. Each end of a portal counts as a portal.
struct Losses {
    Q_DECLARE_TR_FUNCTIONS(Losses)

public:
    /// For an edit that only moves things about.
    static Losses byCount(const Grid<Contents>& before, const Grid<Contents>& after);
    /// What was in `area` and is not where `map` should have put it.
    static Losses byPlace(const Grid<Contents>& before, const Grid<Contents>& after,
                          const QRect& area, const CellMap& map = {});

    /// Such as "2 starts, 1 portal"; empty for none. It leaves the links out.
    QString list() const;

    int starts = 0;
    int patrols = 0;
    int portals = 0;
    int fruit = 0;
    int squares = 0;
    int links = 0; ///< Portals that are still there, but have lost their other end.
};

/// What the tools have to say about their last edit. The next change of the board withdraws it.
class EditNews : public QObject {
    Q_OBJECT

public:
    /// `leftOut` is what a paste had no room for. `limit` tells of one that a drawing has met.
    void report(const Losses& removed, const Losses& leftOut = {}, const QString& limit = {});
    void withdraw() { Q_EMIT changed({}); }

Q_SIGNALS:
    void changed(const QString& text);
};

} // namespace serpentine
