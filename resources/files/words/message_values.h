#pragma once

#include "core/base/cell.h"

#include <QString>

#include <string>
#include <vector>

/// The values that come with the core's codes, ready for QString::arg. A missing one is empty.
namespace serpentine {

inline QString valueAt(const std::vector<std::string>& values, std::size_t index) {
    return index < values.size() ? QString::fromStdString(values[index]) : QString();
}

inline QString firstCellName(const std::vector<Cell>& cells) {
    return cells.empty() ? QString() : QString::fromStdString(cellName(cells.front()));
}

} // namespace serpentine
