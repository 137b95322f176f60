#pragma once

#include "app/game/progress/look_table.h"
#include "resources/art/picture.h"

namespace serpentine {

/// What a player wears of a kind: the look that they chose if it is unlocked, or else a free one.
const Look& wornBy(const Player& player, const Look::Kind& kind);
/// The choices to store for a player who puts this look on.
Choices wearing(const Look& look);

/// It is too slow to draw in every frame.
Picture avatarOf(const Player& player);
/// The choices that keep a player's avatar, which otherwise may follow their name.
Choices keepingAvatar(const Player& player);
/// A word for a player's avatar, for other computers.
QString avatarWordOf(const Player& player);
/// `words` are by seat. A seat whose word is unknown, or is the first seat's, gets another avatar.
Picture avatarAt(const QStringList& words, int seat);
BoardLooks boardLooksOf(const Player& player);
Look::Place placeOf(const Player& player);
/// A player's skin and fruit as a replay stores them, such as "tiger cherries". It leaves out what
/// everyone starts with.
QString outfitWordsOf(const Player& player);
/// Ignores words that it does not know.
SnakeOutfit outfitNamed(const QString& words);

/// Whether a look has been unlocked since the player last saw their rewards.
bool hasUnseenLooks(const Player& player);
/// The choices to store for a player who has just seen them.
Choices havingSeenLooks(const Player& player);

QList<const Look*> looksUnlockedBetween(const Player& earlier, const Player& later);
/// The locked look that is least play away; null once all are unlocked.
const Look* nextLook(const Tally& tally);

} // namespace serpentine
