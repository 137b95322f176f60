#pragma once

#include <QMap>
#include <QStringList>
#include <QVariantMap>

namespace serpentine {

/// Achievements by key, such as "stars/puzzles/first-light". A mark only ever rises, so joining two
/// sets of them loses nothing, and doing it twice changes nothing.
using Marks = QMap<QString, qint64>;

/// Keeps the higher of each.
void raise(Marks& marks, const Marks& others);

/// Such as "gems/colours", with the option that was chosen.
using Choices = QMap<QString, QString>;

/// One person, and how far they have come.
struct Player {
    static constexpr int longestName = 40;
    static constexpr int mostStars = 3;

    /// The id of a board that is not shipped. Its stars go with it, into a pack or to another name.
    static QString ownBoard(const QString& fingerprint) { return "own/" + fingerprint; }
    static QString starsKey(const QString& board) { return "stars/" + board; }

    /// With a random id and origin.
    static Player newcomer(const QString& name, const Choices& choices = {});
    /// As release 2 stored a player, and as an undo file does. What makes no sense is left out.
    static Player fromValues(const QVariantMap& values);
    QVariantMap values() const;

    bool isCalled(const QString& other) const;
    bool wasCalled(const QString& other) const;
    bool sharesOriginWith(const Player& other) const;
    int stars(const QString& board) const;
    int totalStars() const;
    /// The marks whose keys start with this group and a slash, without that start.
    Marks marksIn(const QString& group) const;
    /// Like `raise`, but a badge's collection stops growing once it is past any goal.
    void win(const Marks& won);
    /// Takes on the other's marks, origins and earlier names, and the choices that this one has not
    /// made.
    void absorb(const Player& other);

    bool operator==(const Player&) const = default;

    QString id; ///< What their games carry. It means nothing outside one store.
    QString name;
    QStringList formerNames;
    /// Random words that tell this person in any backup, whatever their name was then.
    QStringList origins;
    Marks marks;
    /// For each mark that a merge raised: what they have won there since, by themselves.
    Marks wonSinceMerge;
    Choices choices;
};

} // namespace serpentine
