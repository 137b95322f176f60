#pragma once

#include "core/base/field_reader.h"
#include "core/base/landscape.h"
#include "core/base/table.h"

/// The heading is what a board or a pack tells its player: its title, author, greeting (`note`),
/// closing message and scenery.
namespace serpentine {

template <typename BoardOrPack>
void takeHeading(FieldReader& fields, BoardOrPack& content) {
    content.title = fields.text("title");
    content.author = fields.text("author");
    content.note = fields.text("note");
    content.closing = fields.text("closing");
    content.scenery = fields.choice<Landscape>("scenery", landscapeNames);
}

template <typename BoardOrPack>
std::string headingLines(const BoardOrPack& content) {
    const auto line = [](std::string_view key, std::string_view value) {
        return value.empty() ? std::string() : fieldLine(key, value);
    };
    return line("title", content.title) + line("author", content.author) +
           line("note", content.note) + line("closing", content.closing) +
           line("scenery", content.scenery ? table::rowOf(landscapeNames, *content.scenery) : "");
}

} // namespace serpentine
