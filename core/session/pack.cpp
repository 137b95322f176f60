#include "core/session/pack.h"

#include "core/base/field_reader.h"
#include "core/base/heading.h"
#include "core/base/limits.h"
#include "core/base/remark.h"
#include "core/base/table.h"

namespace serpentine {
namespace {

constexpr TextFormat packFormat{Pack::formatName, 2, Pack::bodyKey};
constexpr std::string_view countKey = "count";

/// A board's text, from the line that names its format.
struct Section {
    int firstLine = 0;
    std::string_view text;
};

Result<AnyBoard> parseSection(Section section) {
    const FileFormat* format = table::find(fileFormats(), formatNameOf(section.text));
    if (!format || format->foreign || !format->parseBoard)
        return Fault{FaultCode::WrongFormat,
                     section.firstLine,
                     {std::string(trimmed(formatLine({fileFormats().front().name})))}};
    auto parsed = format->parseBoard(section.text);
    if (parsed)
        return std::move(parsed->board);
    Fault fault = parsed.error();
    // In a pack, a fault in the board as a whole points at the line that opens it.
    if (section.firstLine > 1)
        fault.line = std::max(fault.line, 1) + section.firstLine - 1;
    return fault;
}

Result<std::vector<Section>> sectionsOf(LineReader lines) {
    std::vector<Section> sections;
    while (const auto line = nextRow(lines)) {
        if (isRemark(line->text))
            continue;
        if (sections.empty() ||
            (line->text.find(':') != std::string_view::npos && !formatNameOf(line->text).empty()))
            sections.push_back({line->number, line->text});
        else
            sections.back().text = {sections.back().text.data(),
                                    line->text.data() + line->text.size()};
        if (sections.size() > limits::packBoards)
            return Fault{FaultCode::TooMany,
                         line->number,
                         {std::string(Pack::bodyKey), std::to_string(limits::packBoards)}};
    }
    return sections;
}

} // namespace

AnyBoard boardToPlay(const Pack& pack, int place) {
    return std::visit(
        [&pack](auto board) -> AnyBoard {
            if (board.author.empty())
                board.author = pack.author;
            if (!board.scenery)
                board.scenery = pack.scenery;
            return board;
        },
        pack.boards.at(static_cast<std::size_t>(place)));
}

Result<Pack> parsePack(std::string_view text) {
    auto document = splitDocument(text, packFormat);
    if (!document)
        return document.error();
    FieldReader fields(document->fields);
    Pack pack;
    takeHeading(fields, pack);
    pack.unlocks = fields.flag("unlock").value_or(false);
    const std::optional<int> count = fields.number(countKey, 0, limits::packBoards);
    if (const auto valid = fields.finish(); !valid)
        return valid.error();
    const auto sections = sectionsOf(document->body);
    if (!sections)
        return sections.error();
    for (const Section section : *sections) {
        auto board = parseSection(section);
        if (!board)
            return board.error();
        pack.boards.push_back(*std::move(board));
    }
    if (count && *count != std::ssize(pack.boards))
        return Fault{FaultCode::CountDiffers,
                     std::ranges::find(document->fields, countKey, &Field::key)->line,
                     {std::to_string(pack.boards.size()), std::to_string(*count)}};
    return pack;
}

std::string packText(const Pack& pack) {
    std::string text = formatLine(packFormat) + headingLines(pack);
    text += fieldLine(countKey, std::to_string(pack.boards.size()));
    text += fieldLine("unlock", pack.unlocks ? "yes" : "no") + fieldLine(Pack::bodyKey, {});
    for (const AnyBoard& board : pack.boards)
        text += '\n' + textOf(board);
    return text;
}

Result<BoardOrPack> parseBoardOrPack(std::string_view text) {
    const auto either = [](auto parsed) -> Result<BoardOrPack> {
        if (!parsed)
            return parsed.error();
        return BoardOrPack(*std::move(parsed));
    };
    return formatNameOf(text) == Pack::formatName ? either(parsePack(text))
                                                  : either(parseSection({1, text}));
}

std::string sharedText(const BoardOrPack& shared) {
    const auto* pack = std::get_if<Pack>(&shared);
    return pack ? packText(*pack) : textOf(std::get<AnyBoard>(shared));
}

std::span<const AnyBoard> boardsIn(const BoardOrPack& shared) {
    if (const auto* pack = std::get_if<Pack>(&shared))
        return pack->boards;
    return {&std::get<AnyBoard>(shared), 1};
}

} // namespace serpentine
