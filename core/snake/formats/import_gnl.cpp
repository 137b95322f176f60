#include "core/base/text.h"
#include "core/snake/checks/dead_ends.h"
#include "core/snake/formats/arena_text.h"
#include "core/snake/formats/import.h"

#include <algorithm>
#include <map>

namespace serpentine::snake {
namespace {

constexpr std::string_view wallGlyphs = "┃━┗┛┏┓┻┣┫┳╋";
constexpr std::string_view startGlyphs = "▲◀▼▶";
constexpr std::size_t glyphBytes = 3;
// Nibbles levels are drawn for six players, so a single fruit would usually be far away.
constexpr int fruitCount = 4;

/// The older dialect's letter for a character of either dialect, or 0.
char letterOf(std::string_view character) {
    if (character.size() == glyphBytes) {
        if (const auto start = startGlyphs.find(character); start != std::string_view::npos)
            return static_cast<char>('m' + start / glyphBytes);
        return wallGlyphs.find(character) == std::string_view::npos ? '\0' : 'b';
    }
    const char letter = character.size() == 1 ? character.front() : '\0';
    if (letter == '.' || letter == '+')
        return 'a';
    const bool known =
        (letter >= 'a' && letter <= 'z' && letter != 'q') || (letter >= 'Q' && letter <= 'Z');
    return known ? letter : '\0';
}

Result<Grid<char>> readLetters(std::string_view text) {
    const auto first = LineReader(text).next();
    if (!first)
        return Fault{FaultCode::Empty};
    const std::size_t width = characterCount(first->text);
    Size size{static_cast<int>(width), 0};
    for (LineReader lines(text); const auto line = lines.next(); ++size.height)
        if (const std::size_t found = characterCount(line->text); found != width)
            return Fault{
                FaultCode::UnevenRow, line->number, {std::to_string(found), std::to_string(width)}};
    if (const auto valid = checkSize(size, first->number); !valid)
        return valid.error();

    Grid<char> letters(size);
    LineReader lines(text);
    for (int y = 0; auto line = lines.next(); ++y) {
        for (int x = 0; x < size.width; ++x) {
            const std::string_view character = firstCharacters(line->text, 1);
            line->text.remove_prefix(character.size());
            letters[{x, y}] = letterOf(character);
            if (letters[{x, y}] == '\0')
                return Fault{
                    FaultCode::UnknownSymbol, line->number, {excerpt(character), cellName({x, y})}};
        }
    }
    return letters;
}

class GnlImporter {
public:
    explicit GnlImporter(const Grid<char>& letters) : taken_(letters.size()) {
        arena_.tiles = Grid<Tile>(letters.size());
        arena_.fruitCount = fruitCount;
        for (const Cell cell : letters.cells())
            readLetter(letters[cell], cell);
    }

    ImportedArena finish() {
        if (const auto extra = std::ssize(arena_.starts) - mostSnakes; extra > 0) {
            arena_.starts.resize(mostSnakes);
            notes_.push_back({ImportNote::Code::StartsDropped, {std::to_string(extra)}});
        }
        for (char capital = 'Q'; capital <= 'Z'; ++capital)
            linkPortals(capital);
        sealDeadEnds(arena_);
        return {std::move(arena_), std::move(notes_)};
    }

private:
    void readLetter(char letter, Cell cell) {
        constexpr std::array headings{Direction::Up, Direction::Left, Direction::Down,
                                      Direction::Right};
        if (letter >= 'b' && letter <= 'l')
            arena_.tiles[cell] = Tile::Wall;
        else if (letter >= 'm' && letter <= 'p')
            arena_.starts.push_back({cell, headings[static_cast<std::size_t>(letter - 'm')]});
        else if (letter != 'a')
            marks_[letter].push_back(cell);
        taken_[cell] = letter > 'a';
    }

    void linkPortals(char capital) {
        const char small = static_cast<char>(capital - 'A' + 'a');
        const std::vector<Cell>& corners = marks_[capital];
        const std::vector<Cell>& landings = marks_[small];
        dropFrom(small, corners.empty() ? 0 : 1);
        if (corners.empty())
            return;
        if (!landings.empty()) {
            for (const Cell corner : corners)
                addBlock({Portal::Type::OneWay, corner, landings.front()});
        } else if (corners.size() > 1 && capital != 'Q') {
            addBlock({Portal::Type::TwoWay, corners[0], corners[1]});
            dropFrom(capital, 2);
        } else {
            for (const Cell corner : corners)
                addBlock({Portal::Type::Random, corner});
            if (capital != 'Q')
                notes_.push_back({ImportNote::Code::PortalMadeRandom, {{capital}}});
        }
    }

    /// Notes that a letter's cells past the first `kept` were dropped, with one note per letter.
    void dropFrom(char letter, std::size_t kept) {
        if (const auto& cells = marks_[letter]; cells.size() > kept)
            notes_.push_back({ImportNote::Code::PortalDropped, {{letter}, cellName(cells[kept])}});
    }

    /// A letter marks the bottom right of a 2x2 portal. Each cell is linked to the matching cell of
    /// the other end, which keeps a snake in its lane.
    void addBlock(const Portal& corner) {
        const bool twoWay = corner.type == Portal::Type::TwoWay;
        for (const Cell offset : {Cell{1, 1}, Cell{0, 1}, Cell{1, 0}, Cell{0, 0}}) {
            Portal portal = corner;
            portal.entry = corner.entry - offset;
            if (twoWay)
                portal.exit = *corner.exit - offset;
            if (!isFree(portal.entry) || (twoWay && !isFree(*portal.exit)))
                continue;
            taken_[portal.entry] = true;
            if (twoWay)
                taken_[*portal.exit] = true;
            arena_.portals.push_back(portal);
        }
    }

    bool isFree(Cell cell) const { return taken_.contains(cell) && !taken_[cell]; }

    Arena arena_;
    std::vector<ImportNote> notes_;
    Grid<bool> taken_;
    std::map<char, std::vector<Cell>> marks_;
};

} // namespace

Result<ImportedArena> parseGnl(std::string_view utf8) {
    const auto letters = readLetters(utf8);
    if (!letters)
        return letters.error();
    return GnlImporter(*letters).finish();
}

} // namespace serpentine::snake
