#include "core/base/text_document.h"

#include "core/base/remark.h"

#include <algorithm>
#include <array>

namespace serpentine {
namespace {

constexpr std::string_view formatKey = "serpentine";
// Room for a portal on every cell of the largest arena.
constexpr std::size_t mostFields = 70'000;

bool isComment(const Line& line, bool inBody) {
    return line.text.starts_with("//") || (!inBody && line.text.starts_with('#'));
}

std::optional<Line> nextUncommented(LineReader& lines, bool inBody) {
    auto line = lines.next();
    while (line && isComment(*line, inBody))
        line = lines.next();
    return line;
}

std::optional<Line> nextHeaderLine(LineReader& lines) {
    return nextUncommented(lines, false);
}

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

/// The fault for a header that never ends: a misspelt body key if that is likely, or else `seen`.
Fault endlessHeaderFault(const TextDocument& document, const TextFormat& format, Fault seen) {
    if (document.fields.empty() || !document.fields.back().value.empty())
        return seen;
    const Fault misspelt =
        unknownKeyFault(document.fields.back(), std::array{std::string(format.bodyKey)});
    return misspelt.values.size() > 1 ? misspelt : seen;
}

} // namespace

std::string formatNameOf(std::string_view text) {
    LineReader lines(text);
    const auto parts = formatWords(nextHeaderLine(lines).value_or(Line{}));
    return parts.empty() ? std::string() : lowerCased(parts.front());
}

Result<TextDocument> splitDocument(std::string_view text, const TextFormat& format, int firstLine) {
    LineReader lines(text, firstLine);
    const auto opening = nextHeaderLine(lines);
    if (!opening)
        return Fault{FaultCode::Empty};
    const auto version = readVersion(*opening, format);
    if (!version)
        return version.error();

    TextDocument document{.version = *version};
    while (const auto line = nextHeaderLine(lines)) {
        auto field = splitField(*line);
        if (!field || (field->key == format.bodyKey && !field->value.empty()))
            return endlessHeaderFault(
                document, format, {FaultCode::MalformedLine, line->number, {excerpt(line->text)}});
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
    return endlessHeaderFault(document, format,
                              {FaultCode::MissingKey, 0, {std::string(format.bodyKey)}});
}

std::string commentsOf(std::string_view text, std::string_view bodyKey) {
    std::string comments;
    bool inBody = false;
    for (LineReader lines(text); const auto line = lines.next();) {
        if (isComment(*line, inBody) || isRemark(line->text))
            comments.append(line->text) += '\n';
        else if (!formatWords(*line).empty()) // The next board of a pack.
            inBody = false;
        else
            inBody = inBody || splitField(*line).value_or(Field{}).key == bodyKey;
    }
    return comments;
}

std::optional<Line> nextRow(LineReader& lines) {
    return nextUncommented(lines, true);
}

Fault unknownKeyFault(const Field& field, std::span<const std::string> knownKeys) {
    Fault fault{FaultCode::UnknownKey, field.line, {excerpt(field.key)}};
    if (std::string nearest = nearestWord(field.key, knownKeys); !nearest.empty())
        fault.values.push_back(std::move(nearest));
    return fault;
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
