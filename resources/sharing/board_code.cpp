#include "resources/sharing/board_code.h"

#include "core/base/limits.h"

#include <QRegularExpression>

#include <zlib.h>

#include <array>

namespace serpentine {
namespace {

constexpr std::string_view codeDigits =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr int codeVersion = 1;
// The header is the same in every version, so that a newer code can be told from a damaged one.
constexpr std::size_t lengthDigits = 4;
constexpr std::size_t checksumDigits = 6;
static_assert(codeFrameSize == codeMark.size() + 1 + lengthDigits + checksumDigits);
/// The number of base-62 digits for a block of 0 to 8 bytes.
constexpr std::array<std::size_t, 9> blockDigits{0, 2, 3, 5, 6, 7, 9, 10, 11};
constexpr int rawDeflate = -MAX_WBITS;

/// The zlib dictionary: text that boards have in common, so that a code need not spell it out. It
/// belongs to version 1, and must never change.
constexpr std::string_view commonText =
    "serpentine: pack 1\nunlock: no\nunlock: yes\nboards:\n\n"
    "serpentine: arena 2\nedges: solid\nspeed: fast\nspeed: slow\naim: exit\naim: survive\nsteps: "
    "\nbonuses: golden, shrink, slow-down\nvariants: \nrivals: 1\nstrength: medium\ndoor-steps: "
    "\npatrol: \nstart: right\nstart: left\nstart: up\nstart: down\nportal: one-way \nportal: "
    "two-way "
    "serpentine: arena 1\ntitle: \nedges: wrap\nspeed: normal\nlength: 3\nfruit: 1\ngoal: "
    "10\nboard:\n"
    "########################\n#......................#\n........................\n"
    " What you need first will not always come when they can only fall down through there. Make "
    "every colour, bomb, cross, prism, rock, timer, crate, relic, moss and chain beside them "
    "count. "
    "Each line of gems that is under the ice must be gone before its last move, so swap one to the "
    "\nrules: bombs\nrules: none\ncombos: yes\nseed: \nseconds: \ntwo-stars: \nthree-stars: "
    "\ngoal: collect 20 red, yellow, blue, green, purple, white, orange, all ice, all crates, all "
    "chains"
    "\nrules: full\ncolours: 5\nrefill: yes\nmoves: 20\ngoal: score 2000\nboard:\n"
    "? ? ? ? ? ? ? ?\n?  ?  ?  ?  ?  ?  ?  ?\n# # # # # # # #\n.  .  .  .  .  .  .  .\n"
    "serpentine: gems 2\nnote: \nauthor: \nserpentine: gems 1\ntitle: "
    "\nrules: full\ncolours: 7\nrefill: no\ngoal: clear\nboard:\n"
    ". . . . . . . .\n. . . . . . . .\n";

const Bytef* bytesOf(std::string_view text) {
    return reinterpret_cast<const Bytef*>(text.data());
}

void feed(z_stream& stream, std::string_view input) {
    stream.next_in = bytesOf(input);
    stream.avail_in = static_cast<uInt>(input.size());
}

std::string deflated(std::string_view text) {
    z_stream stream{};
    deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, rawDeflate, MAX_MEM_LEVEL,
                 Z_DEFAULT_STRATEGY);
    deflateSetDictionary(&stream, bytesOf(commonText), commonText.size());
    std::string packed(deflateBound(&stream, text.size()), '\0');
    feed(stream, text);
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

Result<std::string> inflated(std::string_view packed) {
    z_stream stream{};
    inflateInit2(&stream, rawDeflate);
    inflateSetDictionary(&stream, bytesOf(commonText), commonText.size());
    feed(stream, packed);
    std::string text;
    std::array<char, 1 << 14> buffer{};
    int status = Z_OK;
    while (status == Z_OK && std::ssize(text) <= limits::packFileBytes) {
        stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
        stream.avail_out = buffer.size();
        status = inflate(&stream, Z_NO_FLUSH);
        text.append(buffer.data(), buffer.size() - stream.avail_out);
    }
    inflateEnd(&stream);
    if (std::ssize(text) > limits::packFileBytes)
        return Fault{FaultCode::CodeTooLarge, 0, {std::to_string(limits::packFileBytes >> 20)}};
    if (status != Z_STREAM_END)
        return Fault{FaultCode::CodeAltered};
    return text;
}

std::string inDigits(std::uint64_t value, std::size_t count) {
    std::string digits(count, '0');
    for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit, value /= codeDigits.size())
        *digit = codeDigits[value % codeDigits.size()];
    return digits;
}

std::uint64_t valueOf(std::string_view digits) {
    std::uint64_t value = 0;
    for (const char digit : digits)
        value = value * codeDigits.size() + codeDigits.find(digit);
    return value;
}

std::string spelt(std::string_view bytes) {
    constexpr std::size_t block = blockDigits.size() - 1;
    std::string digits;
    for (std::size_t start = 0; start < bytes.size(); start += block) {
        const std::string_view part = bytes.substr(start, block);
        std::uint64_t value = 0;
        for (const char byte : part)
            value = value << 8 | static_cast<unsigned char>(byte);
        digits += inDigits(value, blockDigits[part.size()]);
    }
    return digits;
}

std::string unspelt(std::string_view digits) {
    std::string bytes;
    for (std::size_t start = 0; start < digits.size(); start += blockDigits.back()) {
        const std::string_view part = digits.substr(start, blockDigits.back());
        const std::uint64_t value = valueOf(part);
        for (auto left = std::ranges::lower_bound(blockDigits, part.size()) - blockDigits.begin();
             left > 0; --left)
            bytes += static_cast<char>(value >> (8 * (left - 1)));
    }
    return bytes;
}

std::string checksumOf(char version, std::string_view body) {
    return inDigits(
        crc32(static_cast<uLong>(version), bytesOf(body), static_cast<uInt>(body.size())),
        checksumDigits);
}

} // namespace

QString codeOf(std::string_view text) {
    const char version = codeDigits[codeVersion];
    const std::string body = spelt(deflated(text));
    return QString::fromStdString(std::string(codeMark) + version +
                                  inDigits(body.size(), lengthDigits) + checksumOf(version, body) +
                                  body);
}

qsizetype findCode(const QString& text, qsizetype from) {
    // Line wrapping and mail quoting may split even the "serp" at the start.
    static const QRegularExpression start(R"(s[\s>]*e[\s>]*r[\s>]*p[\s>]*[1-9])",
                                          QRegularExpression::CaseInsensitiveOption);
    return text.indexOf(start, from);
}

std::size_t codeLength(std::string_view frame) {
    return codeFrameSize + valueOf(frame.substr(codeMark.size() + 1, lengthDigits));
}

Result<std::string> textOfCode(std::string_view digits) {
    if (digits.size() < codeFrameSize || digits.size() < codeLength(digits))
        return Fault{FaultCode::CodeCut};
    const char version = digits[codeMark.size()];
    const std::string_view body = digits.substr(0, codeLength(digits)).substr(codeFrameSize);
    if (!digits.substr(0, codeFrameSize).ends_with(checksumOf(version, body)))
        return Fault{FaultCode::CodeAltered};
    if (version != codeDigits[codeVersion])
        return Fault{FaultCode::NewerVersion, 0, {{version}, std::to_string(codeVersion)}};
    return inflated(unspelt(body));
}

} // namespace serpentine
