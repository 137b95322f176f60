#pragma once

#include "core/gems/rules/design.h"

#include <string>
#include <vector>

namespace serpentine::gems {

/// The bytes of a file, by its path from the top of the project.
std::string projectFile(const std::string& path);

struct ShippedBoard {
    std::string fileName;
    Design design;
};

/// The boards in a folder of resources/boards, in playing order.
std::vector<ShippedBoard> shippedBoards(const std::string& folder);

} // namespace serpentine::gems
