#include "core/base/text_document.h"

#include <algorithm>

namespace serpentine {
namespace {

constexpr std::string_view formatKey = "serpentine";
// Room for a portal on every cell of the largest arena.
constexpr std::size_t mostFields = 70'000;

std::optional<Field> splitField(const Line& line) {
    const std::size_t colon = line.text.find(':');
    if (colon == std::string_view::npos)
        return std::nullopt;
    return Field{line.number, lowerCased(trimmed(line.text.substr(0, colon))),
                 trimmed(line.text.substr(colon + 1))};
}

/// The name and the version, if this is a format line.
std::vector<std::string_view> formatWords(const Line& line) {
    const auto field = splitField(line);
    return field && field->key == formatKey ? words(field->value) : std::vector<std::string_view>{};
}

Result<int> readVersion(const Line& line, const TextFormat& format) {
    const auto parts = formatWords(line);
    const bool named = parts.size() == 2 && lowerCased(parts[0]) == format.name;
    const int version = named ? parseNumber<int>(parts[1]).value_or(0) : 0;
    if (version < 1)
        return Fault{
            FaultCode::WrongFormat, line.number, {std::string(trimmed(formatLine(format)))}};
    if (version > format.newestVersion)
        return Fault{FaultCode::NewerVersion,
                     line.number,
                     {std::to_string(version), std::to_string(format.newestVersion)}};
    return version;
}

} // namespace

std::string formatNameOf(std::string_view text) {
    const auto parts = formatWords(LineReader(text).next().value_or(Line{}));
    return parts.empty() ? std::string() : lowerCased(parts.front());
}

Result<TextDocument> splitDocument(std::string_view text, const TextFormat& format, int firstLine) {
    LineReader lines(text, firstLine);
    const auto opening = lines.next();
    if (!opening)
        return Fault{FaultCode::Empty};
    const auto version = readVersion(*opening, format);
    if (!version)
        return version.error();

    TextDocument document{.version = *version};
    while (const auto line = lines.next()) {
        auto field = splitField(*line);
        if (!field || (field->key == format.bodyKey && !field->value.empty()))
            return Fault{FaultCode::MalformedLine, line->number, {excerpt(line->text)}};
        if (field->key == format.bodyKey) {
            document.body = lines;
            return document;
        }
        if (document.fields.size() == mostFields)
            return Fault{FaultCode::TooMany,
                         line->number,
                         {excerpt(field->key), std::to_string(mostFields)}};
        document.fields.push_back(std::move(*field));
    }
    return Fault{FaultCode::MissingKey, 0, {std::string(format.bodyKey)}};
}

std::string formatLine(const TextFormat& format) {
    return fieldLine(formatKey,
                     std::string(format.name) + ' ' + std::to_string(format.newestVersion));
}

std::string fieldLine(std::string_view key, std::string_view value) {
    std::string line = std::string(key) + (value.empty() ? ":" : ": ") + std::string(value);
    std::ranges::replace_if(line, [](char byte) { return byte == '\n' || byte == '\r'; }, ' ');
    return line + '\n';
}

} // namespace serpentine
