#include "core/base/field_reader.h"

#include "core/base/limits.h"

#include <array>

namespace serpentine {

std::optional<bool> parseFlag(std::string_view word) {
    const std::string lower = lowerCased(word);
    for (const auto& [no, yes] :
         {std::pair("no", "yes"), {"false", "true"}, {"off", "on"}, {"0", "1"}})
        if (lower == no || lower == yes)
            return lower == yes;
    return std::nullopt;
}

std::optional<Field> FieldReader::take(std::string_view key) {
    std::vector<Field> found = takeAll(key);
    if (found.size() > 1)
        refuse({FaultCode::RepeatedKey, found[1].line, {found[1].key}});
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

std::vector<Field> FieldReader::takeAll(std::string_view key) {
    knownKeys_.emplace_back(key);
    const auto hasKey = [key](const Field& field) { return field.key == key; };
    std::vector<Field> found;
    std::ranges::copy_if(unread_, std::back_inserter(found), hasKey);
    std::erase_if(unread_, hasKey);
    return found;
}

void FieldReader::alias(std::string_view variant, std::string_view key) {
    for (Field& field : unread_)
        if (field.key == variant)
            field.key = key;
}

void FieldReader::require(std::string_view key) {
    if (std::ranges::find(unread_, key, &Field::key) == unread_.end())
        refuse({FaultCode::MissingKey, 0, {std::string(key)}});
}

std::string FieldReader::text(std::string_view key) {
    const Field field = take(key).value_or(Field{});
    if (characterCount(field.value) <= limits::textCharacters)
        return std::string(field.value);
    refuse(
        {FaultCode::TextTooLong, field.line, {field.key, std::to_string(limits::textCharacters)}});
    return {};
}

std::optional<bool> FieldReader::flag(std::string_view key) {
    constexpr std::array<std::string_view, 2> names{"no", "yes"};
    const auto field = take(key);
    const auto value = field ? parseFlag(field->value) : std::nullopt;
    if (field && !value)
        refuseChoice(*field, names);
    return value;
}

std::optional<std::size_t> FieldReader::choiceIndex(std::string_view key,
                                                    std::span<const std::string_view> names) {
    const auto field = take(key);
    if (!field)
        return std::nullopt;
    const auto match = std::ranges::find(names, lowerCased(field->value));
    if (match != names.end())
        return static_cast<std::size_t>(match - names.begin());

    refuseChoice(*field, names);
    return std::nullopt;
}

void FieldReader::refuseChoice(const Field& field, std::span<const std::string_view> names) {
    std::string choices;
    for (const std::string_view name : names)
        choices.append(choices.empty() ? "" : ", ").append(name);
    refuse({FaultCode::UnknownChoice, field.line, {field.key, excerpt(field.value), choices}});
}

void FieldReader::refuseNumber(const Field& field, std::string lowest, std::string highest) {
    const std::string digits =
        withPlainNumbers(field.value.substr(field.value.starts_with('-') ? 1 : 0));
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string::npos)
        refuse({FaultCode::NotANumber, field.line, {field.key, excerpt(field.value)}});
    else
        refuse({FaultCode::OutOfRange,
                field.line,
                {field.key, excerpt(field.value), std::move(lowest), std::move(highest)}});
}

void FieldReader::refuse(Fault fault) {
    // A misspelt key is also a missing one; the fault with a line is the more useful.
    if (!fault_ || (fault.line > 0 && (fault_->line == 0 || fault.line < fault_->line)))
        fault_ = std::move(fault);
}

Result<void> FieldReader::finish() {
    if (!unread_.empty())
        refuse(unknownKeyFault(unread_.front(), knownKeys_));
    return fault_ ? *fault_ : Result<void>();
}

} // namespace serpentine
