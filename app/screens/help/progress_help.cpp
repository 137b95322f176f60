#include "app/screens/help/progress_help.h"

#include "resources/art/emblems.h"
#include "resources/art/gems/booster_art.h"

#include <QCoreApplication>

namespace serpentine {
namespace {

struct ProgressHelp {
    Q_DECLARE_TR_FUNCTIONS(ProgressHelp)
};

} // namespace

HelpPage::Section progressHelp() {
    return {
        ProgressHelp::tr("Progress"),
        {{ProgressHelp::tr("Players"),
          ProgressHelp::tr("Press your name on Home to change whose turn it is. Each player has "
                           "their own stars, badges, unfinished games and difficulty."),
          paintPerson},
         {ProgressHelp::tr("Rewards"),
          ProgressHelp::tr("Stars, chapters of the Journey and badges unlock faces, gem sets, "
                           "frames, places, snakes and fruit. Open Rewards from the Menu or a map, "
                           "and press one "
                           "to use it. Stars on your own boards do not count."),
          paintStar},
         {ProgressHelp::tr("Boosters"),
          ProgressHelp::tr(
              "Every few stars earn a booster for the Journey, and each chapter that you finish "
              "earns a Hammer and More Moves. You can win every board without them."),
          boosterPicture(gems::Booster::Hammer)},
         {ProgressHelp::tr("Games with help"),
          ProgressHelp::tr(
              "A hint, a booster, an undo outside a puzzle, a game that you have seen before and "
              "a Daily of another day all count as help. With help you can win two "
              "stars, but not the third, and you set no record."),
          paintLamp},
         {ProgressHelp::tr("Streak"),
          ProgressHelp::tr(
              "Finish either Daily on its own day to keep your streak, with or without help. You "
              "can play a day that you missed, but that does not mend the streak."),
          paintFlame},
         {ProgressHelp::tr("Badges"),
          ProgressHelp::tr("They reward skill and trying things. Your earlier games count too."),
          paintMedal},
         {ProgressHelp::tr("Medals"),
          ProgressHelp::tr(
              "In Scores, a gold medal means that you hold a record on this computer. A record "
              "needs something to beat, and where there is a goal, only wins count."),
          paintTrophy},
         {ProgressHelp::tr("Replays"),
          ProgressHelp::tr(
              "The stars under a replay are its best moments. Press one, or use Page Up "
              "and Page Down, or a pad's shoulder buttons. Share > Clip saves a "
              "moment as a moving picture for a chat."),
          paintStar},
         {ProgressHelp::tr("Beat This"),
          ProgressHelp::tr(
              "Play the same game as any replay, from Scores or from a friend's file, and try to "
              "do better. Play before you watch, and you can set a record."),
          paintPennant},
         {ProgressHelp::tr("Send your result"),
          ProgressHelp::tr("Press Share after a game. A friend who pastes your message sees how "
                           "you did, and can try to beat it. A Daily's result gives nothing away."),
          paintTrophy},
         {ProgressHelp::tr("Deleting"),
          ProgressHelp::tr(
              "Undo brings back deleted games and players for 30 days. To be rid of them at once, "
              "tick Delete for good, or in Scores choose More > Make All Deletions Final."),
          paintBin},
         {ProgressHelp::tr("A new computer"),
          ProgressHelp::tr("In Settings, Back Up writes one file with every game, player "
                           "and board. Restore adds what is missing, and overwrites nothing."),
          paintTrophy}}};
}

} // namespace serpentine
