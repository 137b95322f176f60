#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// A writer and a reader with the same calls, so that one function gives a layout to both.
namespace serpentine::net {

enum class Alphabet : std::uint8_t {
    Any,
    Line,  ///< No control characters.
    Words, ///< Lower-case letters, digits, hyphens and spaces.
};

constexpr bool isIn(Alphabet alphabet, std::string_view text) {
    return std::ranges::all_of(text, [alphabet](unsigned char byte) {
        if (alphabet == Alphabet::Words)
            return (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') || byte == '-' ||
                   byte == ' ';
        return alphabet == Alphabet::Any || (byte >= ' ' && byte != 0x7f);
    });
}

class ByteWriter {
public:
    static constexpr bool reads = false;

    /// Its distance from `lowest`, seven bits to a byte, the low ones first.
    template <typename T>
    void number(T value, std::int64_t lowest, std::int64_t /*highest*/) {
        auto rest = static_cast<std::uint64_t>(static_cast<std::int64_t>(value) - lowest);
        for (; rest >= 0x80; rest >>= 7)
            bytes_ += static_cast<char>(rest | 0x80);
        bytes_ += static_cast<char>(rest);
    }

    void hash(std::uint64_t value) {
        for (int shift = 0; shift < 64; shift += 8)
            bytes_ += static_cast<char>(value >> shift);
    }

    void text(std::string_view value, std::size_t longest, Alphabet /*alphabet*/) {
        number(value.size(), 0, static_cast<std::int64_t>(longest));
        bytes_ += value;
    }

    template <typename T, typename Layout>
    void list(const std::vector<T>& items, std::size_t most, Layout layout) {
        number(items.size(), 0, static_cast<std::int64_t>(most));
        for (const T& item : items)
            layout(item);
    }

    void require(bool /*holds*/) {}
    std::string take() { return std::move(bytes_); }

private:
    std::string bytes_;
};

/// After the first fault it reads only lowest values and empty lists.
class ByteReader {
public:
    static constexpr bool reads = true;

    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    template <typename T>
    void number(T& value, std::int64_t lowest, std::int64_t highest) {
        std::uint64_t distance = 0;
        std::uint64_t part = 0x80;
        for (int shift = 0; part >= 0x80 && shift < 63; shift += 7) {
            part = byte();
            distance |= (part & 0x7f) << shift;
        }
        require(part < 0x80 && distance <= static_cast<std::uint64_t>(highest - lowest));
        value = static_cast<T>(lowest + (isSound_ ? static_cast<std::int64_t>(distance) : 0));
    }

    void hash(std::uint64_t& value) {
        value = 0;
        for (int shift = 0; shift < 64; shift += 8)
            value |= byte() << shift;
    }

    void text(std::string& value, std::size_t longest, Alphabet alphabet) {
        value = rest_.substr(0, count(longest));
        rest_.remove_prefix(value.size());
        require(isIn(alphabet, value));
    }

    template <typename T, typename Layout>
    void list(std::vector<T>& items, std::size_t most, Layout layout) {
        for (std::size_t left = count(most); left > 0 && isSound_; --left)
            layout(items.emplace_back());
    }

    void require(bool holds) { isSound_ = isSound_ && holds; }
    bool isSound() const { return isSound_; }
    /// Everything was within its limits, and nothing is left over.
    bool isDone() const { return isSound_ && rest_.empty(); }

private:
    std::uint64_t byte() {
        require(!rest_.empty());
        if (!isSound_)
            return 0;
        const auto value = static_cast<unsigned char>(rest_.front());
        rest_.remove_prefix(1);
        return value;
    }

    /// Each thing that is counted takes at least a byte.
    std::size_t count(std::size_t most) {
        std::size_t value = 0;
        number(value, 0, static_cast<std::int64_t>(most));
        require(value <= rest_.size());
        return isSound_ ? value : 0;
    }

    std::string_view rest_;
    bool isSound_ = true;
};

} // namespace serpentine::net
