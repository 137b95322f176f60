#include "tests/core/gems/stored_boards.h"

#include "core/gems/formats/design_text.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace serpentine::gems {

std::string projectFile(const std::string& path) {
    std::ifstream file(SOURCE_DIR "/" + path, std::ios::binary);
    file.exceptions(std::ios::failbit);
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

std::vector<ShippedBoard> shippedBoards(const std::string& folder) {
    const std::string path = "resources/boards/" + folder + '/';
    std::vector<ShippedBoard> boards;
    for (const auto& entry : std::filesystem::directory_iterator(SOURCE_DIR "/" + path)) {
        const std::string name = entry.path().filename().string();
        boards.push_back({name, *parseDesign(projectFile(path + name))});
    }
    std::ranges::sort(boards, {}, &ShippedBoard::fileName);
    return boards;
}

} // namespace serpentine::gems
