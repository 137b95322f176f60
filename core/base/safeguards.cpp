#include "core/base/safeguards.h"

#include "core/base/digest.h"

namespace serpentine {
namespace {

constexpr std::string_view sizeKey = "size";

std::optional<Size> parseSize(std::string_view text) {
    for (const std::string_view times : {"x", "X", "×"}) {
        const std::size_t at = text.find(times);
        if (at == std::string_view::npos)
            continue;
        const int width = parseNumber<int>(trimmed(text.substr(0, at))).value_or(0);
        const int height = parseNumber<int>(trimmed(text.substr(at + times.size()))).value_or(0);
        if (width > 0 && height > 0)
            return Size{width, height};
    }
    return std::nullopt;
}

} // namespace

std::string boardChecksum(std::string_view fingerprint, StarMarks marks) {
    Digest digest("checksum");
    digest.add(marks.two, marks.three, stableHash(fingerprint));
    return digest.text().substr(0, 8);
}

std::string sizeLine(Size size) {
    return fieldLine(sizeKey, std::to_string(size.width) + 'x' + std::to_string(size.height));
}

Safeguards::Safeguards(FieldReader& fields) : checksum_(fields.take("checksum")) {
    const auto field = fields.take(sizeKey);
    if (!field)
        return;
    size_ = parseSize(field->value);
    sizeLine_ = field->line;
    if (!size_)
        fields.refuse(
            {FaultCode::BadValue, field->line, {field->key, excerpt(field->value), "8x8"}});
}

Result<void> Safeguards::checkSize(Size found) const {
    if (!size_ || found == *size_)
        return {};
    return Fault{FaultCode::SizeDiffers,
                 sizeLine_,
                 {std::to_string(found.width), std::to_string(found.height),
                  std::to_string(size_->width), std::to_string(size_->height)}};
}

} // namespace serpentine
