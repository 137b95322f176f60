#pragma once

#include <QHash>
#include <QString>

class QKeyEvent;

namespace serpentine {

/// Identifies a key by its scan code where that is known, so that layouts and lock keys do not
/// matter, and otherwise by its symbol.
struct Key {
    static Key of(const QKeyEvent& event);
    /// The key that has this letter, digit or sign on a US keyboard.
    static Key onUsKeyboard(char symbol);
    /// For the digits 1 to 9.
    static Key onNumberPad(int digit);
    static Key fromText(const QString& text);

    friend bool operator==(Key, Key) = default;

    /// Writes the scan code in Linux's numbering, so that settings can move between systems.
    QString toText() const;
    /// Names the key by its symbol, regardless of the current layout.
    QString name() const;
    /// Returns the key's character on a US keyboard, or 0 outside the block of letters and digits.
    char usSymbol() const;
    /// Whether the window needs this key for itself.
    bool isReserved() const;

    int symbol = 0;    ///< A Qt::Key, with Qt::KeypadModifier on the number pad.
    quint32 place = 0; ///< A native scan code, or 0.
};

/// What the user's layout has at each place, as far as that is known.
using KeyLabels = QHash<quint32, QString>;

/// A character as it is printed on a key.
QString keyLabel(const QString& character);

} // namespace serpentine
