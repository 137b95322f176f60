#include "core/snake/rules/variants.h"

#include "core/base/table.h"

namespace serpentine::snake {

std::vector<Variant> Variants::list() const {
    std::vector<Variant> variants;
    for (std::size_t place = 0; place < variantNames.size(); ++place)
        if (const auto variant = static_cast<Variant>(place); has(variant))
            variants.push_back(variant);
    return variants;
}

std::string Variants::text(std::string_view separator) const {
    std::string names;
    for (const Variant variant : list())
        names.append(names.empty() ? "" : separator).append(table::rowOf(variantNames, variant));
    return names;
}

Result<Variants> parseVariants(std::string_view text) {
    std::string names = lowerCased(trimmed(text));
    std::ranges::replace(names, '+', ' ');
    Variants variants;
    if (names == "none")
        return variants;
    for (const std::string_view name : words(names)) {
        const auto variant = table::named<Variant>(variantNames, name);
        if (!variant)
            return Fault{
                FaultCode::UnknownChoice, 0, {"variants", excerpt(name), Variants::all().text()}};
        variants.set(*variant);
    }
    return variants;
}

Variants takeVariants(FieldReader& fields) {
    const Field field = fields.take("variants").value_or(Field{});
    const auto variants = parseVariants(field.value);
    if (!variants)
        fields.refuse({variants.error().code, field.line, variants.error().values});
    return variants ? *variants : Variants();
}

Variants randomVariants(Random& random, int fewest, int most) {
    // Stored dailies depend on this list: a later version of the rules needs one of its own.
    using enum Variant;
    std::array pool{Rubble, Statue, Poison, Keys, Winged, Twin, Warp, Mirror, Fog};
    random.shuffle(pool);
    Variants variants;
    for (int count = random.between(fewest, most); count > 0; --count)
        variants.set(pool[count - 1]);
    return variants;
}

} // namespace serpentine::snake
