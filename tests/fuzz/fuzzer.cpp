#include "tests/core/session/parse_and_play.h"

#include <cstddef>
#include <cstdint>

/// Built once for each format, which FUZZED_SUFFIX names.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    serpentine::parseAndPlay(FUZZED_SUFFIX, {reinterpret_cast<const char*>(data), size});
    return 0;
}
