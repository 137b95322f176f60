#include "core/gems/formats/bpz.h"

#include <array>
#include <string>

namespace serpentine::gems {
namespace {

constexpr std::uint32_t newestVersion = 2;
constexpr int headerStrings = 3;
constexpr std::uint32_t emptyCode = 0xff;
constexpr std::uint32_t prismCode = 9;
constexpr std::array gemColours{Colour::Yellow, Colour::White,  Colour::Blue, Colour::Red,
                                Colour::Purple, Colour::Orange, Colour::Green};

/// Little-endian numbers. Past the end it yields zeros, so that one check follows many reads.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : bytes_(bytes) {}

    std::uint32_t number(int byteCount) {
        std::uint32_t value = 0;
        for (int byte = 0; byte < byteCount; ++byte, ++offset_)
            if (offset_ < bytes_.size())
                value |= std::uint32_t{static_cast<unsigned char>(bytes_[offset_])} << (8 * byte);
        return value;
    }
    void skip(std::size_t byteCount) { offset_ += byteCount; }

    std::size_t offset() const { return offset_; }
    bool ranOut() const { return offset_ > bytes_.size(); }

private:
    std::string_view bytes_;
    std::size_t offset_ = 0;
};

Fault badByte(std::size_t offset, std::uint32_t value) {
    return {FaultCode::BadByte, 0, {std::to_string(offset), std::to_string(value)}};
}

Result<Piece> readPiece(ByteReader& reader, std::uint32_t version) {
    const std::size_t start = reader.offset();
    const std::uint32_t code = reader.number(1);
    if (code == emptyCode)
        return Piece{};
    if (code > prismCode)
        return badByte(start, code);
    const bool bomb = reader.number(1) == 1;
    if (code < gemColours.size())
        return Piece{bomb ? Kind::Bomb : Kind::Gem, gemColours[code]};
    if (code == prismCode)
        return Piece{Kind::Prism};
    if (const std::uint32_t timerCode = version == 1 ? 7 : 8; code != timerCode)
        return Piece{Kind::Rock};
    const std::uint32_t count = reader.number(1);
    if (count >= longestTimer)
        return badByte(start + 2, count);
    return Piece{.kind = Kind::Timer, .movesLeft = static_cast<std::uint8_t>(count + 1)};
}

} // namespace

Result<Design> parseBpz(std::string_view bytes) {
    if (bytes.empty())
        return Fault{FaultCode::Empty};
    if (!bpzSignature.starts_with(bytes.substr(0, bpzSignature.size())))
        return Fault{FaultCode::WrongFormat, 0, {".bpz"}};
    const Fault truncated{FaultCode::Truncated, 0, {std::to_string(bytes.size())}};

    ByteReader reader(bytes);
    reader.skip(bpzSignature.size());
    const std::uint32_t version = reader.number(4);
    if (reader.ranOut())
        return truncated;
    if (version == 0)
        return badByte(bpzSignature.size(), version);
    if (version > newestVersion)
        return Fault{
            FaultCode::NewerVersion, 0, {std::to_string(version), std::to_string(newestVersion)}};
    reader.skip(2);
    for (int string = 0; string < headerStrings; ++string)
        reader.skip(reader.number(2));

    Design design{.specials = SpecialGems::Bombs, .refill = false, .goal = {Goal::Type::Clear}};
    for (Piece& cell : design.cells) {
        const auto piece = readPiece(reader, version);
        if (reader.ranOut())
            return truncated;
        if (!piece)
            return piece.error();
        cell = *piece;
    }
    return design;
}

} // namespace serpentine::gems
