#include "app/input/key_bindings.h"

#include <QKeySequence>
#include <QStringList>

#include <algorithm>
#include <string_view>

namespace serpentine {
namespace {

std::size_t indexOf(Steering steering) {
    return static_cast<std::size_t>(steering.player) * 4 +
           static_cast<std::size_t>(steering.direction);
}

Steering steeringAt(std::ptrdiff_t index) {
    return {static_cast<int>(index / 4), static_cast<Direction>(index % 4)};
}

} // namespace

KeyBindings::KeyBindings()
    : keys_{{{Qt::Key_Up}, {Qt::Key_Right}, {Qt::Key_Down}, {Qt::Key_Left}}} {
    std::ranges::transform(std::string_view("WDSAILKJ"), &keys_.at(indexOf({1})),
                           Key::onUsKeyboard);
    std::ranges::transform(std::array{8, 6, 5, 4}, &keys_.at(indexOf({3})), Key::onNumberPad);
}

Key KeyBindings::keyOf(Steering steering) const {
    return keys_.at(indexOf(steering));
}

std::optional<Steering> KeyBindings::steeringOf(Key key) const {
    if (const auto owner = ownerOf(key); owner || key.symbol != Key::onNumberPad(2).symbol)
        return owner;
    const auto middle = ownerOf(Key::onNumberPad(5));
    return middle && middle->direction == Direction::Down ? middle : std::nullopt;
}

std::optional<Steering> KeyBindings::ownerOf(Key key) const {
    auto found = key.place != 0 ? std::ranges::find(keys_, key.place, &Key::place) : keys_.end();
    if (found == keys_.end())
        found = std::ranges::find_if(keys_, [key](Key bound) {
            return bound.symbol == key.symbol && (bound.place == 0 || key.place == 0);
        });
    return found == keys_.end() ? std::nullopt : std::optional(steeringAt(found - keys_.begin()));
}

bool KeyBindings::bind(Steering steering, Key key) {
    // A standard key is always allowed, even where the layout gives it a shortcut's letter.
    if (const KeyBindings standard; key.isReserved() && key.place != 0)
        if (const auto steers = standard.ownerOf(key))
            key = standard.keyOf(*steers);
    if (key.isReserved() || ownerOf(key).value_or(steering) != steering)
        return false;
    keys_.at(indexOf(steering)) = key;
    return true;
}

QString KeyBindings::nameOf(Key key) const {
    return labels_.value(key.place, key.name());
}

Key KeyBindings::keyForLetter(char letter) const {
    return {letter, labels_.key(QChar::fromLatin1(letter), Key::onUsKeyboard(letter).place)};
}

QString KeyBindings::summary(int player) const {
    QStringList names;
    for (const Direction way : {Direction::Up, Direction::Left, Direction::Down, Direction::Right})
        names << nameOf(keyOf({player, way}));
    return names.join(' ');
}

QString KeyBindings::toText() const {
    QStringList parts;
    for (const Key key : keys_)
        parts << key.toText();
    return parts.join(' ');
}

KeyBindings KeyBindings::fromText(const QString& text) {
    KeyBindings bindings;
    bindings.keys_ = {};
    const QStringList parts = text.split(' ');
    for (std::ptrdiff_t index = 0; index < std::ssize(bindings.keys_); ++index)
        if (!bindings.bind(steeringAt(index), Key::fromText(parts.value(index))))
            return {};
    return bindings;
}

} // namespace serpentine
