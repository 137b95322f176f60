#include "core/base/field_reader.h"
#include "core/base/heading.h"
#include "core/base/safeguards.h"
#include "core/snake/formats/arena_format.h"
#include "core/snake/formats/arena_text.h"
#include "core/snake/formats/fingerprint.h"
#include "core/snake/rules/first_fruit.h"

#include <algorithm>

namespace serpentine::snake {
namespace {

struct Row {
    int line = 0;
    std::string symbols;
};

/// Rows may be spaced out, which makes the picture square in most fonts.
Result<std::vector<Row>> readRows(LineReader lines, const Safeguards& safeguards) {
    std::vector<Row> rows;
    int height = 0;
    while (const auto line = nextRow(lines)) {
        if (++height > largestSide)
            continue;
        Row& row = rows.emplace_back(Row{line->number, std::string(line->text)});
        std::erase_if(row.symbols, [](char symbol) { return symbol == ' ' || symbol == '\t'; });
    }
    const Row first = rows.empty() ? Row{} : rows.front();
    const std::size_t width = characterCount(first.symbols);
    for (const Row& row : rows)
        if (const std::size_t found = characterCount(row.symbols); found != width)
            return Fault{
                FaultCode::UnevenRow, row.line, {std::to_string(found), std::to_string(width)}};
    const Size size{static_cast<int>(width), height};
    if (const auto stated = safeguards.checkSize(size); !stated)
        return stated.error();
    if (const auto valid = checkSize(size, first.line); !valid)
        return valid.error();
    return rows;
}

class ArenaReader {
public:
    ArenaReader(FieldReader fields, Size size) : fields_(std::move(fields)) {
        arena_.tiles = Grid<Tile>(size);
    }

    Result<Arena> read(const std::vector<Row>& rows) {
        readSettings();
        readChallenge();
        readBonuses();
        for (const Field& field : fields_.takeAll("first-fruit"))
            addFruit(cellOf(field, field.value, "c3"), field.line);
        for (const Field& field : fields_.takeAll("start"))
            addStart(placeOf<Start>(field), field.line);
        for (const Field& field : fields_.takeAll("patrol"))
            addPatrol(placeOf<Patrol>(field), field.line);
        for (const Field& field : fields_.takeAll("portal"))
            readPortal(field);
        for (int y = 0; const Row& row : rows)
            readRow(row, y++);
        for (const auto& pair : pairs_)
            if (pair)
                arena_.portals.push_back(*pair);
        if (const auto valid = fields_.finish(); !valid)
            return valid.error();
        return std::move(arena_);
    }

private:
    void readSettings() {
        takeHeading(fields_, arena_);
        arena_.edges = fields_.choice<Edges>("edges", edgeNames).value_or(arena_.edges);
        arena_.speed = fields_.choice<Speed>("speed", speedNames).value_or(arena_.speed);
        arena_.fruitCount = fields_.number("fruit", 1, mostFruit).value_or(arena_.fruitCount);
        arena_.startLength = fields_.number("length", 1, longestStart).value_or(arena_.startLength);
        arena_.fruitGoal = fields_.number("goal", 0, largestGoal).value_or(arena_.fruitGoal);
    }

    void readChallenge() {
        arena_.variants = takeVariants(fields_);
        arena_.aim = fields_.choice<Aim>("aim", format::aimNames).value_or(arena_.aim);
        arena_.stepLimit = fields_.number("steps", 0, longestLimit).value_or(0);
        arena_.marks = takeStarMarks(fields_);
        arena_.doorSteps = fields_.number("door-steps", 0, longestLimit).value_or(0);
        arena_.rivals = fields_.number("rivals", 0, mostSnakes - 1).value_or(0);
        // Without rivals the strength is ignored, and the writer leaves it out.
        if (const auto strength = fields_.choice<Strength>("strength", strengthNames);
            strength && arena_.rivals > 0)
            arena_.rivalStrength = *strength;
        arena_.firstRival =
            fields_.choice<Rival>("first-rival", rivalNames).value_or(arena_.firstRival);
    }

    void readBonuses() {
        const Field field = fields_.take("bonuses").value_or(Field{});
        if (lowerCased(field.value) == "none" || parseFlag(field.value) == false)
            return;
        for (const std::string_view word : words(field.value)) {
            const auto bonus =
                std::ranges::find(format::bonusNames, lowerCased(word), &format::BonusName::name);
            if (bonus == format::bonusNames.end())
                return refuseValue(field, "golden, shrink, slow-down");
            arena_.bonuses.*bonus->flag = true;
        }
    }

    template <typename Place>
    Place placeOf(const Field& field) {
        constexpr std::string_view example = "c3 right";
        const auto parts = words(field.value);
        const auto heading = parts.size() == 2
                                 ? table::named<Direction>(directionNames, lowerCased(parts[1]))
                                 : std::nullopt;
        if (heading)
            return {cellOf(field, parts[0], example), *heading};
        refuseValue(field, example);
        return {};
    }

    void readPortal(const Field& field) {
        constexpr std::string_view example = "one-way c3 k9";
        const auto parts = words(field.value);
        const auto type = parts.size() < 2 ? std::nullopt
                                           : table::named<Portal::Type>(format::portalNames,
                                                                        lowerCased(parts[0]));
        if (!type || parts.size() > (type == Portal::Type::Random ? 2U : 3U))
            return refuseValue(field, example);
        Portal portal{*type, cellOf(field, parts[1], example)};
        if (parts.size() == 3)
            portal.exit = cellOf(field, parts[2], example);
        arena_.portals.push_back(portal);
    }

    void readRow(const Row& row, int y) {
        for (int x = 0; x < arena_.tiles.width(); ++x) {
            const auto rest = std::string_view(row.symbols).substr(static_cast<std::size_t>(x));
            if (!readSymbol(lowerCased(rest.substr(0, 1)).front(), {x, y}, row.line))
                return fields_.refuse({FaultCode::UnknownSymbol,
                                       row.line,
                                       {std::string(firstCharacters(rest, 1)), cellName({x, y})}});
        }
    }

    bool readSymbol(char symbol, Cell cell, int line) {
        constexpr auto absent = std::string_view::npos;
        if (const auto tile = format::tileSymbols.find(symbol); tile != absent)
            arena_.tiles[cell] = static_cast<Tile>(tile);
        else if (const auto heading = format::startSymbols.find(symbol); heading != absent)
            addStart({cell, static_cast<Direction>(heading)}, line);
        else if (const auto pair = format::pairSymbols.find(symbol); pair != absent)
            addPairEnd(pair, cell, line);
        else if (symbol == format::fruitSymbol)
            addFruit(cell, line);
        else
            return false;
        return true;
    }

    void addStart(Start start, int line) {
        if (std::ssize(arena_.starts) == mostSnakes)
            fields_.refuse({FaultCode::TooMany, line, {"start", std::to_string(mostSnakes)}});
        else
            arena_.starts.push_back(start);
    }

    void addPatrol(Patrol patrol, int line) {
        if (std::ssize(arena_.patrols) == mostPatrols)
            fields_.refuse({FaultCode::TooMany, line, {"patrol", std::to_string(mostPatrols)}});
        else
            arena_.patrols.push_back(patrol);
    }

    void addFruit(Cell cell, int line) {
        if (!addFirstFruit(arena_, cell))
            fields_.refuse({FaultCode::TooMany, line, {"first-fruit", std::to_string(mostFruit)}});
    }

    void addPairEnd(std::size_t index, Cell cell, int line) {
        auto& pair = pairs_[index];
        if (!pair)
            pair = Portal{Portal::Type::TwoWay, cell};
        else if (std::exchange(pair->exit, cell))
            fields_.refuse({FaultCode::TooMany, line, {{format::pairSymbols[index]}, "2"}});
    }

    Cell cellOf(const Field& field, std::string_view name, std::string_view example) {
        const auto cell = parseCellName(name);
        if (!cell)
            refuseValue(field, example);
        else if (!arena_.tiles.contains(*cell))
            fields_.refuse({FaultCode::CellOutside, field.line, {cellName(*cell)}});
        return cell.value_or(Cell{});
    }

    void refuseValue(const Field& field, std::string_view example) {
        fields_.refuse({FaultCode::BadValue,
                        field.line,
                        {field.key, excerpt(field.value), std::string(example)}});
    }

    FieldReader fields_;
    Arena arena_;
    std::array<std::optional<Portal>, format::pairSymbols.size()> pairs_;
};

} // namespace

Result<void> checkSize(Size size, int line) {
    if (std::min(size.width, size.height) >= smallestSide &&
        std::max(size.width, size.height) <= largestSide)
        return {};
    return Fault{FaultCode::BoardSize,
                 line,
                 {std::to_string(size.width), std::to_string(size.height),
                  std::to_string(smallestSide), std::to_string(largestSide)}};
}

Result<Arena> parseArena(std::string_view text, int firstLine) {
    auto document = splitDocument(text, format::arena, firstLine);
    if (!document)
        return document.error();
    FieldReader fields(std::move(document->fields));
    const Safeguards safeguards(fields);
    const auto rows = readRows(document->body, safeguards);
    if (!rows)
        return rows.error();
    const Size size{static_cast<int>(characterCount(rows->front().symbols)),
                    static_cast<int>(rows->size())};
    auto arena = ArenaReader(std::move(fields), size).read(*rows);
    return arena ? safeguards.checked(*std::move(arena)) : arena.error();
}

} // namespace serpentine::snake
