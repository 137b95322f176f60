#pragma once

#include "core/base/result.h"
#include "core/snake/rules/arena.h"

#include <string>
#include <string_view>
#include <vector>

namespace serpentine::snake {

/// Something that an import had to change. Each comment lists the values that go with the code.
struct ImportNote {
    enum class Code : std::uint8_t {
        RowsResized,      ///< how many rows were padded or cut, the width
        StartsDropped,    ///< how many
        StartAdded,       ///< cell
        PortalMadeRandom, ///< its letter, which has no exit
        PortalDropped,    ///< its letter, the cell; it leads nowhere or is one too many
        TextShortened,    ///< key, limit
    };

    Code code = Code::RowsResized;
    std::vector<std::string> values;

    friend bool operator==(const ImportNote&, const ImportNote&) = default;
};

struct ImportedArena {
    Arena arena;
    std::vector<ImportNote> notes;
};

/// A GNOME Nibbles level in either dialect. The format has no title.
Result<ImportedArena> parseGnl(std::string_view utf8);

/// An nSnake level.
Result<ImportedArena> parseNsnake(std::string_view utf8);

} // namespace serpentine::snake
