#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/snake/checks/dead_ends.h"
#include "core/snake/formats/arena_text.h"
#include "core/snake/formats/import.h"

namespace serpentine::snake {
namespace {

std::string_view withoutComment(std::string_view line) {
    return trimmed(line.substr(0, line.find(';')));
}

bool isKeyword(const Line& line, std::string_view keyword) {
    return lowerCased(withoutComment(line.text)) == keyword;
}

void readSetting(std::string_view line, ImportedArena& level) {
    const std::size_t equals = line.find('=');
    const std::string key = lowerCased(trimmed(line.substr(0, equals)));
    if (equals == std::string_view::npos || (key != "name" && key != "author"))
        return;
    const std::string_view value = trimmed(line.substr(equals + 1));
    const std::string_view kept = firstCharacters(value, limits::textCharacters);
    (key == "name" ? level.arena.title : level.arena.author) = trimmed(kept);
    if (kept != value)
        level.notes.push_back(
            {ImportNote::Code::TextShortened, {key, std::to_string(limits::textCharacters)}});
}

/// The rows between `start` and `end`; the settings on either side go into the level.
Result<std::vector<Line>> readLines(std::string_view text, ImportedArena& level) {
    enum class Part : std::uint8_t { Before, Grid, After };
    Part part = Part::Before;
    std::vector<Line> rows;
    for (LineReader lines(text); const auto line = lines.next();) {
        if (part == Part::Before && isKeyword(*line, "start"))
            part = Part::Grid;
        else if (part != Part::Grid)
            readSetting(withoutComment(line->text), level);
        else if (isKeyword(*line, "end"))
            part = Part::After;
        else if (const auto row = withoutComment(line->text); !row.empty())
            rows.push_back({line->number, row});
    }
    if (part != Part::After)
        return Fault{FaultCode::MissingKey, 0, {part == Part::Before ? "start" : "end"}};
    return rows;
}

/// Draws the walls, and returns the cells that are marked as the start.
std::vector<Cell> readGrid(const std::vector<Line>& rows, ImportedArena& level) {
    Grid<Tile>& tiles = level.arena.tiles;
    std::vector<Cell> starts;
    int resized = 0;
    for (int y = 0; y < tiles.height(); ++y) {
        std::string_view rest = rows[static_cast<std::size_t>(y)].text;
        resized += static_cast<int>(characterCount(rest)) == tiles.width() ? 0 : 1;
        for (int x = 0; x < tiles.width(); ++x) {
            const std::string_view character = firstCharacters(rest, 1);
            rest.remove_prefix(character.size());
            if (character == "#")
                tiles[{x, y}] = Tile::Wall;
            else if (character == "@")
                starts.push_back({x, y});
        }
    }
    if (resized > 0)
        level.notes.push_back({ImportNote::Code::RowsResized,
                               {std::to_string(resized), std::to_string(tiles.width())}});
    return starts;
}

} // namespace

Result<ImportedArena> parseNsnake(std::string_view utf8) {
    if (trimmed(utf8).empty())
        return Fault{FaultCode::Empty};
    ImportedArena level;
    const auto rows = readLines(utf8, level);
    if (!rows)
        return rows.error();
    const Line first = rows->empty() ? Line{} : rows->front();
    const Size size{static_cast<int>(characterCount(first.text)), static_cast<int>(rows->size())};
    if (const auto valid = checkSize(size, first.number); !valid)
        return valid.error();

    level.arena.tiles = Grid<Tile>(size);
    const std::vector<Cell> marked = readGrid(*rows, level);
    const Cell start = marked.empty() ? Cell{1, 1} : marked.back();
    if (marked.empty())
        level.notes.push_back({ImportNote::Code::StartAdded, {cellName(start)}});
    else if (marked.size() > 1)
        level.notes.push_back(
            {ImportNote::Code::StartsDropped, {std::to_string(marked.size() - 1)}});
    level.arena.tiles[start] = Tile::Floor;
    level.arena.starts = {{start, Direction::Right}};
    sealDeadEnds(level.arena);
    return level;
}

} // namespace serpentine::snake
