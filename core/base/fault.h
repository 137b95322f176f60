#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace serpentine {

/// Why a text or a file was refused. Each comment lists the values that go with the code.
enum class FaultCode : std::uint8_t {
    Empty,           ///< none
    WrongFormat,     ///< the format that was expected
    NewerVersion,    ///< the version found, the newest known
    MalformedLine,   ///< the line's text
    UnknownKey,      ///< key, and the nearest known one if any is near
    RepeatedKey,     ///< key
    MissingKey,      ///< key
    NotANumber,      ///< key, value
    OutOfRange,      ///< key, value, lowest, highest
    UnknownChoice,   ///< key, value, the choices
    BadValue,        ///< key, value, an example of a good one
    TextTooLong,     ///< key, limit
    UnknownSymbol,   ///< symbol, cell
    UnevenRow,       ///< cells found, cells expected
    BoardSize,       ///< width, height, smallest side, largest side
    CellOutside,     ///< cell
    CellTaken,       ///< cell
    TooMany,         ///< key, limit
    Truncated,       ///< byte offset
    BadByte,         ///< byte offset, value
    Unplayable,      ///< none
    IllegalInput,    ///< input, tick
    InputsUnsorted,  ///< tick
    AmbiguousDigits, ///< the digits, cell
    WrongLayer,      ///< symbol, cell
    CombosImplied,   ///< none
    CodeCut,         ///< none
    CodeAltered,     ///< none
    CodeTooLarge,    ///< the limit in MiB
    SeveralBoards,   ///< the line of the first
    LinesJoined,     ///< none
    SizeDiffers,     ///< the width and height found, and those that are stated
    TextAltered,     ///< none
    CountDiffers,    ///< the number of boards found, and the one that is stated
    CodeMixedUp,     ///< none
};

/// A code and its values; the words, in the user's language, are added outside the core.
struct Fault {
    FaultCode code = FaultCode::Empty;
    int line = 0; ///< From 1, or 0 when no single line is the cause.
    std::vector<std::string> values;

    friend bool operator==(const Fault&, const Fault&) = default;
};

} // namespace serpentine
