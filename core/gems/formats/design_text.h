#pragma once

#include "core/base/result.h"
#include "core/base/safeguards.h"
#include "core/base/text.h"
#include "core/gems/rules/design.h"

#include <array>
#include <string>
#include <string_view>

namespace serpentine::gems {

/// The words that files and the command line use, in the order of SpecialGems.
inline constexpr std::array<std::string_view, 3> specialGemsNames{"none", "bombs", "full"};

/// Reads a `.gems` file. `firstLine` offsets fault line numbers for a board inside another file.
Result<Design> parseDesign(std::string_view text, int firstLine = 1);
std::string designText(const Design& design);

/// One cell's symbol, such as "r*".
std::optional<Piece> parsePiece(std::string_view symbol);

/// The picture alone: one row a line, with a symbol for each cell.
Result<Grid<Piece>> parsePicture(LineReader lines, const Safeguards& safeguards = {});
std::string pictureText(const Grid<Piece>& cells);

} // namespace serpentine::gems
