#include "core/session/setup_reader.h"

namespace serpentine {

FieldReader fieldsOf(const Setup& setup) {
    std::vector<Field> fields{{0, "game", setup.game}, {0, "mode", setup.mode}};
    for (const auto& [key, value] : setup.options)
        fields.push_back({0, key, value});
    return FieldReader(std::move(fields));
}

Result<void> checkVersion(const Setup& setup, int oldest, int newest) {
    const std::string version = std::to_string(setup.rulesVersion);
    if (setup.rulesVersion > newest)
        return Fault{FaultCode::NewerVersion, 0, {version, std::to_string(newest)}};
    if (setup.rulesVersion < oldest)
        return Fault{FaultCode::OutOfRange,
                     0,
                     {"rules", version, std::to_string(oldest), std::to_string(newest)}};
    return {};
}

Fault foreignBoardFault(const Setup& setup) {
    return {FaultCode::BadValue, 0, {"mode", setup.mode, "board"}};
}

} // namespace serpentine
