#pragma once

#include "core/session/file_formats.h"

namespace serpentine {

/// Boards of either game, to be played in order: what a `.pack` file holds.
struct Pack {
    static constexpr std::string_view formatName = "pack";
    static constexpr std::string_view bodyKey = "boards";

    std::string title;
    std::string author;
    bool unlocks = false; ///< Each board opens when the one before is won.
    std::vector<AnyBoard> boards;
    std::string note;    ///< The greeting.
    std::string closing; ///< What the author says once it is won.
    std::optional<Landscape> scenery;

    friend bool operator==(const Pack&, const Pack&) = default;
};

/// One of its boards, with the pack's author and scenery unless it has its own.
AnyBoard boardToPlay(const Pack& pack, int place);

Result<Pack> parsePack(std::string_view text);
std::string packText(const Pack& pack);

/// What people send each other.
using BoardOrPack = std::variant<AnyBoard, Pack>;

/// Calls `use` with the pack, the design or the arena.
template <typename Content, typename Use>
auto withHeading(Content& content, const Use& use) {
    auto* pack = std::get_if<Pack>(&content);
    return pack ? use(*pack) : std::visit(use, std::get<AnyBoard>(content));
}

/// Parses a board or a pack in one of our own formats, which the first line names.
Result<BoardOrPack> parseBoardOrPack(std::string_view text);
std::string sharedText(const BoardOrPack& shared);
/// Returns the pack's boards, or the single board.
std::span<const AnyBoard> boardsIn(const BoardOrPack& shared);

} // namespace serpentine
