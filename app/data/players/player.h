#pragma once

#include <QMap>
#include <QStringList>
#include <QVariantMap>

namespace serpentine {

/// Achievements by key, such as "stars/puzzles/first-light". A mark only ever rises, so joining two
/// sets of them loses nothing, and doing it twice changes nothing.
using Marks = QMap<QString, qint64>;

/// Raises each mark to its value in `others`, where that is higher.
void raise(Marks& marks, const Marks& others);

/// The option chosen for each key, such as "gems/colours".
using Choices = QMap<QString, QString>;

/// One person, and how far they have come.
struct Player {
    static constexpr int longestName = 40;
    static constexpr int mostStars = 3;

    /// The id of a board that is not shipped. Renaming it or putting it in a pack keeps its stars.
    static QString ownBoard(const QString& fingerprint) { return "own/" + fingerprint; }
    static QString starsKey(const QString& board) { return "stars/" + board; }

    /// A new player with a random id and origin.
    static Player newcomer(const QString& name, const Choices& choices = {});
    /// Reads the key-value form that release 2 and undo files use. Invalid entries are skipped.
    static Player fromValues(const QVariantMap& values);
    QVariantMap values() const;

    /// What settings keep to find this person again, after any renaming or merge.
    QString handle() const { return origins.value(0, name); }
    bool isCalled(const QString& other) const;
    bool wasCalled(const QString& other) const;
    bool sharesOriginWith(const Player& other) const;
    int stars(const QString& board) const;
    int totalStars() const;
    /// The marks whose keys start with `group` and a slash, with that prefix removed.
    Marks marksIn(const QString& group) const;
    /// Like `raise`, but a badge's collection stops growing once it is past any goal.
    void win(const Marks& won);
    /// Takes on the other's marks, origins and earlier names, and the choices that this one has not
    /// made.
    void absorb(const Player& other);

    bool operator==(const Player&) const = default;

    QString id; ///< Stored in the player's games. It means nothing outside one store.
    QString name;
    QStringList formerNames;
    /// Random ids that identify this person in any backup, whatever their name was then.
    QStringList origins;
    Marks marks;
    /// For each mark that a merge raised: the best value won since, which an undo keeps.
    Marks wonSinceMerge;
    Choices choices;
};

} // namespace serpentine
