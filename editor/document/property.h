#pragma once

#include "resources/art/picture.h"
#include "resources/files/board_file.h"

#include <QStringList>
#include <QVariant>

#include <functional>
#include <type_traits>
#include <vector>

namespace serpentine {

/// One setting of a board, described so that a form can be built for it.
struct Property {
    struct Text {};
    /// A sentence or two, in a field as wide as the form. The help is shown while it is empty.
    struct Message {};
    /// The board's size, which a dialog changes. It has nothing to read or write.
    struct BoardSize {};
    /// Any 64-bit number, or none.
    struct Seed {};
    struct Flag {};
    struct Number {
        int lowest = 0;
        int highest = 0;
        QString lowestText; ///< Shown instead of the lowest value, unless empty.
        int step = 1;
    };
    struct Choice {
        QStringList names; ///< In the order of the enumerators.
    };
    struct Pictures {
        struct Option {
            QString name;
            QString help;
            Picture picture;
        };

        std::vector<Option> options;
        /// The value is then a bit for each option. Otherwise it is the place of the chosen one.
        bool allowsSeveral = false;
    };
    using Field = std::variant<Text, Message, BoardSize, Seed, Flag, Number, Choice, Pictures>;

    QString label;
    QString help;
    Field field;
    std::function<QVariant(const AnyBoard&)> read;
    std::function<void(AnyBoard&, const QVariant&)> write;
    std::function<bool(const AnyBoard&)> applies = [](const AnyBoard&) { return true; };
};

struct PropertyGroup {
    QString title;
    std::vector<Property> properties;
    bool isRare = false; ///< It stays folded away until it is asked for.
};

namespace detail {

template <typename T>
QVariant toVariant(const T& value) {
    if constexpr (std::is_same_v<T, std::string>)
        return QString::fromStdString(value);
    else if constexpr (std::is_same_v<T, std::optional<std::uint64_t>>)
        return value ? QString::number(*value) : QString();
    else
        return static_cast<int>(value);
}

template <typename T>
void assign(T& value, const QVariant& variant) {
    if constexpr (std::is_same_v<T, std::string>)
        value = variant.toString().simplified().toStdString(); // As read back from a file.
    else if constexpr (std::is_same_v<T, std::optional<std::uint64_t>>)
        value = variant.toString().isEmpty() ? T() : T(variant.toULongLong());
    else
        value = static_cast<T>(variant.toInt());
}

} // namespace detail

/// The property for the part of a Board that `access` reaches: a member pointer or a function.
template <typename Board, typename Access>
Property propertyOf(Access access, QString label, Property::Field field, QString help = {}) {
    return {std::move(label), std::move(help), std::move(field),
            [access](const AnyBoard& board) {
                return detail::toVariant(std::invoke(access, std::get<Board>(board)));
            },
            [access](AnyBoard& board, const QVariant& value) {
                detail::assign(std::invoke(access, std::get<Board>(board)), value);
            }};
}

/// The property, shown only for a Board of which `applies` holds.
template <typename Board, typename Applies>
Property onlyIf(Applies applies, Property property) {
    property.applies = [applies](const AnyBoard& board) { return applies(std::get<Board>(board)); };
    return property;
}

} // namespace serpentine
