#pragma once

#include "core/base/field_reader.h"
#include "core/base/grid.h"
#include "core/base/star_marks.h"

namespace serpentine {

/// Eight hexadecimal digits for all that decides a board's play and its stars. They come from
/// values and not from text, so no change to the writer alters them. They must never change.
std::string boardChecksum(std::string_view fingerprint, StarMarks marks);

std::string sizeLine(Size size);

template <typename Board>
std::string checksumLine(const Board& board) {
    return fieldLine("checksum", boardChecksum(fingerprintOf(board), board.marks));
}

/// What a header says about its own board, so that damage is noticed: `size` and `checksum`. A
/// check passes if its key is absent.
class Safeguards {
public:
    Safeguards() = default;
    explicit Safeguards(FieldReader& fields);

    Result<void> checkSize(Size found) const;

    template <typename Board>
    Result<Board> checked(Board board) const {
        if (checksum_ &&
            lowerCased(checksum_->value) != boardChecksum(fingerprintOf(board), board.marks))
            return Fault{FaultCode::TextAltered, checksum_->line};
        return board;
    }

private:
    std::optional<Size> size_;
    int sizeLine_ = 0;
    std::optional<Field> checksum_;
};

} // namespace serpentine
