#pragma once

#include "core/base/result.h"
#include "core/base/text_document.h"

#include <algorithm>
#include <limits>
#include <span>
#include <type_traits>

namespace serpentine {

/// The meaning of "yes", "true", "on" or "1", and of their opposites, in any letter case.
std::optional<bool> parseFlag(std::string_view word);

/// Takes typed values out of a header. A field that is absent or wrong yields nothing, and the
/// earliest fault is kept for `finish`, so that a parser reads as a plain list of its fields.
class FieldReader {
public:
    explicit FieldReader(std::vector<Field> fields) : unread_(std::move(fields)) {}

    /// The only field with this key.
    std::optional<Field> take(std::string_view key);
    /// Every field with a key that may repeat.
    std::vector<Field> takeAll(std::string_view key);

    /// Accepts `variant` as another spelling of `key`. Call this before taking the key.
    void alias(std::string_view variant, std::string_view key);

    /// Refuses the header unless it has this key. Call it before taking the key.
    void require(std::string_view key);

    /// Free text within the length limit; empty when absent.
    std::string text(std::string_view key);
    /// `yes` or `no`, or a word that means the same.
    std::optional<bool> flag(std::string_view key);

    template <typename T>
    std::optional<T> number(std::string_view key, T lowest = std::numeric_limits<T>::min(),
                            T highest = std::numeric_limits<T>::max()) {
        const auto field = take(key);
        if (!field)
            return std::nullopt;
        const auto value = parseNumber<T>(withPlainNumbers(field->value));
        if (value && *value >= lowest && *value <= highest)
            return value;
        refuseNumber(*field, std::to_string(lowest), std::to_string(highest));
        return std::nullopt;
    }

    /// The enumerator whose position in `names` is the field's value, in any letter case.
    template <typename Enum>
    std::optional<Enum> choice(std::string_view key, std::span<const std::string_view> names) {
        const auto index = choiceIndex(key, names);
        return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
    }

    void refuse(Fault fault);

    /// Returns the earliest fault. A field that was never taken counts as an unknown key.
    Result<void> finish();

private:
    std::optional<std::size_t> choiceIndex(std::string_view key,
                                           std::span<const std::string_view> names);
    void refuseChoice(const Field& field, std::span<const std::string_view> names);
    void refuseNumber(const Field& field, std::string lowest, std::string highest);

    std::vector<Field> unread_;
    std::vector<std::string> knownKeys_;
    std::optional<Fault> fault_;
};

} // namespace serpentine
