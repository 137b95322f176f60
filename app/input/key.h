#pragma once

#include <QHash>
#include <QString>

class QKeyEvent;

namespace serpentine {

/// A key by its place on the keyboard where that is known, so that layouts and locks do not
/// matter, and otherwise by its symbol.
struct Key {
    static Key of(const QKeyEvent& event);
    /// The key that has this letter, digit or sign on a US keyboard.
    static Key onUsKeyboard(char symbol);
    /// For the digits 1 to 9.
    static Key onNumberPad(int digit);
    static Key fromText(const QString& text);

    friend bool operator==(Key, Key) = default;

    /// With its place as Linux numbers it, so that settings can move between systems.
    QString toText() const;
    /// After its symbol, whatever the layout has in its place.
    QString name() const;
    /// What a US keyboard has in its place; 0 outside the block of letters and digits.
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
