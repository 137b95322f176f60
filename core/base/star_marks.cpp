#include "core/base/star_marks.h"

#include "core/base/field_reader.h"

namespace serpentine {

StarMarks takeStarMarks(FieldReader& fields) {
    return {fields.number("two-stars", 0, StarMarks::largest).value_or(0),
            fields.number("three-stars", 0, StarMarks::largest).value_or(0)};
}

std::string starMarkLines(StarMarks marks) {
    const auto line = [](std::string_view key, int mark) {
        return mark > 0 ? fieldLine(key, std::to_string(mark)) : std::string();
    };
    return line("two-stars", marks.two) + line("three-stars", marks.three);
}

} // namespace serpentine
