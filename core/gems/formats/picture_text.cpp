#include "core/base/text_document.h"
#include "core/gems/formats/design_text.h"
#include "core/gems/formats/goal_text.h"

#include <algorithm>
#include <vector>

namespace serpentine::gems {
namespace {

/// After a piece's symbol: a chain, one layer of ice, and two.
constexpr std::string_view layerMarks = "&-=";
constexpr std::string_view digits = "0123456789";

std::string symbolOf(Piece piece) {
    const KindTraits& traits = traitsOf(piece.kind);
    std::string symbol(traits.symbol);
    if (piece.isGem())
        symbol.insert(symbol.begin(), table::rowOf(colourNames, piece.colour).front());
    if (traits.largestNumber > 0)
        symbol += std::to_string(piece.movesLeft);
    if (piece.chained)
        symbol += layerMarks.front();
    if (piece.ice > 0)
        symbol += layerMarks[piece.ice];
    return symbol;
}

std::string_view withoutLayers(std::string_view symbol) {
    return symbol.substr(0, symbol.find_last_not_of(layerMarks) + 1);
}

std::optional<Piece> parseAs(const KindTraits& traits, std::string_view symbol) {
    Piece piece{traits.kind};
    if (piece.isGem()) {
        const auto colour = std::ranges::find_if(colourNames, [symbol](std::string_view name) {
            return symbol.starts_with(name.front());
        });
        if (colour == colourNames.end())
            return std::nullopt;
        piece.colour = static_cast<Colour>(colour - colourNames.begin());
        symbol.remove_prefix(1);
    }
    if (!symbol.starts_with(traits.symbol))
        return std::nullopt;
    symbol.remove_prefix(traits.symbol.size());
    if (traits.largestNumber == 0)
        return symbol.empty() ? std::optional(piece) : std::nullopt;
    const bool bare = symbol.empty() && !traits.symbol.empty();
    const int number = bare ? 1 : parseNumber<int>(symbol).value_or(0);
    piece.movesLeft = static_cast<std::uint8_t>(number);
    return number > 0 && number <= traits.largestNumber ? std::optional(piece) : std::nullopt;
}

/// The most cells read from one row: far more than any board has, yet quick to refuse.
constexpr int mostCellsRead = 1024;

/// The first symbol, valid or not, in a run of cells written without spaces.
std::string_view firstSymbol(std::string_view run) {
    std::size_t length = firstCharacters(run, 1).size();
    const auto first = parsePiece(run.substr(0, length));
    if (run.front() == '0' || (first && traitsOf(first->kind).largestNumber > 0))
        length = run.find_first_not_of(digits, length);
    else if (parsePiece(run.substr(0, 2)))
        length = 2;
    return run.substr(0, run.find_first_not_of(layerMarks, length));
}

/// "12" may be one timer or two, but "10" can only be one.
bool isAmbiguous(std::string_view symbol) {
    return symbol.size() > 1 &&
           symbol.find_first_not_of(digits.substr(1)) == std::string_view::npos;
}

Fault symbolFault(std::string_view symbol, int line, Cell cell) {
    return {parsePiece(withoutLayers(symbol)) ? FaultCode::WrongLayer : FaultCode::UnknownSymbol,
            line,
            {excerpt(symbol), cellName(cell)}};
}

/// Reads several symbols written without spaces. The first of them belongs to `cell`.
Result<std::vector<Piece>> readRun(std::string_view run, int line, Cell cell) {
    std::vector<Piece> pieces;
    for (; !run.empty() && cell.x < mostCellsRead; ++cell.x) {
        const std::string_view symbol = firstSymbol(run);
        const auto piece = parsePiece(symbol);
        if (isAmbiguous(withoutLayers(symbol)))
            return Fault{FaultCode::AmbiguousDigits, line, {excerpt(symbol), cellName(cell)}};
        if (!piece)
            return symbolFault(symbol, line, cell);
        pieces.push_back(*piece);
        run.remove_prefix(symbol.size());
    }
    return pieces;
}

Result<std::vector<Piece>> readRow(const Line& line, int row) {
    const auto symbols = words(line.text);
    if (symbols.size() == 1)
        return readRun(symbols.front(), line.number, {0, row});
    std::vector<Piece> pieces;
    for (const std::string_view word : symbols) {
        const Cell cell{static_cast<int>(pieces.size()), row};
        if (const auto piece = parsePiece(word))
            pieces.push_back(*piece);
        else if (const auto run = readRun(word, line.number, cell))
            pieces.insert(pieces.end(), run->begin(), run->end());
        else
            return symbolFault(word, line.number, cell);
    }
    return pieces;
}

Fault sizeFault(int line, Size size) {
    return {FaultCode::BoardSize,
            line,
            {std::to_string(size.width), std::to_string(size.height), std::to_string(smallestSide),
             std::to_string(largestSide)}};
}

} // namespace

std::optional<Piece> parsePiece(std::string_view symbol) {
    const std::string bare = lowerCased(withoutLayers(symbol));
    const std::string_view marks = symbol.substr(withoutLayers(symbol).size());
    const auto chains = std::ranges::count(marks, layerMarks[0]);
    const auto ice =
        std::ranges::count(marks, layerMarks[1]) + 2 * std::ranges::count(marks, layerMarks[2]);
    for (const KindTraits& traits : pieceKinds) {
        auto piece = parseAs(traits, bare);
        if (!piece)
            continue;
        if (chains > (piece->canBeChained() ? 1 : 0) ||
            ice > (piece->kind == Kind::Hole ? 0 : thickestIce))
            break;
        piece->chained = chains > 0;
        piece->ice = static_cast<std::uint8_t>(ice);
        return piece;
    }
    return std::nullopt;
}

Result<Grid<Piece>> parsePicture(LineReader lines, const Safeguards& safeguards) {
    const int firstLine = lines.nextNumber();
    std::vector<Piece> pieces;
    Size size;
    for (; const auto line = nextRow(lines); ++size.height) {
        if (size.height >= largestSide)
            continue; // Only counted, for the refusal below.
        const auto row = readRow(*line, size.height);
        if (!row)
            return row.error();
        const auto width = static_cast<int>(row->size());
        if (size.height > 0 && width != size.width)
            return Fault{FaultCode::UnevenRow,
                         line->number,
                         {std::to_string(width), std::to_string(size.width)}};
        size.width = width;
        pieces.insert(pieces.end(), row->begin(), row->end());
    }
    if (const auto stated = safeguards.checkSize(size); !stated)
        return stated.error();
    if (std::min(size.width, size.height) < smallestSide ||
        std::max(size.width, size.height) > largestSide)
        return sizeFault(firstLine, size);
    Grid<Piece> cells(size);
    std::ranges::copy(pieces, cells.begin());
    return cells;
}

std::string pictureText(const Grid<Piece>& cells) {
    std::size_t pitch = 0;
    for (const Piece piece : cells)
        pitch = std::max(pitch, symbolOf(piece).size() + 1);

    std::string text;
    for (const Cell cell : cells.cells()) {
        const std::string symbol = symbolOf(cells[cell]);
        text += symbol;
        text += cell.x + 1 < cells.width() ? std::string(pitch - symbol.size(), ' ') : "\n";
    }
    return text;
}

} // namespace serpentine::gems
