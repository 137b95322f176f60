#pragma once

#include <cstdint>
#include <string_view>

namespace serpentine {

/// FNV-1a. Its values are stored in files, which rules out std::hash.
constexpr std::uint64_t stableHash(std::string_view bytes,
                                   std::uint64_t hash = 0xcbf29ce484222325) {
    for (const char byte : bytes)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return hash;
}

} // namespace serpentine
