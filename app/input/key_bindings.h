#pragma once

#include "app/input/key.h"
#include "core/base/cell.h"

#include <QString>

namespace serpentine {

/// One direction of one player.
struct Steering {
    int player = 0;
    Direction direction = Direction::Up;

    friend bool operator==(Steering, Steering) = default;
};

/// The keys of everyone who shares the keyboard. No key is ever bound twice.
class KeyBindings {
public:
    static constexpr int players = 4;
    /// The first two key sets override shortcuts for a lone player. The other sets yield to them.
    static constexpr int setsOfALonePlayer = 2;

    /// Arrows, WASD, IJKL and the number pad.
    KeyBindings();

    friend bool operator==(const KeyBindings&, const KeyBindings&) = default;

    Key keyOf(Steering steering) const;
    /// Numpad 2, which shows a down arrow, also acts as numpad 5 for Down unless it is bound.
    std::optional<Steering> steeringOf(Key key) const;
    /// Refuses a reserved key, and one that steers something else.
    bool bind(Steering steering, Key key);
    void setLabels(KeyLabels labels) { labels_ = std::move(labels); }
    /// Returns the key's label in the user's keyboard layout.
    QString nameOf(Key key) const;
    /// The key that gives a Latin letter's shortcut: the one with that letter or, in a layout
    /// without it, the one in its US place.
    Key keyForLetter(char letter) const;
    /// A player's keys for up, left, down and right.
    QString summary(int player) const;

    QString toText() const;
    /// Returns the defaults unless the text is a complete and valid set of bindings.
    static KeyBindings fromText(const QString& text);

private:
    std::optional<Steering> ownerOf(Key key) const;

    std::array<Key, std::size_t{players} * 4> keys_;
    KeyLabels labels_;
};

} // namespace serpentine
