#include "editor/tools/losses.h"

#include "resources/files/words/prose.h"

#include <QKeySequence>
#include <QStringList>

#include <algorithm>

namespace serpentine {
namespace {

void countMarker(Losses& losses, Marker marker, int change) {
    switch (marker) {
    case Marker::None: break;
    case Marker::Start: losses.starts += change; break;
    case Marker::Patrol: losses.patrols += change; break;
    case Marker::Fruit: losses.fruit += change; break;
    case Marker::TwoWay:
    case Marker::OneWay:
    case Marker::RandomPortal: losses.portals += change; break;
    }
}

void countAll(Losses& losses, const Grid<Contents>& grid, int change) {
    for (const Contents contents : grid) {
        countMarker(losses, contents.marker, change);
        losses.squares += contents.ground != 0 ? change : 0;
        losses.links -= contents.isLoose ? change : 0;
    }
}

} // namespace

Losses Losses::byCount(const Grid<Contents>& before, const Grid<Contents>& after) {
    Losses losses;
    countAll(losses, before, 1);
    countAll(losses, after, -1);
    for (int* count : {&losses.starts, &losses.patrols, &losses.portals, &losses.fruit,
                       &losses.squares, &losses.links})
        *count = std::max(*count, 0);
    return losses;
}

Losses Losses::byPlace(const Grid<Contents>& before, const Grid<Contents>& after, const QRect& area,
                       const CellMap& map) {
    Losses losses;
    for (const Cell cell : cellsOf(area)) {
        const Contents was = before[cell];
        const Cell landing = map(cell);
        const Contents now = after.contains(landing) ? after[landing] : Contents{};
        if (now.marker != was.marker)
            countMarker(losses, was.marker, 1);
        else if (now.isLoose && !was.isLoose)
            ++losses.links;
        if (was.ground != 0 && now.ground != was.ground)
            ++losses.squares;
    }
    return losses;
}

QString Losses::list() const {
    QStringList parts;
    if (starts > 0)
        parts << tr("%Ln start(s)", nullptr, starts);
    if (patrols > 0)
        parts << tr("%Ln patrol(s)", nullptr, patrols);
    if (portals > 0)
        parts << tr("%Ln portal(s)", nullptr, portals);
    if (fruit > 0)
        parts << tr("%Ln fruit", nullptr, fruit);
    if (squares > 0)
        parts << tr("%Ln drawn square(s)", nullptr, squares);
    return Prose::list(parts);
}

void EditNews::report(const Losses& removed, const Losses& leftOut, const QString& limit) {
    QStringList sentences;
    if (const QString list = removed.list(); !list.isEmpty())
        //: %1 is a list such as "2 portals, 1 start".
        sentences << tr("Removed: %1.").arg(list);
    if (const QString list = leftOut.list(); !list.isEmpty())
        sentences << tr("No room for: %1.").arg(list);
    if (const int links = removed.links + leftOut.links; links > 0)
        sentences << tr("%Ln portal(s) lost the other end.", nullptr, links);
    //: %1 is a key, such as Ctrl+Z.
    if (!sentences.isEmpty())
        sentences << tr("Undo (%1) takes this back.")
                         .arg(QKeySequence(QKeySequence::Undo).toString(QKeySequence::NativeText));
    if (!limit.isEmpty())
        sentences << limit;
    Q_EMIT changed(Prose::paragraph(sentences));
}

} // namespace serpentine
