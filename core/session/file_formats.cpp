#include "core/session/file_formats.h"

#include "core/base/safeguards.h"
#include "core/gems/formats/bpz.h"
#include "core/gems/formats/design_text.h"
#include "core/gems/formats/fingerprint.h"
#include "core/session/gems/gems_setup.h"
#include "core/session/snake/snake_setup.h"
#include "core/snake/formats/arena_text.h"
#include "core/snake/formats/fingerprint.h"

namespace serpentine {
namespace {

ParsedBoard parsed(AnyBoard board) {
    return {std::move(board)};
}

ParsedBoard parsed(snake::ImportedArena level) {
    return {std::move(level.arena), std::move(level.notes)};
}

template <auto Parse, auto... Defaults>
Result<ParsedBoard> parseWith(std::string_view content) {
    auto result = Parse(content, Defaults...);
    if (!result)
        return result.error();
    return parsed(*std::move(result));
}

/// Our own boards come first, in the order of AnyBoard.
constexpr auto formats = std::to_array<FileFormat>({
    {.name = "gems", .game = gems::gameName, .parseBoard = parseWith<gems::parseDesign, 1>},
    {.name = "arena", .game = snake::gameName, .parseBoard = parseWith<snake::parseArena, 1>},
    {.name = "bpz",
     .game = gems::gameName,
     .foreign = true,
     .binary = true,
     .parseBoard = parseWith<gems::parseBpz>},
    {.name = "gnl",
     .game = snake::gameName,
     .foreign = true,
     .parseBoard = parseWith<snake::parseGnl>},
    {.name = "nsnake",
     .game = snake::gameName,
     .foreign = true,
     .parseBoard = parseWith<snake::parseNsnake>},
    {.name = "pack"},
    {.name = "replay"},
});

std::string written(const gems::Design& design) {
    return gems::designText(design);
}

std::string written(const snake::Arena& arena) {
    return snake::arenaText(arena);
}

} // namespace

std::span<const FileFormat> fileFormats() {
    return formats;
}

const FileFormat& formatOf(const AnyBoard& board) {
    return formats[board.index()];
}

std::string textOf(const AnyBoard& board) {
    return std::visit([](const auto& any) { return written(any); }, board);
}

std::string chatTextOf(const AnyBoard& board) {
    std::string text = textOf(board);
    return text.insert(text.find("\nboard:\n") + 1,
                       std::visit([](const auto& any) { return checksumLine(any); }, board));
}

} // namespace serpentine
