#pragma once

#include "core/base/field_reader.h"
#include "core/base/random.h"

#include <array>

namespace serpentine::snake {

/// An optional change to how Snake plays. Any mix of variants can be played.
enum class Variant : std::uint8_t {
    Rubble,
    Statue,
    Poison,
    Keys,
    Winged,
    Twin,
    Warp,
    Mirror,
    Fog,
    Peaceful,
};

inline constexpr auto variantNames = std::to_array<std::string_view>(
    {"rubble", "statue", "poison", "keys", "winged", "twin", "warp", "mirror", "fog", "peaceful"});

class Variants {
public:
    constexpr Variants() = default;
    constexpr Variants(std::initializer_list<Variant> variants) {
        for (const Variant variant : variants)
            set(variant);
    }

    static constexpr Variants all() { return Variants((1U << variantNames.size()) - 1); }

    friend constexpr bool operator==(Variants, Variants) = default;

    constexpr bool empty() const { return bits_ == 0; }
    constexpr bool has(Variant variant) const { return (bits_ & bitOf(variant)) != 0; }
    constexpr void set(Variant variant, bool on = true) {
        bits_ = on ? bits_ | bitOf(variant) : bits_ & ~bitOf(variant);
    }
    constexpr Variants without(Variants others) const { return Variants(bits_ & ~others.bits_); }

    std::vector<Variant> list() const;
    /// Their names, in the order of Variant.
    std::string text(std::string_view separator = ", ") const;

private:
    constexpr explicit Variants(unsigned bits) : bits_(bits) {}
    static constexpr unsigned bitOf(Variant variant) {
        return 1U << static_cast<unsigned>(variant);
    }

    unsigned bits_ = 0;
};

/// Names in any order and letter case, between commas, spaces or plus signs; or "none".
Result<Variants> parseVariants(std::string_view text);
/// Reads a header's "variants" field with `parseVariants`.
Variants takeVariants(FieldReader& fields);

/// From `fewest` to `most` different ones, but never Peaceful, in which nothing is at stake.
Variants randomVariants(Random& random, int fewest, int most);

} // namespace serpentine::snake
