#pragma once

#include "core/base/landscape.h"
#include "core/base/table.h"

#include <QCoreApplication>

namespace serpentine {

inline constexpr std::array<const char*, landscapeNames.size()> landscapeTitles{
    QT_TRANSLATE_NOOP("Look", "The Valley"),  QT_TRANSLATE_NOOP("Look", "The Glacier"),
    QT_TRANSLATE_NOOP("Look", "The Harbour"), QT_TRANSLATE_NOOP("Look", "The Keep"),
    QT_TRANSLATE_NOOP("Look", "The Ruins"),   QT_TRANSLATE_NOOP("Look", "The Wildwood"),
    QT_TRANSLATE_NOOP("Look", "The Foundry"), QT_TRANSLATE_NOOP("Look", "The Deep"),
    QT_TRANSLATE_NOOP("Look", "The Desert"),  QT_TRANSLATE_NOOP("Look", "The Marsh")};

inline QString nameOf(Landscape landscape) {
    return QCoreApplication::translate("Look", table::rowOf(landscapeTitles, landscape));
}

} // namespace serpentine
