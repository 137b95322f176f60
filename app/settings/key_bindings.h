#pragma once

#include "core/base/cell.h"

#include <QString>

class QKeyEvent;

namespace serpentine {

/// A key by its place on the keyboard where that is known, so that layouts and Caps Lock do not
/// matter, and otherwise by its symbol.
struct Key {
    static Key of(const QKeyEvent& event);

    friend bool operator==(Key, Key) = default;

    QString name() const;
    /// Whether the window needs this key for itself.
    bool isReserved() const;

    int symbol = 0;    ///< A Qt::Key, with Qt::KeypadModifier on the number pad.
    quint32 place = 0; ///< A native scan code, or 0.
};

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

    /// Arrows, WASD, IJKL and the number pad.
    KeyBindings();

    friend bool operator==(const KeyBindings&, const KeyBindings&) = default;

    Key keyOf(Steering steering) const;
    std::optional<Steering> steeringOf(Key key) const;
    /// Refuses a reserved key, and one that steers something else.
    bool bind(Steering steering, Key key);
    /// A player's keys for up, left, down and right.
    QString summary(int player) const;

    QString toText() const;
    /// The defaults, unless the text is a whole and valid set.
    static KeyBindings fromText(const QString& text);

private:
    std::array<Key, std::size_t{players} * 4> keys_;
};

} // namespace serpentine
