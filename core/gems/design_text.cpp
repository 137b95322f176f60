#include "core/gems/design_text.h"

#include "core/base/field_reader.h"
#include "core/base/text_document.h"
#include "core/gems/rules.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace serpentine::gems {
namespace {

constexpr TextFormat format{
    .name = "gems", .newestVersion = rulebook.back().version, .bodyKey = "board"};

/// In the order of Colour. A gem's symbol is its colour's first letter.
constexpr std::array<std::string_view, colourCount> colourNames{
    "red", "yellow", "blue", "green", "purple", "white", "orange"};

std::string symbolOf(Piece piece) {
    const KindTraits& traits = traitsOf(piece.kind);
    std::string symbol(traits.symbol);
    if (piece.isGem())
        symbol.insert(symbol.begin(), table::rowOf(colourNames, piece.colour).front());
    return traits.largestNumber > 0 ? symbol + std::to_string(piece.movesLeft) : symbol;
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
    const int number = parseNumber<int>(symbol).value_or(0);
    piece.movesLeft = static_cast<std::uint8_t>(number);
    return number > 0 && number <= traits.largestNumber ? std::optional(piece) : std::nullopt;
}

std::optional<int> parseAmount(std::string_view word, int largest) {
    const auto amount = parseNumber<int>(word);
    return amount && *amount >= 0 && *amount <= largest ? amount : std::nullopt;
}

/// Pairs such as "20 red", each colour at most once.
std::optional<Goal> parseCollection(std::span<const std::string_view> parts) {
    Goal goal{Goal::Type::Collect};
    for (; parts.size() >= 2; parts = parts.subspan(2)) {
        const auto amount = parseAmount(parts[0], largestCollectGoal);
        const auto colour = static_cast<std::size_t>(std::ranges::find(colourNames, parts[1]) -
                                                     colourNames.begin());
        if (!amount || colour == colourNames.size() || goal.gems[colour] > 0)
            return std::nullopt;
        goal.gems[colour] = *amount;
    }
    return parts.empty() ? std::optional(goal) : std::nullopt;
}

std::optional<Goal> parseGoal(std::string_view text) {
    const std::string lower = withPlainNumbers(lowerCased(text));
    const auto parts = words(lower);
    if (lower == "none")
        return Goal{};
    if (lower == "clear")
        return Goal{Goal::Type::Clear};
    if (!parts.empty() && parts[0] == "collect")
        return parseCollection(std::span(parts).subspan(1));
    if (parts.size() == 2 && parts[0] == "score")
        if (const auto score = parseAmount(parts[1], largestScoreGoal))
            return Goal{Goal::Type::Score, *score};
    return std::nullopt;
}

Goal takeGoal(FieldReader& fields) {
    const auto field = fields.take("goal");
    const auto goal = field ? parseGoal(field->value) : Goal{};
    if (!goal)
        fields.refuse(
            {FaultCode::BadValue,
             field->line,
             {field->key, excerpt(field->value), "clear | score 5000 | collect 20 red, 10 blue"}});
    return goal.value_or(Goal{});
}

std::string goalText(const Goal& goal) {
    switch (goal.type) {
    case Goal::Type::None: return {};
    case Goal::Type::Clear: return "clear";
    case Goal::Type::Score: return "score " + std::to_string(goal.score);
    case Goal::Type::Collect: break;
    }
    std::string amounts;
    for (std::size_t colour = 0; colour < colourNames.size(); ++colour)
        if (goal.gems[colour] > 0)
            amounts.append(amounts.empty() ? " " : ", ")
                .append(std::to_string(goal.gems[colour]) + ' ')
                .append(colourNames[colour]);
    return "collect" + amounts;
}

/// Of a row: far past any board, and still quick to refuse.
constexpr int mostCellsRead = 1024;

/// The symbol with which a run of cells without spaces begins, be it known or not.
std::string_view firstSymbol(std::string_view run) {
    if (const std::size_t digits = run.find_first_not_of("0123456789"); digits > 0)
        return run.substr(0, digits);
    return parsePiece(run.substr(0, 2)) ? run.substr(0, 2) : firstCharacters(run, 1);
}

/// "12" may be one timer or two, but "10" can only be one.
bool isAmbiguous(std::string_view symbol) {
    return symbol.size() > 1 && symbol.find_first_not_of("123456789") == std::string_view::npos;
}

/// The pieces of a word that is no single symbol, the first of which lies at `cell`.
Result<std::vector<Piece>> readRun(std::string_view run, int line, Cell cell) {
    std::vector<Piece> pieces;
    for (; !run.empty() && cell.x < mostCellsRead; ++cell.x) {
        const std::string_view symbol = firstSymbol(run);
        const auto piece = parsePiece(symbol);
        if (isAmbiguous(symbol))
            return Fault{FaultCode::AmbiguousDigits, line, {excerpt(symbol), cellName(cell)}};
        if (!piece)
            return Fault{FaultCode::UnknownSymbol, line, {excerpt(symbol), cellName(cell)}};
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
            return Fault{FaultCode::UnknownSymbol, line.number, {excerpt(word), cellName(cell)}};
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
    const std::string lower = lowerCased(symbol);
    for (const KindTraits& traits : pieceKinds)
        if (const auto piece = parseAs(traits, lower))
            return piece;
    return std::nullopt;
}

Result<Grid<Piece>> parsePicture(LineReader lines) {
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

Result<Design> parseDesign(std::string_view text, int firstLine) {
    auto document = splitDocument(text, format, firstLine);
    if (!document)
        return document.error();

    FieldReader fields(std::move(document->fields));
    Design design;
    design.title = fields.text("title");
    design.author = fields.text("author");
    design.note = fields.text("note");
    design.rules = fields.choice<RuleSet>("rules", ruleSetNames).value_or(design.rules);
    fields.alias("colors", "colours");
    design.colours = fields.number("colours", fewestColours, colourCount).value_or(design.colours);
    design.refill = fields.flag("refill").value_or(design.refill);
    design.seed = fields.number<std::uint64_t>("seed");
    design.moveLimit = fields.number("moves", 0, largestMoveLimit).value_or(0);
    design.timeLimit = fields.number("seconds", 0, largestTimeLimit).value_or(0);
    design.goal = takeGoal(fields);
    if (auto fault = fields.finish())
        return std::move(*fault);

    auto cells = parsePicture(document->body);
    if (!cells)
        return cells.error();
    design.cells = std::move(*cells);
    return design;
}

std::string designText(const Design& design) {
    std::string text = formatLine({format.name, rulesFor(design).version});
    const auto add = [&text](std::string_view key, std::string_view value) {
        if (!value.empty())
            text += fieldLine(key, value);
    };
    add("title", design.title);
    add("author", design.author);
    add("note", design.note);
    add("rules", ruleSetNames[static_cast<std::size_t>(design.rules)]);
    add("colours", std::to_string(design.colours));
    add("refill", design.refill ? "yes" : "no");
    add("seed", design.seed ? std::to_string(*design.seed) : "");
    add("moves", design.moveLimit > 0 ? std::to_string(design.moveLimit) : "");
    add("seconds", design.timeLimit > 0 ? std::to_string(design.timeLimit) : "");
    add("goal", goalText(design.goal));
    return text + fieldLine(format.bodyKey, {}) + pictureText(design.cells);
}

} // namespace serpentine::gems
